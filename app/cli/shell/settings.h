#pragma once

#include <optional>
#include <string>

#include "app/cli/shell/command.h"
#include "app/engine/choose/selection.h"
#include "diagnostics/locator.h"
#include "parser/options.h"

namespace pgncheck {

enum class ColorChoice : std::uint8_t { automatic, always, never };

// One use of an option that a settings file can give too.
struct OptionUse {
  std::string option;
  std::string value;

  bool operator==(const OptionUse&) const = default;
};

// What the options that several commands share have chosen.
struct Settings {
  ParseOptions parse;
  std::string encoding;
  std::string language;  // of messages, if a settings file names one
  std::string stdin_name = "<stdin>";
  ColumnUnit columns = ColumnUnit::chars;
  ColorChoice color = ColorChoice::automatic;
  bool one_line = false;
  std::optional<unsigned> error_limit;  // 0 is no limit
  std::optional<unsigned> warning_limit;
  unsigned threads = 0;  // 0 is one for each core
  std::optional<unsigned> piece_size;
  std::optional<std::string> settings_file;  // in place of the nearest one; empty for none at all
  std::vector<OptionUse> choices;            // those that made these settings, in order

  // Throws std::invalid_argument.
  void choose(const OptionUse& choice);
  // These settings, as they would be if `earlier` had come before their own choices.
  Settings on_top_of(const std::vector<OptionUse>& earlier) const;

  bool colors(int descriptor) const;
  unsigned thread_count() const;
};

Options checking_options(Settings& settings);       // --legal, --pedantic, --dialect, --pieces, -W
Options input_options(Settings& settings);          // --encoding, --stdin-name
Options diagnostic_options(Settings& settings);     // --short, --columns, --error-limit, --warning-limit, --color
Options settings_file_options(Settings& settings);  // --config, --no-config
// All of those, and --jobs, --piece-size and --no-fast-path.
Options reading_options(Settings& settings);

// `read` may throw QueryError, which is shown with a caret.
Option query_option(const std::string& name, std::string value_name, std::string help,
                    std::function<void(std::string_view)> read);
Options selection_options(Selection& selection);  // --where, --game, --position

}  // namespace pgncheck
