#pragma once

#include <set>

#include "app/cli/report/report.h"
#include "app/editor/entry_state.h"

namespace pgncheck::repl {

using editor::EntryState;

struct Choices {
  Settings settings;
  Format format = Format::text;
};

// Only a line that was typed can be typed again, so only that is refused for an error.
enum class Origin : std::uint8_t { typed, pasted, piped };

// Collects lines into an entry until its game is finished, and then gives the verdict.
class Session {
 public:
  explicit Session(Choices choices) : choices_(std::move(choices)) {}

  // Whole lines of PGN and commands. Each ends in a line feed.
  void take(std::string_view lines, Origin origin);
  void drop_entry();
  void end();

  std::string prompt() const;
  void say(std::string_view words);

  bool has_ended() const { return has_ended_; }
  ExitStatus status() const { return console_.had_trouble() ? ExitStatus::trouble : status_; }

 private:
  using Fingerprint = std::pair<Code, std::size_t>;

  struct Verb {
    std::string_view name;
    std::string_view operand;
    std::string_view help;
    void (Session::*run)(std::string_view operand);
  };

  // session.cpp
  bool is_command(std::string_view line, Origin origin) const;
  void add_typed(std::string_view line);
  void check_paste();
  void add_piped(std::string_view line);
  void keep(EntryState& now);
  void conclude(const std::string& name = "<input>");
  // Returns the count of errors.
  std::uint64_t report(const Window& window, Detail detail, const std::string& name = "<input>");
  Window window_of(std::string_view text) const;
  EntryState state_of(std::string_view text) const;
  static std::set<Fingerprint> fingerprints(const Window& window);
  bool is_known(const Diagnostic& diagnostic, const Window& window) const;

  // commands.cpp
  static std::span<const Verb> verbs();
  static bool names_verb(std::string_view line);
  void run_command(std::string_view line);
  const std::string& subject() const;
  const std::string& short_subject(std::string_view command) const;
  void help(std::string_view operand);
  void load(std::string_view operand);
  void captures(std::string_view operand);
  void board(std::string_view operand);
  void trace(std::string_view operand);
  void tokens(std::string_view operand);
  void undo(std::string_view operand);
  void end_entry(std::string_view operand);
  void legal(std::string_view operand);
  void json(std::string_view operand);
  void text(std::string_view operand);
  void reset(std::string_view operand);
  void quit(std::string_view operand);

  Choices choices_;
  Console console_;
  std::string entry_;
  std::string last_;                       // the entry of the last verdict
  std::set<Fingerprint> known_;            // the entry's diagnostics
  std::size_t next_look_ = 0;              // the size at which a piped entry is next parsed
  ExitStatus status_ = ExitStatus::sound;  // of the verdicts
  bool has_ended_ = false;
};

}  // namespace pgncheck::repl
