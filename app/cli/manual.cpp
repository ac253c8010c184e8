#include "app/cli/manual.h"

#include <fmt/format.h>

namespace pgncheck {
namespace {

std::string synopsis_of(const Option& option) {
  const std::string_view gap = option.value_name.empty() || option.names == "-W" ? "" : " ";
  return fmt::format("{}{}{}", fmt::join(names_of(option), ", "), gap, option.value_name);
}

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char byte : text)
    escaped += byte == '-' ? "\\-" : byte == '\\' ? "\\e" : byte == '\'' ? "\\(aq" : std::string(1, byte);
  return escaped;
}

std::string man_options(const Options& options) {
  std::string text;
  for (const Option& option : options)
    text += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(synopsis_of(option)), roff(description_of(option)));
  return text;
}

}  // namespace

std::vector<std::string> names_of(const Option& option) {
  const std::size_t comma = option.names.find(',');
  if (comma == std::string::npos) return {option.names};
  return {option.names.substr(0, comma), option.names.substr(comma + 1)};
}

Options documented_options(const Command& command) {
  return command.options + Options{{"-h,--help", "", "Print this help"}, {"--version", "", "Print the version"}};
}

std::string usage_of(const Command& command) {
  return fmt::format("pgncheck {}[OPTIONS]{}", command.name.empty() ? "" : command.name + " ",
                     command.operands.empty() ? "" : " " + command.operands);
}

std::string description_of(const Option& option) {
  return option.choices.empty() ? option.help : fmt::format("{}: {}", option.help, fmt::join(option.choices, ", "));
}

std::string man_page(const std::vector<Command>& all) {
  std::string text = fmt::format(
      ".TH PGNCHECK 1 \"\" \"pgncheck {}\" \"User Commands\"\n.SH NAME\npgncheck \\- check chess PGN files and count "
      "their captures\n.SH SYNOPSIS\n.nf\n",
      program_version());
  for (const Command& command : all) text += roff(usage_of(command)) + "\n";
  text += fmt::format(
      ".fi\n.SH DESCRIPTION\nChecks the syntax and the move numbers of PGN, and lists the captures that each game "
      "mentions, those in\n"
      "comments and variations too. A fault is reported with its line, its column and, where there is one, its "
      "repair.\n.PP\n{}"
      ".SH OPTIONS\n{}.SH COMMANDS\n",
      roff(about_files), man_options(documented_options(all.front())));
  for (const Command& command : all) {
    if (!command.name.empty())
      text +=
          fmt::format(".SS {}\n{}.\n{}", roff(usage_of(command)), roff(command.summary), man_options(command.options));
  }
  return text + fmt::format(
                    ".SH EXIT STATUS\n{}.SH ENVIRONMENT\n.TP\n.BR NO_COLOR \", \" FORCE_COLOR\nTurn colour off or on, "
                    "unless \\fB\\-\\-color\\fR says otherwise.\n"
                    ".TP\n.B TMPDIR\nWhere \\fB\\-\\-json\\fR keeps a long list of diagnostics, and where an archive "
                    "from a pipe is copied.\n"
                    ".TP\n.B PGNCHECK_SIMD\nThe instruction set for scanning; \\fBportable\\fR uses none.\n"
                    ".SH SEE ALSO\nThe manual in \\fIshare/doc/pgncheck\\fR.\n",
                    roff(about_exit_status));
}

std::string generated_text(const std::string& what, const std::vector<Command>& all) {
  if (what == "man") return man_page(all);
  if (what == "bash") return bash_completion(all);
  if (what == "zsh") return zsh_completion(all);
  if (what == "fish") return fish_completion(all);
  throw UsageError("--generate takes one of man, bash, zsh, fish");
}

}  // namespace pgncheck
