#include "app/bindings/js/question.h"

#include <gmock/gmock.h>

#include "app/bindings/js/page_questions.h"
#include "diagnostics/catalogue.h"
#include "tests/support/mutations.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

js::Answer ask_js(const char* what, std::string_view text, const char* details = R"({"options": {}})") {
  js::Question question{Json::parse(details), text};
  question.details["what"] = what;
  return js::answer_for_page(question);
}

// The command's messages name flags.
Json without_messages(Json diagnostics) {
  for (Json& each : diagnostics) {
    each.erase("message");
    each.erase("text");
  }
  return diagnostics;
}

TEST(JavaScript, CheckGivesWhatTheCommandWrites) {
  std::mt19937 random(20);
  std::string pgn = "1. e4 {😀} d5 2. exd5 *\n";
  while (pgn.size() < 300'000) pgn += messy_text(random) + "\n";
  const Json wanted =
      Json::parse(Workspace().run("pgncheck --json --columns utf16 --where 'plies > 2' -Werror", pgn).out);
  const js::Answer given = ask_js("check", pgn, R"({"options": {"where": "plies > 2", "warnings": ["error"]}})");
  ASSERT_GT(wanted["diagnostics"].size(), 100U);
  EXPECT_TRUE(Json::parse(given.text) == wanted["games"]);
  EXPECT_TRUE(without_messages(given.value["diagnostics"]) == without_messages(wanted["diagnostics"]));
  EXPECT_EQ(given.value["summary"], wanted["summary"]);
  for (const Json& each : given.value["diagnostics"])
    ASSERT_THAT(each["text"].get<std::string>(),
                testing::StartsWith("<text>:" + each["line"].dump() + ":" + each["column"].dump() + ": "));
}

TEST(JavaScript, KeepsACollectionInMemory) {
  const std::string early = "[Round \"9\"]\n[White \"Tal\"]\n\n1. e4 *\n\n";
  const std::string late = "[Round \"10\"]\n[White \"Tal, M\"]\n\n1. d4 *\n\n";
  const std::string pgn = late + early + early;
  const js::Answer parts = js::select({Json::parse(R"({"options": {"unique": true, "split": "r{Round}"}})"), pgn});
  EXPECT_EQ(parts.text, late + early);
  EXPECT_EQ(parts.value["parts"][1], (Json{{"path", "r9"}, {"size", early.size()}}));
  EXPECT_EQ(js::select({Json::parse(R"({"options": {"sort": "Round"}})"), pgn}).text, early + early + late);
  Json details =
      Json::parse(R"({"what": "format", "options": {"set": "Round=", "openings": "eco\tname\tpgn\nB00\tx\te4"}})");
  details["options"]["rename_players"] = js::players({Json::object(), pgn}).text;
  EXPECT_THAT(js::answer({details, early}).text,
              HasSubstr("[Round \"?\"]\n[White \"Tal, M\"]\n[Black \"?\"]\n[Result \"*\"]\n[ECO \"B00\"]"));
}

TEST(JavaScript, ABadOptionIsNamed) {
  const std::pair<const char*, const char*> refusals[] = {
      {R"({"options": {"legl": true}})", "unknown option 'legl'; the options are width, "},
      {R"({"options": {"legal": "no"}})", "legal takes true or false, not \"no\""},
      {R"({"options": {"width": -1}})", "width takes a whole number, not -1"},
      {R"({"options": {"width": 4294967296}})", "width takes a whole number"},
      {R"({"options": {"strip": [1]}})", "strip takes a string or a list of strings, not [1]"},
      {R"({"options": {"lang": "xx"}})", "lang takes one of en, es, not 'xx'"},
      {R"({"options": {"pieces": "xx"}})", "pieces takes one of en, "},
      {R"({"options": {"where": "plies > 1"}})", "unknown option 'where'"}};
  for (const auto& refusal : refusals) {
    EXPECT_THAT([&] { ask_js("format", "*", refusal.first); },
                ThrowsMessage<std::invalid_argument>(HasSubstr(refusal.second)));
  }
}

TEST(JavaScript, APageIsToldOfItsOwnControls) {
  ask_js("configure", "", R"({"options": {}, "language": "fr", "labels": {"pieces": "Piece letters"}})");
  const char* const whole = R"({"from": {"line": 1, "column": 1}, "to": {"line": 99, "column": 1}})";
  ask_js("edit", "1. e4 e5 2. Sf3 Sc6 3. Lb5 *", whole);
  EXPECT_THAT(ask_js("problems", "", "{}").value["diagnostics"][0]["message"].get<std::string>(),
              HasSubstr("'Piece letters: de' reads"));
  for (const Entry& about : catalogue())
    EXPECT_THAT(tr(about.summary) + tr(about.reason),
                AllOf(Not(testing::ContainsRegex("--[a-z]")), Not(HasSubstr("%["))));
}

}  // namespace
}  // namespace pgncheck::test
