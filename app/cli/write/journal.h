#pragma once

#include "app/cli/report/report.h"
#include "app/engine/rewrite/rewriter.h"

namespace pgncheck {

// Says on standard error what was done to each document, and what is still wrong with it.
class Journal {
 public:
  // A quiet one gives only diagnostics. `fate` is what happens to a faulty game: "copied unchanged".
  Journal(const Settings& settings, Console& console, bool is_quiet, std::string fate);

  void begin_document(const std::string& name);
  void add(const Section& section);
  void warn(Location where, std::string_view message);
  // The lines of these are those of the file `name`.
  void diagnose(const Window& window, const std::string& name);
  void diagnose(const Window& window, const Section& section, Location origin, const std::string& name);
  void end_document();
  void finish();

  bool found_faults() const { return found_faults_ || report_->totals().errors > 0; }

 private:
  struct Tally {
    std::uint64_t repairs = 0;
    std::uint64_t repaired_games = 0;
    std::uint64_t faulty_games = 0;
    Totals before;
  };

  void write(const Notice& notice);

  const Settings& settings_;
  Console& console_;
  bool is_quiet_;
  std::string fate_;
  std::unique_ptr<Report> report_;
  std::string name_;
  Tally tally_;
  bool found_faults_ = false;
  std::array<std::uint64_t, code_count + 1> notices_by_name_{};
  std::uint64_t unprinted_ = 0;
};

}  // namespace pgncheck
