#pragma once

#include "app/cli/report/report.h"

namespace pgncheck {

// What the check is to write.
struct OutputChoices {
  std::optional<Format> format;
  bool summary = false;
  bool quiet = false;
  bool statistics = false;
  CsvOptions csv;
};

Options output_options(OutputChoices& choices);

// Throws UsageError if the choices do not go together.
std::unique_ptr<Report> make_chosen_report(const OutputChoices& choices, const Settings& settings, Console& console,
                                           bool names_files);

}  // namespace pgncheck
