// The questions about the text in a page's editor. The answers' shapes are the typedefs of playground/engine.js.

#include "app/editor/draft.h"
#include "app/bindings/js/page_questions.h"
#include "app/bindings/shared/options.h"
#include "app/editor/moves.h"
#include "app/editor/problems.h"
#include "app/editor/structure.h"
#include "app/engine/tabulate/game_json.h"
#include "diagnostics/catalogue.h"
#include "diagnostics/messages.h"
#include "parser/chess/fen.h"

namespace pgncheck::js {
namespace {

constexpr std::size_t most_shown_diagnostics = 500;
constexpr std::uint64_t games_beside_cursor = 10;

Json board_json(const std::optional<editor::BoardView>& view) {
  if (!view) return nullptr;
  Json captures = Json::array();
  for (const chess::Square square : view->captures) captures.push_back(square_text(square));
  return {{"fen", chess::write_fen(view->position)},
          {"captures", std::move(captures)},
          {"move", view->move},
          {"is_played", view->is_played},
          {"is_capture", view->is_capture},
          {"from", square_text(view->from)},
          {"to", square_text(view->to)}};
}

Json problems_json(const editor::Draft& draft) {
  Json diagnostics = Json::array();
  Locator locator = draft.locator();
  for (const Diagnostic* const each : problems_in(draft.analysis(), most_shown_diagnostics).shown) {
    Json& made = diagnostics.emplace_back(diagnostic_json({*each, locator, std::nullopt}, ""));
    made["explanation"] = tr(entry(each->code).summary) + " " + tr(entry(each->code).reason);
    made["repairs"] = Json::array();
    for (const editor::Offer& offer : editor::offers_for(*each))
      made["repairs"].push_back(repair_json(offer.title, offer.edits, locator));
  }
  return {{"diagnostics", std::move(diagnostics)}, {"summary", summary_json(draft.analysis().totals())}};
}

// The games around a cursor, and the board there.
Json sight_json(const editor::Draft& draft, Location cursor) {
  const editor::Analysis& analysis = draft.analysis();
  const char* const place = draft.place_of(cursor);
  const std::uint64_t current = std::max<std::uint64_t>(analysis.game_before(analysis.past(place)), 1);
  Locator locator = draft.locator();
  Json games = Json::array();
  analysis.for_each_game(current - std::min(current - 1, games_beside_cursor), current + games_beside_cursor,
                         [&](const Batch& batch, const Game& game, std::uint64_t index) {
                           Buffer text;
                           append_game_json(text << "{", batch, game, index, locator);
                           games.push_back(Json::parse(text.text()));
                         });
  return {{"games", std::move(games)}, {"current", current}, {"board", board_json(board_at(analysis, place))}};
}

// What to colour between two places.
Json marks_json(const editor::Draft& draft, Location from, Location to) {
  Locator locator = draft.locator();
  Json marks = Json::array();
  for (const editor::Highlight& each : highlights(draft.analysis(), {draft.place_of(from), draft.place_of(to)}))
    add_range(marks.emplace_back(Json{{"kind", each.kind}}), each.span, locator);
  return {{"marks", std::move(marks)}};
}

Json game_place_json(const editor::Draft& draft, std::uint64_t index) {
  Json found = Json::object();
  Locator locator = draft.locator();
  draft.analysis().for_each_game(index, index, [&](const Batch& /*batch*/, const Game& game, std::uint64_t /*index*/) {
    add_range(found["place"], Span::at(game.start), locator);
  });
  return found;
}

// What lasts from one question to the next.
struct Page {
  editor::Draft draft{ColumnUnit::utf16};
  Json labels;  // of its controls, in English, by option
};

Page& page() {
  static Page one;
  return one;
}

std::string spell_as_label(std::string_view name, std::string_view value) {
  const std::string label = page().labels.value(std::string(name), std::string(name));
  return std::string(translated(label)).append(value.empty() ? "" : ": ").append(value);
}

// Gives what the page's lists offer. A language without a translation means English.
Json configure(const Question& question) {
  page().draft.use_options(read_options_of(OptionReader(question).finish()).parse);
  page().labels = question.details.at("labels");
  spell_options(spell_as_label);
  if (const Locale* const wished = find_locale(question.details.at("language").get<std::string>())) use_locale(*wished);
  Json choices = {{"language", language_json()}};
  for (const Locale& each : locales()) choices["languages"].push_back(each.code);
  for (const Language& each : languages)
    choices["pieces"].push_back(Json::array({each.code, msg::language(&each - languages.data()).text()}));
  return choices;
}

}  // namespace

Json answer_about_draft(std::string_view what, const Question& question) {
  editor::Draft& draft = page().draft;
  const auto place = [&](const char* key) {
    return Location{question.details.at(key).at("line"), question.details.at(key).at("column")};
  };
  if (what == "configure") return configure(question);
  if (what == "edit") {
    draft.edit(place("from"), place("to"), question.text);
    return Json::object();
  }
  draft.check();
  if (what == "problems") return problems_json(draft);
  if (what == "look") return sight_json(draft, place("cursor"));
  if (what == "marks") return marks_json(draft, place("from"), place("to"));
  return game_place_json(draft, question.details.at("index"));
}

}  // namespace pgncheck::js
