#include "app/bindings/shared/rewrite.h"

#include "app/bindings/shared/messages.h"
#include "app/bindings/shared/options.h"
#include "app/engine/fix/repair.h"
#include "app/engine/fmt/format.h"

namespace pgncheck {
namespace {

RewrittenText rewritten_with(std::string_view text, const api::Options& options, const RewriteOptions& how,
                             const Pause& pause) {
  if (!options.where.empty() || !options.game.empty() || !options.position.empty())
    throw Refusal(msg::rewriting_takes_no_conditions());
  try {
    return rewrite_text(text, read_options_of(options), how, pause);
  } catch (const Failure& failure) {
    throw api::Error(failure.what());
  }
}

void read_edits(TagEdits& edits, const api::FormatOptions& how, const std::string& encoding,
                const EditingTables& tables) {
  for (const std::string& text : how.set) edits.set(text);
  if (tables.renames) edits.rename_players(*tables.renames);
  for (const WholeFile& book : tables.openings) edits.add_openings(book);
  try {
    if (!how.rename_players.empty()) edits.rename_players(read_whole_file(how.rename_players.string(), encoding));
    for (const std::filesystem::path& path : how.openings) edits.add_openings_at(path.string());
  } catch (const Failure& failure) {
    throw api::Error(failure.what());
  }
}

}  // namespace

RewrittenText fix_text(std::string_view text, const api::Options& options, const api::FixOptions& how,
                       const Pause& pause) {
  const auto make_repairer = [&](const std::string& /*name*/, const ReadOptions& reading) {
    return std::make_unique<Repairer>(reading.parse, RepairOptions{.unsafe = how.unsafe, .salvage = how.salvage});
  };
  api::Options implied = options;
  implied.legal |= how.salvage;
  return rewritten_with(text, implied, {.make_rewriter = make_repairer}, pause);
}

RewrittenText format_text(std::string_view text, const api::Options& options, const api::FormatOptions& how,
                          const Pause& pause, const Reading& written_for, const EditingTables& tables) {
  TagEdits edits;
  read_edits(edits, how, options.encoding, tables);
  FormatOptions layout{.width = how.width, .indent = how.indent, .written_for = written_for, .edits = &edits};
  if (!how.spell.empty()) layout.spell(how.spell);
  for (const std::string& part : how.strip) layout.strip(part);
  for (const std::string& part : how.keep) layout.keep(part);
  const auto make_formatter = [&](const std::string& /*name*/, const ReadOptions& reading) {
    return std::make_unique<Formatter>(reading.parse, layout);
  };
  api::Options implied = options;
  implied.legal |= names_origins(layout.notation);
  RewrittenText made = rewritten_with(text, implied, {.make_rewriter = make_formatter, .makes_utf8 = true}, pause);
  for (const Message& warning : edits.warnings()) made.warnings.push_back(warning.text());
  return made;
}

}  // namespace pgncheck
