#include "app/bindings/js/question.h"

#include "app/bindings/js/draft.h"
#include "app/bindings/shared/options.h"
#include "diagnostics/messages.h"

namespace pgncheck::js {
namespace {

// What lasts from one question to the next.
struct Page {
  editor::Draft draft{ColumnUnit::utf16};
  Json labels;  // of its controls, in English, by option; null unless a page has asked
};

Page& page() {
  static Page one;
  return one;
}

std::string spell_for_script_or_page(std::string_view name, std::string_view value) {
  if (page().labels.is_null()) return CallSyntax{"", ": ", "true"}.spell(name, value);
  const std::string label = page().labels.value(std::string(name), std::string(name));
  return std::string(translated(label)).append(value.empty() ? "" : ": ").append(value);
}

// Gives what the page's lists offer. A language without a translation means English.
Json configure(const Question& question) {
  page().draft.use_options(read_options_of(OptionReader(question).finish()).parse);
  page().labels = question.details.at("labels");
  if (const Locale* const wished = find_locale(question.details.at("language").get<std::string>())) use_locale(*wished);
  Json choices = {{"language", language_json()}};
  for (const Locale& each : locales()) choices["languages"].push_back(each.code);
  for (const Language& each : languages)
    choices["pieces"].push_back(Json::array({each.code, msg::language(&each - languages.data()).text()}));
  return choices;
}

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

}  // namespace

Answer answer(const Question& question) {
  constexpr std::pair<std::string_view, Answer (*)(const Question&)> about_own_text[] = {
      {"check", check},           {"fix", fix},
      {"format", format},         {"decode", decode},
      {"trace_page", trace_page}, {"trace_events", trace_events}};
  spell_options(spell_for_script_or_page);
  // A refused option is explained in English, unless `lang` has been read.
  if (question.details.contains("options")) use_locale(locales().front());
  const std::string what = question.details.at("what");
  for (const auto& [name, give] : about_own_text) {
    if (name == what) return give(question);
  }
  return {answer_about_draft(what, question)};
}

}  // namespace pgncheck::js
