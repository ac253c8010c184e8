#include "tests/app/cli/lsp/editor.h"

namespace pgncheck::lsp {
namespace {

Value offering(const Value& encodings) { return {{"capabilities", {{"general", {{"positionEncodings", encodings}}}}}}; }

TEST(Diagnostics, ComeWithTheirNotes) {
  const Editor editor("1. e4 e5\n3. Nc3 0-0 *",
                      json(R"({"capabilities":{"textDocument":{"publishDiagnostics":{"relatedInformation":true}}},
               "initializationOptions":{"legal":false}})"));
  const Value error = editor.diagnostics()[0];
  EXPECT_EQ(error["code"], "move-number");
  EXPECT_EQ(error["message"], "expected move 2, found move 3");
  EXPECT_EQ(error["severity"], 1);
  EXPECT_EQ(error["range"], range(1, 0, 1, 2));
  EXPECT_EQ(error["relatedInformation"][0]["location"], (Value{{"uri", Editor::uri}, {"range", range(0, 0, 0, 2)}}));
  EXPECT_EQ(editor.diagnostics()[1]["severity"], 2);
}

TEST(Diagnostics, HoldTheirNotesForAClientThatShowsNone) {
  EXPECT_THAT(each(Editor("1. e4 e5\n3. Nc3 *").diagnostics(), "message"),
              ElementsAre(HasSubstr("\nnote (line 1): move 1 is here")));
}

TEST(Diagnostics, FollowEditsAndEndWithTheDocument) {
  Editor editor("1. e4 e5 *");
  EXPECT_EQ(editor.diagnostics(), Value::array());
  editor.edit(range(0, 9, 0, 9), "3. Nf3\n");
  EXPECT_THAT(editor.codes(), ElementsAre("move-number"));
  EXPECT_EQ(editor.received.back()["params"]["version"], 2);
  editor.change({{{"range", range(0, 9, 0, 10)}, {"text", "2"}}, {{"range", range(1, 0, 9, 9)}, {"text", "Nc6"}}});
  EXPECT_THAT(editor.codes(), ElementsAre("missing-result"));
  editor.change(Value::array({{{"text", ""}}}));
  EXPECT_THAT(editor.codes(), ElementsAre("empty-file"));
  editor.tell("textDocument/didClose", {{"textDocument", {{"uri", Editor::uri}}}});
  EXPECT_EQ(editor.diagnostics(), Value::array());
}

TEST(Diagnostics, CountColumnsInTheAgreedUnit) {
  const std::tuple<Value, const char*, int> cases[] = {{nullptr, "utf-16", 8},
                                                       {Value::array({"utf-7"}), "utf-16", 8},
                                                       {Value::array({"utf-8", "utf-16"}), "utf-8", 15},
                                                       {Value::array({"utf-7", "utf-32"}), "utf-32", 7}};
  for (const auto& [offered, agreed, column] : cases) {
    Editor editor("\uFEFF{é♞😀} 2. e4 *", offering(offered));
    EXPECT_EQ(editor.capabilities["positionEncoding"], agreed);
    EXPECT_EQ(editor.diagnostics()[0]["range"], range(0, column, 0, column + 2));
    editor.edit(range(0, column, 0, column + 1), "1");
    EXPECT_THAT(editor.codes(), IsEmpty());
    EXPECT_EQ(editor.at("hover", 0, column + 3)["range"], range(0, column + 3, 0, column + 5));
  }
}

TEST(Diagnostics, CountEveryKindOfLineEnd) {
  Editor editor("1. e4\re5\r\n2. Nf3\n\rNc6 4. Bb5 *");
  EXPECT_EQ(editor.diagnostics()[0]["range"], range(4, 4, 4, 6));
  editor.edit(range(1, 0, 1, 99), "\ne5");
  EXPECT_EQ(editor.diagnostics()[0]["range"], range(4, 4, 4, 6));
  editor.edit(range(4, 4, 4, 5), "3");
  EXPECT_THAT(editor.codes(), IsEmpty());
}

TEST(Diagnostics, PastTheLimitAreErrorsAndThoseNearTheEdit) {
  std::string text = "2. e4 *\n";
  for (int game = 0; game < 20; ++game) text += "1. e2-e4 *\n";
  Editor editor(text, json(R"({"initializationOptions":{"limit":3}})"));
  editor.edit(range(12, 0, 12, 0), " ");
  std::vector<int> lines;
  for (const Value& shown : editor.diagnostics()) lines.push_back(shown["range"]["start"]["line"]);
  EXPECT_THAT(lines, ElementsAre(0, 0, 11, 12));
  EXPECT_THAT(each(editor.diagnostics(), "message")[0], HasSubstr("18 warnings"));
  editor.configure(R"({"limit":0})");
  EXPECT_THAT(editor.diagnostics(), SizeIs(21));
}

TEST(Diagnostics, ALimitIsTakenBackByNull) {
  Editor editor("2. e4 *\n2. e4 *\n2. e4 *\n", json(R"({"initializationOptions":{"limit":1}})"));
  EXPECT_THAT(editor.codes(), ElementsAre("", "move-number"));
  editor.configure(R"({"limit":null})");
  EXPECT_THAT(editor.codes(), ElementsAre("move-number", "move-number", "move-number"));
}

}  // namespace
}  // namespace pgncheck::lsp
