#include "app/cli/check/inputs.h"

#include <algorithm>

#include "app/engine/files/messages.h"

namespace pgncheck {
namespace {

FoundFiles find_inputs(const std::vector<std::string>& operands, const Settings& settings,
                       const std::optional<std::string>& set_aside, bool adds_to_it,
                       const std::optional<std::string>& output) {
  Outputs outputs{.added_to = {"/dev/stdout", "/dev/stderr"}, .updated = output};
  if (set_aside) (adds_to_it ? outputs.added_to : outputs.replaced).push_back(*set_aside);
  if (set_aside && (*set_aside == "-" || is_same_file(*set_aside, "/dev/stdout")))
    throw UsageError(tr("the games that are set aside need a file of their own, not standard output"));
  try {
    return find_files(operands, outputs);
  } catch (const Refusal& refusal) {
    const SettingsFiles for_their_language(settings, operands);
    throw UsageError(refusal.message());
  }
}

}  // namespace

Inputs::Inputs(const std::vector<std::string>& operands, const Settings& settings, Console& console,
               const std::optional<std::string>& set_aside, bool adds_to_it, const std::optional<std::string>& output)
    : files_(find_inputs(operands, settings, set_aside, adds_to_it, output)),
      settings_files_(settings, files_.paths),
      progress_(console, files_.paths),
      sources_{std::move(files_.paths), [this](const std::string& path) { return options_of(path); }, &progress_} {
  for (const Message& trouble : files_.troubles) console.trouble(trouble.text());
  for (const Message& warning : files_.warnings) console.warn(warning.text());
  if (output && console.had_trouble()) throw UsageError(msg::output_incomplete(printable(*output)));
}

ReadOptions Inputs::options_of(const std::string& path) {
  const Settings settings = settings_files_.settings_for(path);
  const Settings without_flags = Settings().on_top_of(settings_files_.choices_for(path));
  PipelineOptions pipeline{.threads = settings.thread_count(), .columns = settings.columns};
  if (settings.piece_size) pipeline.piece_size = std::clamp<std::size_t>(*settings.piece_size, 1, largest_game / 4);
  return {.parse = settings.parse,
          .encoding = settings.encoding,
          .pipeline = pipeline,
          .name = path == "-" ? settings.stdin_name : path,
          .was_empty = files_.empty.contains(path),
          .lasting_encoding = without_flags.encoding,
          .lasting_reading = without_flags.parse.reading};
}

}  // namespace pgncheck
