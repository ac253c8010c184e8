#include "app/cli/command_line.h"

#include <fmt/format.h>
#include <unistd.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <filesystem>

#include "app/cli/commands.h"
#include "app/cli/manual.h"
#include "app/cli/shell/console.h"
#include "app/cli/shell/language.h"
#include "app/cli/shell/settings_file.h"
#include "diagnostics/message.h"

namespace pgncheck {
namespace {

// What the arguments say to one command. Nothing has been acted on yet.
struct Invocation {
  std::vector<std::pair<const Option*, std::string>> uses;
  std::vector<std::string> operands;
  std::vector<std::string> unknown;
  bool wants_help = false;
  bool wants_version = false;
  std::string generate;
};

void add_to_parser(CLI::App& parser, const Option& option, Invocation& invocation) {
  const auto use = [&option, &invocation](const std::string& value) { invocation.uses.emplace_back(&option, value); };
  if (option.value_name.empty()) {
    parser.add_flag_callback(option.names, [use] { use(""); })->disable_flag_override()->trigger_on_parse();
  } else {
    parser.add_option_function<std::string>(option.names, use)->type_name(option.value_name)->trigger_on_parse();
  }
}

const Option* find_option(const Options& options, const std::string& name) {
  for (const Option& option : options) {
    const std::vector<std::string> names = names_of(option);
    if (std::find(names.begin(), names.end(), name) != names.end()) return &option;
  }
  return nullptr;
}

// CLI11 words these faults for programmers, and after an empty "--name=" it takes the next argument for the value.
void check_values(const Options& options, const std::vector<std::string>& arguments) {
  for (auto word = arguments.begin(); word != arguments.end(); ++word) {
    const std::string name = word->starts_with("--") ? word->substr(0, word->find('=')) : *word;
    const Option* const option = find_option(options, name);
    if (option == nullptr) continue;
    if (option->value_name.empty()) {
      if (name != *word) throw UsageError(tr("%1 takes no value", name));
    } else if (*word == name + "=" || (*word == name && ++word == arguments.end())) {
      throw UsageError(tr("%1 needs a value: %2", name, wanted_value(*option)));
    }
  }
}

Invocation parse_arguments(const Command& command, std::vector<std::string> arguments) {
  Invocation invocation;
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  parser.add_flag("-h,--help", invocation.wants_help);
  parser.add_flag("--version", invocation.wants_version);
  parser.add_option("--generate", invocation.generate)->take_last();
  for (const Option& option : command.options) add_to_parser(parser, option, invocation);

  // Operands are taken from the leftovers: as a CLI11 list, "[a,b]" would be two names.
  const auto separator = std::find(arguments.begin(), arguments.end(), "--");
  const std::vector<std::string> after_separator(separator + (separator == arguments.end() ? 0 : 1), arguments.end());
  arguments.erase(separator, arguments.end());
  check_values(documented_options(command), arguments);
  const std::string last = arguments.empty() ? "" : excerpt(arguments.back());
  std::reverse(arguments.begin(), arguments.end());
  try {
    parser.parse(arguments);
  } catch (const CLI::ArgumentMismatch&) {
    // One that check_values does not know, as in "-qj".
    throw UsageError(tr("%1 needs a value", last));
  }
  for (const std::string& word : parser.remaining())
    (word.size() > 1 && word[0] == '-' ? invocation.unknown : invocation.operands).push_back(word);
  invocation.operands.insert(invocation.operands.end(), after_separator.begin(), after_separator.end());
  return invocation;
}

const Command* find_command(const std::vector<Command>& commands, const std::string& name) {
  const auto found =
      std::find_if(commands.begin() + 1, commands.end(), [&](const Command& each) { return each.name == name; });
  return found == commands.end() ? nullptr : &*found;
}

bool names_file(const std::string& word) {
  std::error_code error;
  return std::filesystem::exists(word, error);
}

// A subcommand comes first, or after options if no file has its name. It is removed from `arguments`.
const Command& choose_command(const std::vector<Command>& commands, std::vector<std::string>& arguments) {
  const auto named = std::find_if(arguments.begin(), arguments.end(),
                                  [&](const std::string& word) { return find_command(commands, word) != nullptr; });
  if (named == arguments.end()) return commands.front();
  if (named != arguments.begin()) {
    const std::vector<std::string> operands = parse_arguments(commands.front(), arguments).operands;
    if (operands.empty() || operands.front() != *named || names_file(*named)) return commands.front();
  }
  const Command& chosen = *find_command(commands, *named);
  arguments.erase(named);
  return chosen;
}

std::string generated_text(const std::string& what, const std::vector<Command>& all) {
  if (what == "man") return man_page(all);
  if (what == "bash") return bash_completion(all);
  if (what == "zsh") return zsh_completion(all);
  if (what == "fish") return fish_completion(all);
  if (what == "phrases") return help_phrases(all);
  throw UsageError(tr("--generate takes one of man, bash, zsh, fish, phrases"));
}

// --help and faults of usage need a language before the arguments are understood.
void choose_language_early(const std::vector<std::string>& arguments) {
  wish_language_of_environment();
  bool has_own_settings = false;
  for (auto word = arguments.begin(); word != arguments.end() && *word != "--"; ++word) {
    if (word->starts_with("--lang=")) wish_language(LanguageSource::flag, word->substr(word->find('=') + 1));
    if (*word == "--lang" && word + 1 != arguments.end()) wish_language(LanguageSource::flag, word[1]);
    has_own_settings |= word->starts_with("--config") || *word == "--no-config";
  }
  try {
    if (!has_own_settings) const SettingsFiles here({}, {"-"});
  } catch (const UsageError&) {
    // A command that depends on these settings reads them again, and says what is wrong.
  }
}

std::string program_of(const Command& command) {
  return command.name.empty() ? "pgncheck" : "pgncheck " + command.name;
}

[[noreturn]] void refuse_option(const std::string& word, const Command& command, const std::vector<Command>& commands) {
  const std::string fault = tr("unknown option '%1'; '%2 --help' lists them", excerpt(word), program_of(command));
  const auto owner = std::ranges::find_if(commands, [&](const Command& each) {
    return find_option(each.options, word.substr(0, word.find('='))) != nullptr;
  });
  throw UsageError(owner == commands.end() ? fault : tr("%1; this one belongs to '%2'", fault, program_of(*owner)));
}

// People expect a command for each job.
void refuse_guessed_command(const std::string& word) {
  constexpr std::pair<std::string_view, std::string_view> meanings[] = {{"check", ""},
                                                                        {"format", " fmt"},
                                                                        {"merge", " select --merge"},
                                                                        {"sort", " select --sort"},
                                                                        {"split", " select --split"}};
  for (const auto& [guess, meant] : meanings) {
    if (word == guess && !names_file(word))
      throw UsageError(tr("'%1' is neither a file nor a command; did you mean 'pgncheck%2'?", word, meant));
  }
}

ExitStatus dispatch(std::vector<std::string> arguments) {
  const std::vector<Command> commands = all_commands();
  choose_language_early(arguments);
  // `pgncheck help [COMMAND]`
  if (!arguments.empty() && arguments.front() == "help" && !names_file("help")) arguments.front() = "--help";
  const Command* command = &choose_command(commands, arguments);
  Invocation invocation = parse_arguments(*command, arguments);
  if (invocation.wants_help) return print(help_text(*command, commands));
  if (invocation.wants_version) return print(fmt::format("pgncheck {}\n", program_version()));
  if (!invocation.generate.empty()) return print(generated_text(invocation.generate, commands));

  const Command* const prompt = find_command(commands, "repl");
  const bool is_bare =
      command->name.empty() && invocation.operands.empty() && isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
  if (is_bare && prompt != nullptr && parse_arguments(*prompt, arguments).unknown.empty())
    invocation = parse_arguments(*(command = prompt), arguments);

  if (!invocation.unknown.empty()) refuse_option(invocation.unknown.front(), *command, commands);
  if (command->name.empty() && !invocation.operands.empty()) refuse_guessed_command(invocation.operands.front());
  if (command->operands.empty() && !invocation.operands.empty())
    throw UsageError(
        tr("'%1' takes no file, but got '%2'", program_of(*command), excerpt(invocation.operands.front())));
  for (const auto& [option, value] : invocation.uses) apply(*option, value);
  // A command without inputs takes its language from the settings of the current folder.
  if (find_option(command->options, "--config") == nullptr) const SettingsFiles here({}, {"-"});
  return command->run(invocation.operands);
}

}  // namespace

ExitStatus give_up(std::string_view message, std::string_view figure) {
  try {
    Console console;
    console.trouble(message);
    console.err(figure);
  } catch (const WriteError&) {
    // Standard error is what failed. The exit status still says so.
  }
  return ExitStatus::trouble;
}

ExitStatus run_program(const std::vector<std::string>& arguments) {
  spell_options([](std::string_view name, std::string_view value) {
    return fmt::format("--{}{}{}", name, value.empty() ? "" : " ", value);
  });
  try {
    return dispatch(arguments);
  } catch (const UsageError& error) {
    return give_up(error.what(), error.figure);
  } catch (const std::bad_alloc&) {
    return give_up(tr("out of memory"));
  } catch (const std::exception& error) {
    return give_up(error.what());
  }
}

}  // namespace pgncheck
