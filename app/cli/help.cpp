#include "app/cli/help.h"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/cli/manual.h"

namespace pgncheck {
namespace {

constexpr std::size_t name_width = 24;

// CLI11 2.1 indents the lines of a description, but does not break them.
std::string wrapped(std::string text) {
  constexpr std::size_t width = 80 - name_width;
  for (std::size_t line = 0; text.size() - line > width;) {
    const std::size_t cut = text.rfind(' ', line + width);
    if (cut == std::string::npos || cut < line) break;
    text[cut] = '\n';
    line = cut + 1;
  }
  return text;
}

struct HelpFormatter : CLI::Formatter {
  std::string make_usage(const CLI::App* app, std::string /*name*/) const override {
    return "\nUsage: " + app->get_name() + "\n";
  }
  std::string make_option_name(const CLI::Option* option, bool /*is_positional*/) const override {
    return fmt::format("{}", fmt::join(names_of({.names = option->get_name(false, true)}), ", "));
  }
};

}  // namespace

std::string help_text(const Command& command, const std::vector<Command>& all) {
  const bool is_overview = command.name.empty();
  CLI::App app(command.summary + ".",
               usage_of(command) + (is_overview ? "\n       pgncheck COMMAND [OPTIONS] ..." : ""));
  app.formatter(std::make_shared<HelpFormatter>());
  app.get_formatter()->column_width(name_width);
  app.set_help_flag();
  for (const Option& option : documented_options(command))
    app.add_option(option.names)->type_name(option.value_name)->description(wrapped(description_of(option)));
  if (!is_overview) return app.help();
  for (const Command& other : all) {
    if (!other.name.empty()) app.add_subcommand(other.name, wrapped(other.summary))->group("Commands");
  }
  return app.help() + fmt::format("{}\n{}", about_files, about_exit_status);
}

}  // namespace pgncheck
