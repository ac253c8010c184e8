#include "app/cli/select/select_command.h"

#include <fmt/format.h>

#include "app/cli/select/rereadable.h"
#include "app/cli/select/selector.h"
#include "app/cli/shell/files.h"
#include "app/cli/shell/selection_options.h"

namespace pgncheck {
namespace {

// `select club > club/all.pgn` would read what it writes. The shell has just emptied that file, or it is added to.
void leave_out_output(FileList& files, const std::vector<std::string>& operands) {
  std::error_code error;
  if (!std::filesystem::is_regular_file("/dev/stdout", error)) return;
  const auto is_output = [&](const std::string& path) {
    return std::filesystem::equivalent(path == "-" ? "/dev/stdin" : path, "/dev/stdout", error);
  };
  if (const auto named = std::ranges::find_if(operands, is_output); named != operands.end())
    throw UsageError(fmt::format("{} is both read and written; write to another file", *named));
  std::erase_if(files.paths, is_output);
}

std::vector<Rereadable> search_for_copies(CopySearch& search, const FileList& files, SettingsFiles& settings,
                                          Console& console) {
  std::vector<Rereadable> inputs;
  FileReader reader(settings, files.paths, search, console);
  for (const std::string& path : files.paths) {
    try {
      inputs.emplace_back(path);
    } catch (const ReadError& error) {
      throw ReadError(fmt::format("cannot read {}: {}", settings.settings_for(path).name_of(path), error.what()));
    }
    reader.read(path, inputs.back().open());
  }
  search.copies().compare();
  return inputs;
}

ExitStatus run_select(const SelectChoices& choices, const std::vector<std::string>& operands) {
  FileList files = list_files(operands);
  leave_out_output(files, operands);
  SettingsFiles settings(choices.settings, files.paths);
  const Reading reading =
      (files.paths.empty() ? choices.settings : settings.settings_for(files.paths.front())).parse.reading;
  std::optional<Rejects> duplicates;
  if (choices.duplicates) duplicates.emplace(*choices.duplicates, files.paths, reading, "--duplicates");
  Console console;
  for (const std::string& trouble : files.troubles) console.trouble(trouble);

  CopySearch search(choices.selection);
  const std::vector<Rereadable> inputs =
      choices.unique ? search_for_copies(search, files, settings, console) : std::vector<Rereadable>();
  Selector selector(choices, reading, choices.unique ? &search : nullptr, duplicates ? &*duplicates : nullptr, console);
  FileReader reader(settings, files.paths, selector, console, true);
  if (!choices.unique) reader.read(files.paths);
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    reader.read(files.paths[index], inputs[index].open());
    if (inputs[index].has_changed()) throw changed_input(files.paths[index]);
  }
  console.flush();
  if (duplicates) duplicates->commit();
  selector.finish();
  if (reader.had_trouble() || !files.troubles.empty()) return ExitStatus::trouble;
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
