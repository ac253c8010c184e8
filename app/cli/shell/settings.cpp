#include "app/cli/shell/settings.h"

#include <unistd.h>

#include "app/cli/shell/language.h"
#include "app/cli/shell/system.h"
#include "diagnostics/unicode.h"
#include "lexer/input/input.h"

namespace pgncheck {
namespace {

std::vector<std::string> language_codes() {
  std::vector<std::string> codes;
  codes.reserve(languages.size() + 1);
  for (const Language& language : languages) codes.emplace_back(language.code);
  codes.emplace_back("auto");
  return codes;
}

// The flags must be given again after a settings file, which is found later.
Options remembered(Settings& settings, Options options) {
  for (Option& option : options) {
    option.set = [set = option.set, name = option.names, &settings](const std::string& value) {
      set(value);
      settings.choices.push_back({name, value});
    };
  }
  return options;
}

Options speed_options(Settings& settings) {
  return {
      count_option("-j,--jobs", "Threads to use; 0, the default, is one for each core",
                   [&](unsigned count) { settings.threads = count; }),
      count_option("--piece-size", "Bytes that a thread reads at a time; it changes no result",
                   [&](unsigned bytes) { settings.piece_size = bytes; }),
      {"--no-fast-path", "", "Read every token with the grammar's own functions; it changes no result",
       [&](const std::string& /*value*/) { settings.parse.fast_path = false; }},
  };
}

}  // namespace

void Settings::choose(const OptionUse& choice) {
  const Options options = checking_options(*this) + input_options(*this) +
                          Options{language_option([&](const std::string& code) { language = code; })};
  apply(*std::ranges::find(options, choice.option, &Option::names), choice.value);
}

Settings Settings::on_top_of(const std::vector<OptionUse>& earlier) const {
  Settings all = *this;
  if (earlier.empty()) return all;
  all.choices.clear();
  for (const OptionUse& choice : earlier) all.choose(choice);
  for (const OptionUse& choice : choices) all.choose(choice);
  return all;
}

bool Settings::colors(int descriptor) const {
  if (color != ColorChoice::automatic) return color == ColorChoice::always;
  if (!environment("NO_COLOR").empty()) return false;
  if (const std::string_view force = environment("FORCE_COLOR"); !force.empty()) return force != "0";
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

unsigned Settings::thread_count() const {
  constexpr unsigned most_threads = 256;
  return threads > 0 ? std::min(threads, most_threads) : usable_cores();
}

Options checking_options(Settings& settings) {
  ParseOptions& parse = settings.parse;
  const Options options = {
      flag("--legal", "Replay the moves on a board", parse.legal),
      {"--no-legal", "", "Do not, whatever the settings say",
       [&](const std::string& /*value*/) { parse.legal = false; }},
      {"--descriptive", "", "Read descriptive notation too, such as P-K4; it implies --legal",
       [&](const std::string& /*value*/) { parse.legal = parse.reading.descriptive = true; }},
      {"--no-descriptive", "", "Do not, whatever the settings say",
       [&](const std::string& /*value*/) { parse.reading.descriptive = false; }},
      {"--pedantic", "", "Warn of all that is not the 1994 standard's export format",
       [&](const std::string& /*value*/) { parse.policy.enable_pedantic(); }},
      {"--no-pedantic", "", "Do not, whatever the settings say",
       [&](const std::string& /*value*/) { parse.policy.apply("no-pedantic"); }},
      {"--dialect",
       "NAME",
       "The language to accept; simple is the core grammar alone",
       [&](const std::string& name) { parse.use_dialect(name == "simple" ? Dialect::simple : Dialect::standard); },
       {"standard", "simple"}},
      {"--pieces", "LANG", "The language of the piece letters; auto finds that of each game",
       [&](const std::string& code) { parse.reading.choose_pieces(code); }, language_codes()},
      {"-W", "FLAG", "-Werror, -Werror=NAME, -Wno-error=NAME, -Wno-NAME or -WNAME, as in clang",
       [&](const std::string& value) { parse.policy.apply(value); }},
  };
  return remembered(settings, options);
}

Options input_options(Settings& settings) {
  const auto set_encoding = [&](const std::string& name) {
    if (!is_known_encoding(name)) throw UsageError(tr("unknown encoding '%1'; 'iconv -l' lists them", excerpt(name)));
    settings.encoding = name;
  };
  const Options options = {
      {"--encoding", "NAME", "The input's encoding, if it is not UTF-8, UTF-16 or Windows-1252", set_encoding},
      {"--stdin-name", "NAME", "What to call standard input",
       [&](const std::string& name) { settings.stdin_name = name; }},
  };
  return remembered(settings, options);
}

Options settings_file_options(Settings& settings) {
  const auto set_file = [&](const std::string& path) {
    if (path.empty() || path == "-") throw UsageError(tr("%1 needs the name of a file", "--config"));
    settings.settings_file = path;
  };
  return {
      {"--config", "FILE", "Take the settings from FILE, not from the nearest pgncheck.toml", set_file},
      {"--no-config", "", "Read no pgncheck.toml", [&](const std::string& /*value*/) { settings.settings_file = ""; }},
  };
}

Options diagnostic_options(Settings& settings) {
  return {
      flag("--short", "One line for each diagnostic", settings.one_line),
      enum_option("--columns", "UNIT", "What a column counts", {"chars", "bytes", "utf8", "utf16"}, settings.columns),
      count_option("--error-limit", "Print at most N errors; 0 prints all",
                   [&](unsigned limit) { settings.error_limit = limit; }),
      count_option("--warning-limit", "Print at most N warnings of each name; 0 prints all",
                   [&](unsigned limit) { settings.warning_limit = limit; }),
      enum_option("--color", "WHEN", "When to use colour", {"auto", "always", "never"}, settings.color),
  };
}

Options reading_options(Settings& settings) {
  return checking_options(settings) + diagnostic_options(settings) + input_options(settings) +
         settings_file_options(settings) + speed_options(settings);
}

}  // namespace pgncheck
