#include "app/shell/settings.h"

#include <fmt/format.h>
#include <sched.h>
#include <unistd.h>

#include <cstdlib>
#include <thread>

#include "diagnostics/unicode.h"
#include "lexer/input/input.h"

namespace pgncheck {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

// `choices` are in the order of the enumeration.
template <class Enum>
Option enum_option(std::string names, std::string value_name, std::string help, std::vector<std::string> choices,
                   Enum& target) {
  const auto set = [choices, &target](const std::string& value) {
    target = static_cast<Enum>(std::find(choices.begin(), choices.end(), value) - choices.begin());
  };
  return {std::move(names), std::move(value_name), std::move(help), set, std::move(choices)};
}

std::vector<std::string> language_codes() {
  std::vector<std::string> codes;
  codes.reserve(languages.size() + 1);
  for (const Language& language : languages) codes.emplace_back(language.code);
  codes.emplace_back("auto");
  return codes;
}

}  // namespace

bool Settings::colors(int descriptor) const {
  if (color != ColorChoice::automatic) return color == ColorChoice::always;
  if (!environment("NO_COLOR").empty()) return false;
  if (const std::string_view force = environment("FORCE_COLOR"); !force.empty()) return force != "0";
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

unsigned Settings::thread_count() const {
  constexpr unsigned most_threads = 256;
  if (threads > 0) return std::min(threads, most_threads);
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return static_cast<unsigned>(CPU_COUNT(&allowed));
  return std::max(1U, std::thread::hardware_concurrency());
}

Options speed_options(Settings& settings) {
  return {
      count_option("-j,--jobs", "Threads to use; 0, the default, is one for each core",
                   [&](unsigned count) { settings.threads = count; }),
      count_option("--piece-size", "Bytes that a thread reads at a time; it changes no result",
                   [&](unsigned bytes) { settings.piece_size = bytes; }),
  };
}

Options checking_options(Settings& settings) {
  ParseOptions& parse = settings.parse;
  return {
      flag("--legal", "Replay the moves on a board", parse.legal),
      {"--pedantic", "", "Warn of all that is not the 1994 standard's export format",
       [&](const std::string& /*value*/) { parse.policy.enable_pedantic(); }},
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
}

Options input_options(Settings& settings) {
  const auto set_encoding = [&](const std::string& name) {
    if (!is_known_encoding(name))
      throw UsageError(fmt::format("unknown encoding '{}'; 'iconv -l' lists them", excerpt(name)));
    settings.encoding = name;
  };
  return {
      {"--encoding", "NAME", "The input's encoding, if it is not UTF-8, UTF-16 or Windows-1252", set_encoding},
      text_option("--stdin-name", "NAME", "What to call standard input", settings.stdin_name),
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

}  // namespace pgncheck
