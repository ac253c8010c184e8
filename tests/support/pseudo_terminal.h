#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

namespace pgncheck::test {

// The program on a terminal of its own. Every wait is for something that it writes, and throws after a minute.
class PseudoTerminal {
 public:
  // Waits for the first prompt.
  explicit PseudoTerminal(std::vector<std::string> arguments = {}, const char* kind = "xterm");
  PseudoTerminal(const PseudoTerminal&) = delete;
  PseudoTerminal& operator=(const PseudoTerminal&) = delete;
  ~PseudoTerminal();

  void press(std::string_view keys) const;
  // All that was written since the last wait, up to `text`, without carriage returns.
  std::string until(std::string_view text);

  // These return what was written before the next prompt.
  std::string send(std::string_view keys);
  std::string type(const std::string& line) { return send(line + "\r"); }
  std::string paste(const std::string& text) { return send("\x1B[200~" + text + "\x1B[201~"); }

  const std::string& prompt() const { return prompt_; }
  void signal(int number) const;
  // The exit status, as a shell gives it.
  int wait_for_exit();
  bool is_as_it_was() const;

 private:
  void read_more();

  int terminal_ = -1;
  int programs_side_ = -1;
  pid_t child_ = 0;
  std::string unread_;
  std::string prompt_;
};

}  // namespace pgncheck::test
