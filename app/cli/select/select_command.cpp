#include "app/cli/select/select_command.h"

#include <map>

#include "app/cli/check/inputs.h"
#include "app/cli/select/rereadable.h"
#include "app/cli/select/selector.h"
#include "app/cli/shell/selection_options.h"
#include "app/engine/files/messages.h"

namespace pgncheck {
namespace {

// The same sources, with a copy in place of each that can be read only once.
Sources rereadable(const Sources& sources, std::map<std::string, Rereadable>& inputs) {
  for (const std::string& path : sources.paths) {
    try {
      inputs.try_emplace(path, path);
    } catch (const ReadError& error) {
      throw ReadError(msg::cannot_read(printable(sources.options_of(path).name), error.message()));
    }
  }
  const auto with_copy = [&sources, &inputs](const std::string& path) {
    ReadOptions options = sources.options_of(path);
    if (const auto input = inputs.find(path); input != inputs.end()) options.bytes = input->second.open();
    return options;
  };
  return {sources.paths, with_copy, sources.watcher};
}

ExitStatus run_select(const SelectChoices& choices, const std::vector<std::string>& operands) {
  Console console;
  Inputs inputs(operands, choices.settings, console, choices.duplicates);
  std::map<std::string, Rereadable> read_twice;
  const Sources sources = choices.unique ? rereadable(inputs.sources(), read_twice) : inputs.sources();
  std::optional<SetAside> duplicates;
  if (choices.duplicates) duplicates.emplace(*choices.duplicates, sources);

  CopySearch search(choices.selection);
  if (choices.unique) {
    read_files(sources, search);
    search.copies().compare();
    inputs.progress().start_again();
  }
  Selector selector(choices, sources, choices.unique ? &search : nullptr, duplicates ? &*duplicates : nullptr, console);
  const bool are_whole = read_files(sources, selector);
  for (const auto& [path, input] : read_twice) {
    if (input.has_changed()) throw changed_input(path);
  }
  console.flush();
  if (duplicates) duplicates->commit();
  selector.finish();
  if (!are_whole || inputs.had_trouble()) return ExitStatus::trouble;
  return selector.found_errors() ? ExitStatus::faulty : ExitStatus::sound;
}

}  // namespace

Command select_command() {
  const auto choices = std::make_shared<SelectChoices>();
  SelectChoices& chosen = *choices;
  const auto set_duplicates = [&chosen](const std::string& path) {
    if (path.empty()) throw UsageError("--duplicates needs the name of a file");
    chosen.duplicates = path;
    chosen.unique = true;
  };
  const Options own = {
      flag("--unique", "Leave out copies, across all files", chosen.unique),
      {"--duplicates", "FILE", "As --unique, and write the copies to FILE", set_duplicates},
      flag("-q,--quiet", "Diagnostics only on standard error", chosen.quiet),
  };
  Settings& settings = chosen.settings;
  return {.name = "select",
          .operands = "[FILE...]",
          .summary = "Write the chosen games, byte for byte",
          .options = selection_options(chosen.selection) + own + checking_options(settings) +
                     diagnostic_options(settings) + input_options(settings) + settings_file_options(settings) +
                     speed_options(settings),
          .run = [choices](const std::vector<std::string>& operands) { return run_select(*choices, operands); }};
}

}  // namespace pgncheck
