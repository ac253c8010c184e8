#include "app/editor/edits.h"

#include <random>

#include "app/engine/fix/repair.h"
#include "app/engine/fmt/format.h"
#include "tests/app/cli/lsp/editor.h"
#include "tests/support/workspace.h"

namespace pgncheck::lsp {
namespace {

std::string after_edits(std::string_view text, const Value& edits) {
  editor::Draft draft(ColumnUnit::utf16);
  draft.replace(0, 0, text);
  for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
    draft.edit(position_member((*edit)["range"], "start"), position_member((*edit)["range"], "end"),
               text_member(*edit, "newText"));
  }
  return std::string(draft.text());
}

Value actions_at(Editor& editor, const Value& where, std::string_view context = "{}") {
  return editor.about("codeAction", {{"range", where}, {"context", json(context)}});
}

constexpr std::string_view sloppy = "{😀} 1. e4 d5 2. ed5 Qd5 4. Nc3 *\r\n\r\n1. e4 f5 2. Qh5 *\r\n";

TEST(QuickFix, OffersEachRepairAtTheFaultAndAtTheSlip) {
  constexpr std::string_view miscopied = "1. e4 d5 2. exd5 Qxd6 3. Nc3 Qe5+ *";
  Editor editor(miscopied);
  const Value actions = actions_at(editor, range(0, 18, 0, 18), R"({"only":["quickfix"]})");
  ASSERT_THAT(each(actions, "title"), ElementsAre("2... Qxd6 may be Qxd5", "2... Qxd6 may be Qd6"));
  EXPECT_THAT(after_edits(miscopied, actions[1]["edit"]["changes"][Editor::uri]), HasSubstr("exd5 Qd6 3."));
  Editor earlier("1. d4 d5 2. Nf3 Nf6 3. Nfd2 e6 4. Ne5 *");
  for (const int column : {24, 35})
    EXPECT_EQ(actions_at(earlier, range(0, column, 0, column))[0]["title"], "3. Nfd2 may be Nbd2");
}

TEST(QuickFix, RepairsWhatIsUnderTheCursor) {
  Editor editor(sloppy);
  const Value actions = actions_at(editor, range(0, 18, 0, 18), R"({"only":["quickfix"]})");
  ASSERT_THAT(each(actions, "title"), ElementsAre("Replace 'ed5' with 'exd5'"));
  EXPECT_EQ(actions[0]["isPreferred"], true);
  EXPECT_EQ(actions[0]["diagnostics"][0], editor.diagnostics()[0]);
  EXPECT_THAT(after_edits(sloppy, actions[0]["edit"]["changes"][Editor::uri]), HasSubstr("2. exd5 Qd5"));
  EXPECT_EQ(editor.ask("codeAction/resolve", actions[0])["result"], actions[0]);
  EXPECT_EQ(actions_at(editor, range(0, 25, 0, 25))[0]["isPreferred"], false);
  EXPECT_THAT(actions_at(editor, range(0, 0, 0, 1), R"({"only":["quickfix"]})"), IsEmpty());
}

TEST(QuickFix, MakesAllPartsOfARepair) {
  const std::string text = "1. e4 a fine move e5 *";
  Editor editor(text);
  const Value action = actions_at(editor, range(0, 8, 0, 8))[0];
  EXPECT_EQ(action["title"], "Insert '{' and insert '}'");
  EXPECT_EQ(after_edits(text, action["edit"]["changes"][Editor::uri]), "1. e4 {a fine move} e5 *");
}

TEST(FixAll, DoesWhatFixDoes) {
  Editor editor(sloppy);
  const Value actions = actions_at(editor, range(0, 0, 0, 0), R"({"only":["source.fixAll"]})");
  ASSERT_THAT(each(actions, "kind"), ElementsAre("source.fixAll.pgncheck"));
  const Value edits = actions[0]["edit"]["changes"][Editor::uri];
  EXPECT_EQ(after_edits(sloppy, edits), repaired(sloppy, {.legal = true}));
  EXPECT_EQ(edits.back(), (Value{{"range", range(2, 15, 2, 15)}, {"newText", "+"}}));
  EXPECT_THAT(actions_at(editor, range(0, 0, 0, 0), R"({"only":["source.fix"]})"), IsEmpty());
  EXPECT_THAT(actions_at(editor, range(0, 0, 0, 0), R"({"triggerKind":2})"), IsEmpty());
}

TEST(FixAll, WaitsUntilItIsChosenWhereTheClientAllows) {
  Editor editor(sloppy, json(R"({"capabilities":{"workspace":{"workspaceEdit":{"documentChanges":true}},
      "textDocument":{"codeAction":{"codeActionLiteralSupport":{},"dataSupport":true,
      "resolveSupport":{"properties":["edit"]}}}}})"));
  const Value offer = actions_at(editor, range(0, 0, 0, 0))[0];
  EXPECT_FALSE(offer.contains("edit"));
  const Value change = editor.ask("codeAction/resolve", offer)["result"]["edit"]["documentChanges"][0];
  EXPECT_EQ(change["textDocument"], (Value{{"uri", Editor::uri}, {"version", 1}}));
  EXPECT_EQ(after_edits(sloppy, change["edits"]), repaired(sloppy, {.legal = true}));
}

TEST(FixAll, RenumbersAGameThatReplays) {
  const std::string text = "1. e4 e5 7. Nf3 Nc6 3. Bb5 *";
  Editor editor(text);
  const Value edits = actions_at(editor, range(0, 0, 0, 0)).at(0)["edit"]["changes"][Editor::uri];
  EXPECT_EQ(after_edits(text, edits), "1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
}

TEST(FixAll, IsNotOfferedForASoundFile) {
  Editor editor("1. e4 *");
  EXPECT_EQ(actions_at(editor, range(0, 0, 0, 7)), Value::array());
}

TEST(Formatting, DoesWhatFmtDoes) {
  Strings texts = {"", "\uFEFF1.e4  {é😀}\r\ne5 *\r\n1. d4\rd5 *", std::string(sloppy), "no game"};
  for (const char* const name : {"club", "core", "opera"})
    texts.push_back(test::read_file(test::source_path("data/examples/" + std::string(name) + ".pgn")));
  for (const std::string& text : texts)
    EXPECT_EQ(after_edits(text, Editor(text).about("formatting")),
              formatted(text, {.legal = true}, {.crlf = text.find("\r\n") != std::string::npos}));
}

TEST(Formatting, KeepsCrlfSoThatAFormattedFileGetsNoEdit) {
  const std::string tidy = with_crlf(formatted("1. e4 e5 *\n1. d4 *", {}));
  EXPECT_THAT(tidy, testing::EndsWith("]\r\n\r\n1. d4 *\r\n\r\n"));
  EXPECT_EQ(Editor(tidy).about("formatting"), Value::array());
}

TEST(Formatting, KeepsThePieceLettersOfTheSettings) {
  const std::string text = "1.Cf3 d5 2.Tg1 Rd7 *\n";
  Editor editor(text);
  editor.configure(R"({"pieces": "es"})");
  EXPECT_THAT(after_edits(text, editor.about("formatting")), HasSubstr("1. Cf3 d5 2. Tg1 Rd7 *"));
}

TEST(Formatting, TouchesOnlyWhatChanges) {
  const std::string tidy = formatted("1. e4 e5 2. Nf3 Nc6 *\n1. d4 d5 2. c4 e6 *", {});
  EXPECT_EQ(Editor(tidy).about("formatting"), Value::array());
  const Value edits = Editor(std::string(tidy).erase(tidy.find(" Nf3"), 1)).about("formatting");
  ASSERT_THAT(each(edits, "newText"), ElementsAre(" "));
  EXPECT_EQ(edits[0]["range"]["start"], edits[0]["range"]["end"]);
}

TEST(Edits, LeadFromAnyTextToAnyOther) {
  const Strings parts = {"e4 ", "é", "è", "😀", "😁", "\r", "\n", "\r\n", "[Event "};
  std::mt19937 random(6);
  for (int round = 0; round < 300; ++round) {
    std::string from;
    std::string to;
    for (std::size_t left = random() % 40; left > 0; --left) {
      const std::string& part = parts[random() % parts.size()];
      if (random() % 6 != 0) from += part;
      if (random() % 6 != 0) to += part;
    }
    const Text text(from);
    Locator locator = text.locator(ColumnUnit::utf16);
    const std::size_t most = 1 + random() % 8;
    Value edits = Value::array();
    for (const editor::Edit& edit : fewer_edits(editor::edits_between({text.begin(), text.size()}, to), most)) {
      EXPECT_EQ(to_utf8(edit.text), edit.text);
      edits.push_back(edit_json(edit.span, edit.text, locator));
    }
    EXPECT_LE(edits.size(), most);
    ASSERT_EQ(after_edits(from, edits), to);
  }
}

}  // namespace
}  // namespace pgncheck::lsp
