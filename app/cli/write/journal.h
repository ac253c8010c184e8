#pragma once

#include "app/cli/report/report.h"
#include "app/cli/write/run.h"

namespace pgncheck {

// Prints the new text, and says on standard error what was done to each document and what is still wrong with it.
class Journal : public RewriteListener {
 public:
  Journal(const RewriteChoices& choices, Console& console, bool is_for_terminal);

  void finish();
  bool found_faults() const { return found_faults_ || report_->totals().errors > 0; }

 private:
  struct Tally {
    std::uint64_t repairs = 0;
    std::uint64_t repaired_games = 0;
    std::uint64_t faulty_games = 0;
    Totals before;
  };

  void output(std::string_view bytes) override { console_.out(is_for_terminal_ ? for_terminal(bytes) : bytes); }
  void begin(const Document& document, const std::string& name) override;
  void add(const Window& window, const Section& section, const std::string& file, Location where) override;
  void note_unknown_byte(Location where) override;
  void end(bool has_changed) override;
  void notice(const std::string& name, const Window& window) override;
  void fail(const Message& message) override { console_.trouble(message.text()); }

  void write(const Notice& notice);
  void write_tally();

  const RewriteChoices& choices_;
  const Settings& settings_ = choices_.settings;
  Console& console_;
  bool is_for_terminal_;
  std::unique_ptr<Report> report_;
  std::string name_;
  Tally tally_;
  bool found_faults_ = false;
  std::array<std::uint64_t, code_count + 1> notices_by_name_{};
  std::uint64_t unprinted_ = 0;
};

}  // namespace pgncheck
