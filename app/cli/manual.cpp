#include "app/cli/manual.h"

#include <fmt/format.h>

#include "diagnostics/message.h"
#include "diagnostics/prose.h"

namespace pgncheck {
namespace {

constexpr std::size_t help_width = 80;
constexpr std::size_t name_width = 24;

std::string about_files() {
  return tr(
      "A FILE may be packed with zstd, gzip, bzip2, xz, zip or 7z. A folder stands for the PGN files below it, and '-' "
      "or no FILE for standard input.");
}

std::string about_exit_status() {
  return tr(
      "The exit status is 0 if there is no error, 1 if the PGN has errors, and 2 after bad usage or a file that could "
      "not be read or written.");
}

std::string usage_of(const Command& command) {
  return fmt::format("pgncheck {}{}{}{}", command.name.empty() ? "" : command.name + " ", tr("[OPTIONS]"),
                     command.operands.empty() ? "" : " ", translated(command.operands));
}

std::string synopsis_of(const Option& option) {
  const std::string_view gap = option.value_name.empty() || option.names == "-W" ? "" : " ";
  return fmt::format("{}{}{}", fmt::join(names_of(option), ", "), gap, translated(option.value_name));
}

std::string description_of(const Option& option) {
  return fmt::format("{}{}{}", translated(option.help), option.choices.empty() ? "" : ": ",
                     fmt::join(option.choices, ", "));
}

std::string help_row(const std::string& name, std::string_view description) {
  const std::string indent(name_width, ' ');
  const std::size_t used = 2 + count_characters(name);
  return "  " + name + (used < name_width ? indent.substr(used) : "\n" + indent) +
         wrapped(description, help_width - name_width, indent);
}

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char byte : text)
    escaped += byte == '-' ? "\\-" : byte == '\\' ? "\\e" : byte == '\'' ? "\\(aq" : std::string(1, byte);
  return escaped;
}

std::string man_item(std::string_view name, std::string_view description) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(name), roff(description));
}

std::string man_options(const Options& options) {
  std::string text;
  for (const Option& option : options) text += man_item(synopsis_of(option), description_of(option));
  return text;
}

std::string man_environment() {
  return man_item("NO_COLOR, FORCE_COLOR", tr("Turn colour off or on, unless --color says otherwise.")) +
         man_item("PGNCHECK_LANG", tr("The language of messages, unless --lang says otherwise.")) +
         man_item("PGNCHECK_SIMD", tr("The instruction set for scanning; 'portable' uses none.")) +
         man_item("TMPDIR",
                  tr("Where --json keeps a long list of diagnostics, and where an archive from a pipe is copied."));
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

std::string help_text(const Command& command, const std::vector<Command>& all) {
  const std::string usage = tr("Usage: ");
  std::string text = wrapped(std::string(translated(command.summary)) + ".", help_width);
  text += "\n" + usage + usage_of(command) + "\n";
  if (command.name.empty()) text += std::string(count_characters(usage), ' ') + tr("pgncheck COMMAND [OPTIONS] ...\n");
  text += tr("\nOptions:\n");
  for (const Option& option : documented_options(command))
    text += help_row(synopsis_of(option), description_of(option));
  if (!command.name.empty()) return text;
  text += tr("\nCommands:\n");
  for (const Command& other : std::span(all).subspan(1)) text += help_row(other.name, translated(other.summary));
  return text + "\n" + wrapped(about_files(), help_width) + "\n" + wrapped(about_exit_status(), help_width);
}

std::string man_page(const std::vector<Command>& all) {
  std::string synopsis;
  std::string commands;
  for (const Command& command : all) synopsis += roff(usage_of(command)) + "\n";
  for (const Command& command : std::span(all).subspan(1)) {
    commands += fmt::format(".SS {}\n{}.\n{}", roff(usage_of(command)), roff(translated(command.summary)),
                            man_options(command.options));
  }
  const std::string description =
      tr("Checks the syntax and the move numbers of PGN, and lists the captures that each game mentions, those in "
         "comments "
         "and variations too. A fault is reported with its line, its column and, where there is one, its repair.");
  const std::pair<std::string, std::string> sections[] = {
      {tr("NAME"), "pgncheck \\- " + tr("check chess PGN files and count their captures") + "\n"},
      {tr("SYNOPSIS"), ".nf\n" + synopsis + ".fi\n"},
      {tr("DESCRIPTION"), roff(description) + "\n.PP\n" + roff(about_files()) + "\n"},
      {tr("OPTIONS"), man_options(documented_options(all.front()))},
      {tr("COMMANDS"), commands},
      {tr("EXIT STATUS"), roff(about_exit_status()) + "\n"},
      {tr("ENVIRONMENT"), man_environment()},
      {tr("SEE ALSO"), roff(tr("The manual in share/doc/pgncheck.")) + "\n"}};
  std::string text = fmt::format(".TH PGNCHECK 1 \"\" \"pgncheck {}\"\n", program_version());
  for (const auto& [heading, body] : sections) text += fmt::format(".SH {}\n{}", heading, body);
  return text;
}

std::string help_phrases(const std::vector<Command>& all) {
  std::string text;
  for (const Command& command : all) {
    text += fmt::format("{}\n{}\n", command.summary, command.operands);
    for (const Option& option : documented_options(command))
      text += fmt::format("{}\n{}\n", option.value_name, option.help);
  }
  return text;
}

}  // namespace pgncheck
