#include "tests/app/cli/lsp/editor.h"
#include "tests/support/workspace.h"

namespace pgncheck::lsp {
namespace {

int error_of(const Value& response) { return response.at("error").at("code"); }

TEST(Server, AnswersBadMessagesWithTheProtocolsErrors) {
  Editor editor("1. e4 *");
  EXPECT_EQ(error_of(editor.send("{\"id\": 1, ")), -32700);
  EXPECT_EQ(error_of(editor.send("")), -32700);
  EXPECT_EQ(error_of(editor.send("1e999")), -32700);
  for (const char* const bad : {"[]", "7", "null", "{}", R"({"id":1})", R"({"id":1,"method":2})",
                                R"({"id":{},"method":"shutdown"})", R"({"id":null,"method":"shutdown"})"})
    EXPECT_EQ(error_of(editor.send(bad)), -32600) << bad;
  EXPECT_EQ(error_of(editor.ask("initialize", Value::object())), -32600);
  EXPECT_EQ(error_of(editor.ask("textDocument/rename", Value::object())), -32601);
  EXPECT_EQ(error_of(editor.ask("$/unknown", nullptr)), -32601);
  EXPECT_EQ(error_of(editor.ask("textDocument/hover", 3)), -32602);
  EXPECT_EQ(error_of(editor.ask("textDocument/hover", {{"textDocument", {{"uri", "file:///other"}}}})), -32602);
  EXPECT_EQ(error_of(editor.ask("textDocument/hover", {{"textDocument", {{"uri", Editor::uri}}},
                                                       {"position", {{"line", -1}, {"character", 0}}}})),
            -32602);
  EXPECT_EQ(editor.send(R"({"id":"a","method":"x"})")["id"], "a");
  EXPECT_NE(editor.at("hover", 0, 3), nullptr);
}

// Each is typed into a comment, and takes that many units of UTF-16.
TEST(Server, FollowsAChangeThatIsNotWellFormedUnicode) {
  const std::pair<std::string, int> texts[] = {
      {R"(\ud83d)", 1},       {R"(\uDE00)", 1},        {R"(\ude00\ud83d)", 2}, {R"(\ud83d\ud83d\ude00)", 3},
      {R"(\ud83d\u0041)", 2}, {R"(\\ud83d\ude00)", 7}, {"\xED\xA0\xBD", 1},    {"\xE9", 1}};
  for (const auto& [text, units] : texts) {
    SCOPED_TRACE(text);
    Editor editor("1. e4 {} e5 3. d4 *");
    editor.send(R"({"method":"textDocument/didChange","params":{"textDocument":{"version":2,"uri":")" +
                std::string(Editor::uri) + R"("},"contentChanges":[{"range":)" + range(0, 7, 0, 7).dump() +
                R"(,"text":")" + text + R"("}]}})");
    EXPECT_EQ(editor.diagnostics().at(0).at("range").at("start").at("character"), 12 + units);
    editor.edit(range(0, 12 + units, 0, 13 + units), "2");
    EXPECT_THAT(editor.codes(), IsEmpty());
  }
}

TEST(Server, SurvivesDeepNesting) {
  const std::string deep = std::string(50'000, '[') + std::string(50'000, ']');
  Editor editor("*");
  EXPECT_EQ(error_of(editor.send(R"({"method":"x","id":)" + deep + "}")), -32600);
  EXPECT_EQ(error_of(editor.send(R"({"id":1,"method":"codeAction/resolve","params":{"edit":)" + deep + "}}")), -32602);
  EXPECT_EQ(editor.send(R"({"method":"workspace/didChangeConfiguration","params":{"settings":{"pgncheck":{"pieces":)" +
                        deep + "}}}}")["method"],
            "textDocument/publishDiagnostics");
}

TEST(Server, IgnoresUnknownNotificationsAndResponses) {
  Editor editor("*");
  EXPECT_EQ(editor.tell("$/cancelRequest", {{"id", 1}}), nullptr);
  EXPECT_EQ(editor.tell("no/such", nullptr), nullptr);
  EXPECT_EQ(editor.send(R"({"id":1,"result":null})"), nullptr);
}

TEST(Server, SaysWhenItCannotTakeAnEdit) {
  Editor editor("*");
  const Value said = editor.tell("textDocument/didChange", {{"textDocument", {{"uri", Editor::uri}}}});
  EXPECT_EQ(said["method"], "window/showMessage");
  EXPECT_THAT(said["params"]["message"].get<std::string>(), HasSubstr("contentChanges"));
}

TEST(Server, TakesSettingsAtTheStartAndLater) {
  const std::string text = "1. e4 e4 *\n";
  EXPECT_THAT(Editor(text).codes(), ElementsAre("illegal-move"));
  EXPECT_THAT(Editor(text, json(R"({"initializationOptions":{"pgncheck":{"legal":false}}})")).codes(), IsEmpty());
  Editor editor(text, json(R"({"initializationOptions":{"legal":false}})"));
  EXPECT_THAT(editor.codes(), IsEmpty());
  editor.configure(R"({"pedantic":true})");
  EXPECT_THAT(editor.codes(), Contains("tag-roster"));
  editor.configure(R"({"pedantic":false,"legal":true})");
  EXPECT_THAT(editor.codes(), ElementsAre("illegal-move"));
  editor.configure(R"({"legal":false,"dialect":"simple"})");
  EXPECT_THAT(editor.codes(), ElementsAre("not-core"));

  Editor german("1. Sf3 Sf6 2. Sc3 *");
  EXPECT_THAT(german.codes(), ElementsAre("foreign-pieces"));
  german.configure(R"({"pieces":"de"})");
  EXPECT_THAT(german.codes(), IsEmpty());
}

TEST(Server, NamesEachBadSettingAndTakesTheOthers) {
  Editor editor("1. e4 e4 *");
  editor.configure(R"({"legal":false,"pedantic":"yes","dialect":"odd","pieces":3,"limit":-1})");
  EXPECT_THAT(editor.codes(), IsEmpty());
  Strings messages;
  for (const Value& message : editor.received) {
    if (member(message, {"method"}) == "window/showMessage") messages.push_back(message["params"]["message"]);
  }
  EXPECT_THAT(messages, ElementsAre(HasSubstr("'pedantic' must be true or false"), HasSubstr("standard, simple"),
                                    HasSubstr("'pieces'"), HasSubstr("'limit'")));
}

const std::string start = framed(R"({"id":1,"method":"initialize","params":{}})");
const std::string open_illegal =
    framed(R"({"method":"textDocument/didOpen","params":{"textDocument":{"uri":"u","text":"1. e5 0-0 *"}}})");
const std::string shut_down = framed(R"({"id":2,"method":"shutdown"})");
const std::string leave = framed(R"({"method":"exit"})");

TEST(Program, FollowsTheLifeCycle) {
  const test::Workspace workspace;
  const test::Ran ran = workspace.run("pgncheck lsp --stdio",
                                      shut_down + open_illegal + start + shut_down + shut_down + leave + shut_down);
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.err, "");
  Framer framer;
  framer.feed(ran.out);
  std::vector<Value> codes;
  while (const auto frame = framer.next()) codes.push_back(member(json(frame->body), {"error", "code"}));
  EXPECT_EQ(Value(codes), json("[-32002, null, null, -32600]"));
  EXPECT_EQ(workspace.run("pgncheck lsp", start + leave).status, 1);
  EXPECT_EQ(workspace.run("pgncheck lsp", start + "Content-Length: 9\r\n\r\n{").status, 1);
}

TEST(Program, TakesTheCheckingOptions) {
  const test::Workspace workspace;
  const std::string input = "junk\r\n\r\n" + start + framed("{") + open_illegal;
  EXPECT_THAT(workspace.run("pgncheck lsp", input).out, HasSubstr("illegal-move"));
  const std::string out = workspace.run("pgncheck lsp --no-legal --pedantic -Wno-castling-zeros", input).out;
  EXPECT_THAT(out, HasSubstr("tag-roster"));
  EXPECT_THAT(out, Not(HasSubstr("illegal-move")));
  EXPECT_THAT(out, Not(HasSubstr("castling-zeros")));
}

}  // namespace
}  // namespace pgncheck::lsp
