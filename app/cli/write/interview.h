#pragma once

#include "app/cli/shell/keyboard.h"
#include "app/cli/shell/settings.h"
#include "app/cli/shell/terminal_mode.h"
#include "app/engine/fix/question.h"

namespace pgncheck {

// Puts questions on standard error, and reads the answers from standard input. "quit", Ctrl-C and the end of the input
// only end the questions, so the answers that were given are still written.
class Interview {
 public:
  explicit Interview(const Settings& settings) : settings_(settings) {}

  // Nothing to skip it.
  std::optional<Choice> ask(const Question& question, const std::string& document);

 private:
  void show(const Question& question, const std::string& document) const;

  const Settings& settings_;
  TerminalMode mode_{-1};
  Keyboard keyboard_;
  bool has_ended_ = false;
};

}  // namespace pgncheck
