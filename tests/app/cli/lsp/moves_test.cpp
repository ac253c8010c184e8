#include "tests/app/cli/lsp/editor.h"

namespace pgncheck::lsp {
namespace {

// The cursor is at the "|" of an ASCII text. Diagnostics do not replay the moves.
Value at_cursor(const std::string& feature, std::string text, Value options = Value::object()) {
  const std::size_t cursor = text.find('|');
  const std::string before = text.substr(0, cursor);
  options["legal"] = false;
  return Editor(text.erase(cursor, 1), {{"initializationOptions", options}})
      .at(feature, static_cast<int>(std::count(before.begin(), before.end(), '\n')),
          static_cast<int>(cursor - (before.rfind('\n') + 1)));
}

std::string hover_text(const std::string& text) {
  const Value hover = at_cursor("hover", text);
  return hover.is_null() ? "" : hover["contents"]["value"];
}

Strings completions(const std::string& text, const Value& options = Value::object()) {
  Strings inserted;
  for (const Value& item : at_cursor("completion", text, options)) inserted.push_back(item["textEdit"]["newText"]);
  return inserted;
}

TEST(Hover, ShowsTheBoardAfterTheMove) {
  const std::string text = hover_text("1. e4 |e5 2. Nf3 *");
  EXPECT_THAT(text, HasSubstr("After 1... e5: White to move"));
  EXPECT_THAT(text, HasSubstr("P P P P . P P P"));
  EXPECT_THAT(text, HasSubstr("FEN: rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq e6 0 2"));
  EXPECT_THAT(hover_text("1. f3 e5 2. g4 Qh4|# 0-1"), HasSubstr("After 2... Qh4#: White is mated"));
}

TEST(Hover, WorksInVariationsLaterGamesAndUnfinishedOnes) {
  EXPECT_THAT(hover_text("1. e4 e5 (1... c5 (1... |d5"), HasSubstr("rnbqkbnr/ppp1pppp/8/3p4/4P3/"));
  EXPECT_THAT(hover_text("1. e4 (1. d4) e|5"), HasSubstr("/4p3/4P3/"));
  EXPECT_THAT(hover_text("1. e4 *\n[FEN \"7k/8/8/8/8/8/8/K7 b - - 0 9\"]\n9... |Kg8"), HasSubstr("6k1/8/"));
}

TEST(Hover, SaysWhenAMoveCannotBePlayed) {
  EXPECT_THAT(hover_text("1. e4 |e4 *"), HasSubstr("Before 1... e4, which cannot be played"));
  EXPECT_THAT(hover_text("1. e4 e4 2. |d4 *"), testing::AllOf(HasSubstr("no board"), Not(HasSubstr("FEN"))));
}

TEST(Hover, IsOnlyForMoves) {
  for (const char* const text : {"|1. e4 *", "1. e4| *", "1. e4 {|e5} *", "[A \"|e4\"] *", "|", "1. e4 *|"})
    EXPECT_EQ(hover_text(text), "") << text;
}

TEST(Hover, IsMarkdownWhereThatIsShown) {
  Editor editor("1. e4 *", json(R"({"capabilities":{"textDocument":{"hover":{"contentFormat":["markdown"]}}}})"));
  const Value contents = editor.at("hover", 0, 3)["contents"];
  EXPECT_EQ(contents["kind"], "markdown");
  EXPECT_THAT(contents["value"].get<std::string>(), HasSubstr("```text\n"));
}

TEST(Hover, IsOfTheFirstKindThatTheClientLists) {
  const std::pair<Strings, std::string> cases[] = {{{"plaintext", "markdown"}, "plaintext"},
                                                   {{"markdown", "plaintext"}, "markdown"},
                                                   {{"html", "markdown"}, "markdown"}};
  for (const auto& [kinds, chosen] : cases) {
    Value initialize;
    initialize["capabilities"]["textDocument"]["hover"]["contentFormat"] = kinds;
    EXPECT_EQ(Editor("1. e4 *", initialize).at("hover", 0, 3)["contents"]["kind"], chosen);
  }
}

TEST(Completion, OffersJustTheLegalMoves) {
  EXPECT_THAT(completions("1. |"), SizeIs(20));
  EXPECT_THAT(completions("1. e4 f5 2. Qh5+ |"), ElementsAre("g6"));
  EXPECT_THAT(completions("1. e4 f5 2. Qh5+ | 3. Qxg6+ *\n1. d4 *"), ElementsAre("g6"));
  EXPECT_THAT(completions("1. f3 e5 2. g4 Q|"), Contains("Qh4#"));
  EXPECT_THAT(completions("1. f3 e5 2. g4 Qh4# 3. |"), IsEmpty());
  EXPECT_THAT(completions("1. d4 *\n\n[FEN \"k7/7P/8/8/8/8/8/K7 w - - 0 5\"]\n\n5. h8=|"), Contains("h8=Q+"));
  EXPECT_THAT(completions("1. Sf3 S|", {{"pieces", "de"}}), Contains("Sc6"));
  EXPECT_THAT(completions("1. Nf3 N|", {{"dialect", "simple"}}), Contains("Nc6"));
}

TEST(Completion, ReplacesWhatWasTyped) {
  EXPECT_EQ(at_cursor("completion", "1.Nf| *")[0]["textEdit"]["range"], range(0, 2, 0, 4));
}

TEST(Completion, AddsANumberThatIsDue) {
  EXPECT_THAT(completions("|"), Contains("1. e4"));
  EXPECT_THAT(completions("[Event \"x\"]\n\n|"), Contains("1. e4"));
  EXPECT_THAT(completions("1. d4 *\n\n|"), Contains("1. e4"));
  EXPECT_THAT(completions("1. e4 e5 N|"), Contains("2. Nf3"));
  EXPECT_THAT(completions("1. e4 e5 2. {so} |"), Contains("Nf3"));
  EXPECT_THAT(completions("e4 e5 Nf3 Nc6 B|"), Contains("Bb5"));
}

TEST(Completion, WorksInVariations) {
  EXPECT_THAT(completions("1. e4 e5 (|"), Contains("1... c5"));
  EXPECT_THAT(completions("1. e4 e5 (|) 2. Nf3 *"), Contains("1... c5"));
  EXPECT_THAT(completions("1. e4 e5 (1... d5 2. ex|) 2. Nf3 *"), Contains("exd5"));
  EXPECT_THAT(completions("1. e4 e5 (1... d5 2. |"), Contains("exd5"));
  EXPECT_THAT(completions("1. e4 e5 (1... d5 2. exd5 (2. |"), Contains("e5"));
  EXPECT_THAT(completions("1. e4 e5 (1... d5 2. exd5 Q|"), Contains("Qxd5"));
  EXPECT_THAT(completions("1. e4 e5 (1... d5 |) *"), Contains("2. exd5"));
  EXPECT_THAT(completions("1. e4 e5 (1... d5) 2. |"), testing::AllOf(Contains("Nf3"), Not(Contains("exd5"))));
}

TEST(Completion, OffersNothingWhereNoMoveCanStand) {
  for (const char* const text :
       {"1. e4 {see |} *", "1. e4 {see 1... N|", "1. e4 ; N|\n*", "[Event \"N|\"]\n*", "[A \"b\"]\n|\n[C \"d\"]\n*",
        "%N|\n*", "1. e4 e5 2|", "1. e4 1-|", "1. e5 |", "1. e4 (as N| said) *"})
    EXPECT_THAT(completions(text), IsEmpty()) << text;
}

}  // namespace
}  // namespace pgncheck::lsp
