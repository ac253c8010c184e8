#pragma once

#include "app/cli/report/report.h"
#include "app/cli/select/copy_search.h"
#include "app/engine/files/set_aside.h"

namespace pgncheck {

struct SelectChoices {
  Settings settings;
  Selection selection;
  bool unique = false;
  std::optional<std::string> duplicates;
  bool quiet = false;
};

inline std::runtime_error changed_input(const std::string& name) {
  return std::runtime_error(name + " changed while --unique read it, so the output cannot be trusted");
}

// Writes the chosen games to standard output, and their errors and what it left out to standard error.
class Selector : public FileHandler {
 public:
  // With a `search`, copies are left out, and go to `duplicates` if there is such a file.
  Selector(const SelectChoices& choices, const Sources& sources, const CopySearch* search, SetAside* duplicates,
           Console& console);

  // Says how many games were kept.
  void finish();
  bool found_errors() const { return errors_->totals().errors > 0; }

 private:
  class Chooser;

  struct Chosen {
    Section section;
    std::uint64_t index;
  };

  void prepare(ParseOptions& options) const override { choices_.selection.prepare(options); }
  void begin(const Document& document, const std::string& name) override;
  std::unique_ptr<WindowHandler> make_window_handler() override;
  void end() override;
  void notice(const std::string& name, const Window& window) override;
  void fail(const Message& message) override { console_.trouble(message.text()); }
  bool needs_bytes() const override { return true; }
  const char* find_unknown_byte(const Window& window) const override;
  void note_unknown_byte(const std::string& name, Location where) override;

  void deliver(const Window& window, std::span<const Chosen> games);
  void deliver(const Window& window, const Chosen& game, Locator& locator);
  void pass_up_to(const char* place);
  std::optional<std::string> take_bytes(Span text);
  void write(const Section& section, const std::optional<std::string>& bytes, bool is_copy);
  std::optional<Copies::Original> next_original();
  void explain_removal(const Chosen& game, const Copies::Original& original);
  void add_note(Location where, std::string_view words);
  void flush_notes();

  const SelectChoices& choices_;
  const Sources& sources_;
  const CopySearch* search_;
  SetAside* duplicates_;
  Console& console_;
  bool is_terminal_;
  std::optional<OutputText> printed_;
  std::unique_ptr<Report> errors_;

  const Document* document_ = nullptr;
  std::string name_;  // printable
  std::size_t documents_ = 0;
  const char* passed_ = nullptr;  // in the current window, all text before it has been dealt with
  std::string notes_;

  std::uint64_t read_ = 0;
  std::uint64_t chosen_ = 0;
  std::uint64_t copies_ = 0;
  std::uint64_t kept_with_errors_ = 0;
  std::uint64_t kept_unread_ = 0;
  std::uint64_t unexplained_ = 0;
};

}  // namespace pgncheck
