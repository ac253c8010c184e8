#include "tests/app/cli/lsp/editor.h"

namespace pgncheck::lsp {
namespace {

constexpr std::string_view two_games = R"([Event "Opera"]
[White "Morphy"]
[Date "1858.??.??"]

1. e4 d5 {or
Nxe4} 2. exd5 (2. e5
c5 {on one line}
3. c3) (2. Nc3
d4) 1-0

1. d4 *
)";

Strings fold_list(std::string_view text, const Value& initialize = Value::object()) {
  Strings list;
  for (const Value& fold : Editor(text, initialize).about("foldingRange"))
    list.push_back(fold["startLine"].dump() + "-" + fold["endLine"].dump() + (fold["kind"] == "comment" ? "c" : ""));
  return list;
}

TEST(Outline, ListsGamesWithTheirCaptures) {
  const Value games =
      Editor(two_games,
             json(R"({"capabilities":{"textDocument":{"documentSymbol":{"hierarchicalDocumentSymbolSupport":true}}}})"))
          .about("documentSymbol");
  EXPECT_THAT(each(games, "name"), ElementsAre(HasSubstr("Game 1: Morphy – ?, 1-0 (White wins), 2 captures"),
                                               "Game 2: * (unfinished), 0 captures"));
  EXPECT_THAT(each(games, "detail"), ElementsAre("Opera, 1858.??.??", ""));
  EXPECT_EQ(games[0]["range"], range(0, 0, 8, 7));
  EXPECT_EQ(games[0]["selectionRange"], range(0, 0, 0, 15));
  EXPECT_EQ(games[1]["range"], range(10, 0, 10, 7));
}

TEST(Outline, IsFlatForAClientThatCannotNest) {
  EXPECT_EQ(Editor(two_games).about("documentSymbol")[1]["location"]["range"], range(10, 0, 10, 7));
  EXPECT_EQ(Editor("").about("documentSymbol"), Value::array());
}

TEST(Outline, NumbersGamesThroughALargeFile) {
  std::string text;
  for (int game = 0; game < 100; ++game) text += "1. e4 {" + std::string(1000, '.') + "} *\n";
  Editor editor(text);
  EXPECT_THAT(each(editor.about("documentSymbol"), "name").back(), HasSubstr("Game 100:"));
  EXPECT_EQ(editor.at("hover", 99, 3)["range"], range(99, 3, 99, 5));
}

TEST(Folding, CoversGamesTagsCommentsAndVariationsWithoutOverlap) {
  EXPECT_THAT(fold_list(two_games), ElementsAre("0-8", "0-2", "5-6", "7-8"));
  EXPECT_THAT(fold_list("1. e4 {a\nb\nc} (1. d4 {d\ne}) *"), ElementsAre("0-3", "0-1c", "2-3", "2-3c"));
  EXPECT_THAT(fold_list("1. e4 ; a\ne5 {b\nc\n\n"), ElementsAre("0-2", "1-2c"));
}

TEST(Folding, KeepsTheOuterFoldsWithinTheClientsLimit) {
  EXPECT_THAT(fold_list("1. e4 {a\nb} *\n1. d4\n*",
                        json(R"({"capabilities":{"textDocument":{"foldingRange":{"rangeLimit":2}}}})")),
              ElementsAre("0-1", "2-3"));
}

}  // namespace
}  // namespace pgncheck::lsp
