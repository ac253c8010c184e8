// The questions about the text in a page's editor. The answers' shapes are the typedefs of playground/engine.js.

#include "app/editor/draft.h"
#include "app/bindings/js/games_list.h"
#include "app/bindings/js/page_questions.h"
#include "app/bindings/shared/options.h"
#include "app/editor/moves.h"
#include "app/editor/problems.h"
#include "app/editor/structure.h"
#include "app/teach/grammar/print.h"
#include "diagnostics/catalogue.h"
#include "diagnostics/messages.h"
#include "parser/chess/explain.h"
#include "parser/chess/fen.h"

namespace pgncheck::js {
namespace {

constexpr std::size_t most_shown_diagnostics = 500;

Json board_json(const std::optional<editor::BoardView>& view, Locator locator) {
  if (!view) return nullptr;
  Json board = {{"fen", chess::write_fen(view->position)},
                {"before", chess::write_fen(view->before)},
                {"captures", Json::array()},
                {"move", view->move},
                {"is_played", view->is_played},
                {"is_capture", view->is_capture},
                {"from", square_text(view->from)},
                {"to", square_text(view->to)}};
  for (const chess::Square square : view->captures) board["captures"].push_back(square_text(square));
  if (!view->move.empty()) add_range(board["range"], view->span, locator);
  if (view->position.outcome() != Outcome::missing)
    board["ending"] = chess::ending_in_words(view->position, view->position.ending(1)).text();
  return board;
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

// The game at a cursor, and the board there.
Json sight_json(const editor::Draft& draft, Location cursor) {
  const editor::Analysis& analysis = draft.analysis();
  const char* const place = draft.place_of(cursor);
  return {{"current", std::max<std::uint64_t>(analysis.game_before(analysis.past(place)), 1)},
          {"board", board_json(board_at(analysis, place), draft.locator())}};
}

// The move that the edits of a repair propose.
Json proposal_json(const editor::Draft& draft, const Json& edits) {
  std::vector<Fix> fixes;
  for (const Json& edit : edits) {
    const Span span{draft.place_of({edit.at("line"), edit.at("column")}),
                    draft.place_of({edit.at("end_line"), edit.at("end_column")})};
    fixes.push_back({span, edit.at("text"), false});
  }
  if (fixes.empty()) return {{"board", nullptr}};
  return {{"board", board_json(board_after_fixes(draft.analysis(), fixes), draft.locator())}};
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
  GamesList games;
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

// Each of these English texts in all languages.
Json in_all_languages(const Json& texts) {
  Json all = Json::object();
  for (const std::string& text : texts.get<std::vector<std::string>>()) {
    Json& versions = all[text] = Json::array({text});
    for (const Locale& locale : locales()) {
      const auto found = std::ranges::find(locale.messages, text, &Translation::english);
      if (found != locale.messages.end()) versions.push_back(found->forms.front());
    }
  }
  return all;
}

// Gives what the page's lists offer. A language without a translation means English.
Json configure(const Question& question) {
  page().draft.use_options(read_options_of(OptionReader(question).finish()).parse);
  page().games.forget();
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
  if (what == "translations") return {{"all", in_all_languages(question.details.at("texts"))}};
  if (what == "grammar") return Json::parse(grammar_json(grammar_of(draft.analysis().options().reading.dialect), {}));
  if (what == "edit") {
    page().games.forget();
    draft.edit(place("from"), place("to"), question.text);
    return Json::object();
  }
  draft.check();
  if (what == "problems") return problems_json(draft);
  if (what == "look") return sight_json(draft, place("cursor"));
  if (what == "proposal") return proposal_json(draft, question.details.at("edits"));
  if (what == "games") return page().games.rows(draft, question.details);
  if (what == "marks") return marks_json(draft, place("from"), place("to"));
  return game_place_json(draft, question.details.at("index"));
}

}  // namespace pgncheck::js
