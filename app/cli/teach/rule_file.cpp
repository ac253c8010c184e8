#include "app/cli/teach/rule_file.h"

#include <unistd.h>

#include "lexer/input/input.h"

namespace pgncheck {

RenderStyle style_of_faults(const Settings& settings) { return {settings.colors(STDERR_FILENO), settings.one_line}; }

std::unique_ptr<rules::RuleSet> load_rules(const std::string& path, Settings& settings, Console& console) {
  if (is_named_as_pgn(path))
    throw UsageError(tr("%1 is named as a PGN file, but a rule file is needed here", printable(path)));
  auto loaded = std::make_unique<rules::RuleSet>(NotationFile::load(path));
  console.err(loaded->file.rendered(style_of_faults(settings)));
  if (loaded->dialect) settings = settings.on_top_of({{"--dialect", std::string(dialect_name(*loaded->dialect))}});
  return loaded;
}

}  // namespace pgncheck
