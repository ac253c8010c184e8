// The API's questions, which bring their text with them.

#include "app/bindings/js/question.h"
#include "app/bindings/shared/chosen_windows.h"
#include "app/bindings/shared/collection.h"
#include "app/bindings/shared/options.h"
#include "app/bindings/shared/rewrite.h"
#include "app/engine/tabulate/chosen.h"
#include "app/engine/tabulate/game_json.h"
#include "app/engine/tabulate/moves_json.h"
#include "diagnostics/render.h"

namespace pgncheck::js {
namespace {

// Under the name that the command's report has for it.
NamedSource text_of(const Question& question) { return {"<stdin>", memory_source(std::string(question.text))}; }

api::Options finish_with_queries(OptionReader& reader) {
  std::vector<std::string> queries;
  reader.take("where", queries);
  api::Options options = reader.finish();
  options.where = std::move(queries);
  return options;
}

}  // namespace

Answer as_utf8(std::string_view bytes) {
  std::string text = to_utf8(bytes);
  const bool is_guessed = text != bytes;
  return {{{"is_guessed", is_guessed}}, std::move(text)};
}

// The games are the answer's text, as a JSON list.
Answer check(const Question& question) {
  OptionReader reader(question);
  bool needs_result = true;
  reader.take("needs_result", needs_result);
  ChosenWindows windows(text_of(question), finish_with_queries(reader));
  windows.options().pipeline.columns = ColumnUnit::utf16;
  windows.options().parse.needs_result = needs_result;
  const bool gives_moves = question.details.value("moves", false);

  Totals totals{.files = 1};
  Buffer games;
  Json diagnostics = Json::array();
  const auto add_finding = [&](const Finding& finding) {
    totals.count(finding.diagnostic);
    diagnostics.push_back(diagnostic_json(finding, windows.file()));
    std::string text;
    render(text, finding.diagnostic, "<text>", finding.locator, {});
    text.pop_back();
    diagnostics.back()["text"] = std::move(text);
  };
  while (const Window* const window = windows.next()) {
    Locator locator = window->locator();
    for (const ChosenGame& chosen : chosen_games(*window, windows.selection())) {
      games << (games.size() == 0 ? "" : ",") << R"({"file":)" << json_string(windows.file()) << ",";
      append_game_json(games, chosen.batch, chosen.game, chosen.index, locator);
      if (gives_moves) add_moves_json(games, *window, chosen.game, locator);
      totals.read += chosen.game;
      for (const Diagnostic& each : chosen.batch.diagnostics_of(chosen.game))
        add_finding({each, locator, chosen.index_for(each)});
    }
    for (const Diagnostic& each : window->batch.loose_diagnostics()) add_finding({each, locator, std::nullopt});
  }
  return {
      {{"diagnostics", std::move(diagnostics)}, {"summary", summary_json(totals)}, {"warnings", windows.warnings()}},
      std::string("[").append(games.text()).append("]")};
}

Answer fix(const Question& question) {
  OptionReader reader(question);
  api::FixOptions how;
  reader.take("unsafe", how.unsafe);
  reader.take("salvage", how.salvage);
  RewrittenText fixed = fix_text(question.text, reader.finish(), how);
  return {{{"is_faulty", fixed.has_faulty_game}, {"warnings", fixed.warnings}}, std::move(fixed.bytes)};
}

Answer format(const Question& question) {
  OptionReader reader(question);
  api::FormatOptions how;
  reader.take("width", how.width);
  reader.take("indent", how.indent);
  reader.take("strip", how.strip);
  reader.take("keep", how.keep);
  reader.take("spell", how.spell);
  reader.take("set", how.set);
  std::string renames;
  std::vector<std::string> books;
  reader.take("rename_players", renames);
  reader.take("openings", books);
  EditingTables tables;
  const auto as_file = [](const char* name, std::string_view text) {
    return WholeFile{
        name, std::string(text.substr(text.starts_with(utf8_byte_order_mark) ? utf8_byte_order_mark.size() : 0))};
  };
  if (!renames.empty()) tables.renames = as_file("rename_players", renames);
  for (const std::string& book : books) tables.openings.push_back(as_file("openings", book));
  const api::Options options = reader.finish();
  const Reading written_for =
      question.details.value("keeps_letters", false) ? read_options_of(options).parse.reading : Reading();
  const RewrittenText formatted = format_text(
      question.text, options, how, [] {}, written_for, tables);
  Answer made = as_utf8(formatted.bytes);
  made.value["is_faulty"] = formatted.has_faulty_game;
  made.value["warnings"] = formatted.warnings;
  return made;
}

Answer select(const Question& question) {
  OptionReader reader(question);
  api::SelectOptions how;
  reader.take("unique", how.unique);
  reader.take("merge", how.merge);
  reader.take("fold", how.fold);
  reader.take("sort", how.sort);
  reader.take("split", how.split);
  api::Selected chosen = select_in_text(question.text, finish_with_queries(reader), how);
  Json parts = Json::array();
  for (const auto& [path, text] : chosen.parts) {
    parts.push_back({{"path", path}, {"size", text.size()}});
    chosen.text += text;
  }
  return {{{"parts", std::move(parts)},
           {"read", chosen.read},
           {"kept", chosen.kept},
           {"notes", chosen.notes},
           {"errors", chosen.errors},
           {"warnings", chosen.warnings}},
          std::move(chosen.text)};
}

Answer players(const Question& question) {
  OptionReader reader(question);
  api::Selected found = players_in_text(question.text, finish_with_queries(reader));
  return {{{"warnings", found.warnings}}, std::move(found.text)};
}

}  // namespace pgncheck::js
