#include "app/cli/check/inputs.h"

#include <fmt/format.h>

#include "app/cli/report/report.h"

namespace pgncheck {
namespace {

FoundFiles find_inputs(const std::vector<std::string>& operands, const Settings& settings,
                       const std::optional<std::string>& set_aside, bool adds_to_it) {
  Outputs outputs{.added_to = {"/dev/stdout", "/dev/stderr"}};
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
               const std::optional<std::string>& set_aside, bool adds_to_it)
    : files_(find_inputs(operands, settings, set_aside, adds_to_it)),
      settings_files_(settings, files_.paths),
      progress_(console, files_.paths),
      sources_{std::move(files_.paths), [this](const std::string& path) { return options_of(path); }, &progress_} {
  for (const Message& trouble : files_.troubles) console.trouble(trouble.text());
  for (const Message& warning : files_.warnings) console.warn(warning.text());
}

ReadOptions Inputs::options_of(const std::string& path) {
  const Settings settings = settings_files_.settings_for(path);
  const Settings without_flags = Settings().on_top_of(settings_files_.choices_for(path));
  return {.parse = settings.parse,
          .encoding = settings.encoding,
          .pipeline = pipeline_of(settings),
          .name = settings.name_of(path),
          .was_empty = files_.empty.contains(path),
          .lasting_encoding = without_flags.encoding,
          .lasting_reading = without_flags.parse.reading};
}

void warn_of_unknown_bytes(Console& console, const std::string& name, Location where, bool are_shown) {
  console.err(fmt::format("{}:{}:{}: warning: {}\n", printable(name), where.line, where.column,
                          tr("bytes that are not UTF-8 are %1{passed on unchanged|shown as Windows-1252}; name this "
                             "file's encoding with --encoding, as in '--encoding windows-1252'",
                             are_shown)));
}

}  // namespace pgncheck
