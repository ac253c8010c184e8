#include <fmt/format.h>

#include "app/cli/manual.h"
#include "diagnostics/catalogue.h"
#include "diagnostics/translation.h"

namespace pgncheck {
namespace {

// Help text without the characters that a shell's completion syntax would act on.
std::string plain_help(std::string_view english) {
  const std::string_view help = translated(english);
  std::string plain;
  std::copy_if(help.begin(), help.end(), std::back_inserter(plain),
               [](char byte) { return std::string_view("'\\[]:").find(byte) == std::string_view::npos; });
  return plain;
}

// What may follow an option. For -W these are the usual values, not all.
std::string values_of(const Option& option) {
  if (option.names != "-W") return fmt::format("{}", fmt::join(option.choices, " "));
  std::string values = "error";
  for (const Entry& about : catalogue()) {
    if (about.nature != Nature::error) values += fmt::format(" no-{}", about.name);
  }
  return values;
}

std::string subcommand_names(const std::vector<Command>& all) {
  std::vector<std::string> names;
  for (auto command = all.begin() + 1; command != all.end(); ++command) names.push_back(command->name);
  return fmt::format("{}", fmt::join(names, " "));
}

// A shell's `case` takes the first match, so the check, which matches anything, comes last.
template <class Branch>
std::string case_branches(const std::vector<Command>& all, Branch body_of) {
  std::string text;
  for (auto command = all.rbegin(); command != all.rend(); ++command) {
    text += fmt::format("    {})\n{}      ;;\n", command->name.empty() ? "*" : command->name, body_of(*command));
  }
  return text;
}

std::string bash_branch(const Command& command) {
  std::vector<std::string> names;
  std::string values;
  std::string warnings;
  for (const Option& option : documented_options(command)) {
    for (const std::string& name : names_of(option)) names.push_back(name);
    if (option.names == "-W") {
      warnings = fmt::format("      [[ $current != -W* ]] || words=$(printf -- '-W%s ' {})\n", values_of(option));
    } else if (!option.choices.empty()) {
      values += fmt::format("        {}) words='{}' ;;\n", fmt::join(names_of(option), " | "), values_of(option));
    }
  }
  return fmt::format(
      "      case $previous in\n{}        *) if [[ $current == -* ]]; then words='{}'; else words='{}'; fi ;;\n      "
      "esac\n{}",
      values, fmt::join(names, " "), fmt::join(command.operand_choices, " "), warnings);
}

std::string zsh_branch(const Command& command) {
  std::string text = command.name.empty() ? "" : "      shift words; (( CURRENT-- ))\n";
  text += "      _arguments -s";
  for (const Option& option : documented_options(command)) {
    const std::string action = option.value_name == "FILE" ? "_files"
                               : values_of(option).empty() ? " "
                                                           : fmt::format("({})", values_of(option));
    for (const std::string& name : names_of(option)) {
      text += option.value_name.empty()
                  ? fmt::format(" \\\n        '{}[{}]'", name, plain_help(option.help))
                  : fmt::format(" \\\n        '*{}{}[{}]:{}:{}'", name, name.size() > 2 ? "=" : "+",
                                plain_help(option.help), translated(option.value_name), action);
    }
  }
  if (command.operands.empty()) return text + "\n";
  return text + (command.operand_choices.empty()
                     ? " \\\n        '*:file:_files'\n"
                     : fmt::format(" \\\n        '*:name:({})'\n", fmt::join(command.operand_choices, " ")));
}

std::string fish_option(const Option& option) {
  std::string text;
  for (const std::string& name : names_of(option))
    text += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
  if (!option.value_name.empty()) text += option.value_name == "FILE" ? " -r" : " -x";
  if (!values_of(option).empty()) text += fmt::format(" -a '{}'", values_of(option));
  return fmt::format("{} -d '{}'", text, plain_help(option.help));
}

}  // namespace

std::string bash_completion(const std::vector<Command>& all) {
  return fmt::format(R"(_pgncheck() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words=
  # Bash splits "--name=value" at the sign.
  if [[ $current == = ]]; then current=; elif [[ $previous == = ]]; then previous=${{COMP_WORDS[COMP_CWORD - 2]}}; fi
  case ${{COMP_WORDS[1]}} in
{}  esac
  if ((COMP_CWORD == 1)) && [[ -n $current && $current != -* ]]; then
    words='{}'
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current"; compgen -f -- "$current")
  else
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  fi
}}
complete -o default -o filenames -F _pgncheck pgncheck
)",
                     case_branches(all, bash_branch), subcommand_names(all));
}

std::string zsh_completion(const std::vector<Command>& all) {
  return fmt::format(
      "#compdef pgncheck\n\n  (( CURRENT == 2 )) && compadd {}\n  case ${{${{words[1,CURRENT-1]}}[2]}} in\n{}  esac\n",
      subcommand_names(all), case_branches(all, zsh_branch));
}

std::string fish_completion(const std::vector<Command>& all) {
  std::string text;
  for (const Command& command : all) {
    const std::string start =
        command.name.empty()
            ? fmt::format("complete -c pgncheck -n 'not __fish_seen_subcommand_from {}'", subcommand_names(all))
            : fmt::format("complete -c pgncheck -n '__fish_seen_subcommand_from {}'", command.name);
    if (!command.name.empty())
      text += fmt::format("complete -c pgncheck -n __fish_use_subcommand -a {} -d '{}'\n", command.name,
                          plain_help(command.summary));
    for (const Option& option : documented_options(command)) text += start + fish_option(option) + "\n";
    if (!command.operand_choices.empty())
      text += fmt::format("{} -f -a '{}'\n", start, fmt::join(command.operand_choices, " "));
  }
  return text;
}

}  // namespace pgncheck
