// Code actions for clients that can do less.

#include "tests/app/cli/lsp/editor.h"

namespace pgncheck::lsp {
namespace {

constexpr std::string_view lacking_an_x = "1. e4 d5 2. ed5 *";

Value offers(Editor& editor) { return editor.about("codeAction", {{"range", range(0, 13, 0, 13)}}); }

TEST(Capabilities, WithoutActionLiteralsRepairsAreCommands) {
  Editor editor(lacking_an_x, json(R"({"capabilities":{"workspace":{"applyEdit":true}}})"));
  EXPECT_EQ(editor.capabilities["codeActionProvider"], true);
  const Value commands = offers(editor);
  ASSERT_THAT(commands, SizeIs(2));
  for (const Value& command : commands) {
    EXPECT_FALSE(command.contains("edit") || command.contains("kind"));
    EXPECT_TRUE(holds(editor.capabilities["executeCommandProvider"]["commands"], command["command"]));
    EXPECT_TRUE(editor.ask("workspace/executeCommand", command).contains("result"));
    const Value request = editor.received.at(editor.received.size() - 2);
    EXPECT_EQ(request["method"], "workspace/applyEdit");
    EXPECT_THAT(each(request["params"]["edit"]["changes"][Editor::uri], "newText"), ElementsAre(HasSubstr("x")));
  }
  EXPECT_EQ(editor.ask("workspace/executeCommand", {{"command", "other"}})["error"]["code"], -32602);
}

TEST(Capabilities, AClientThatCannotEditIsOfferedNoRepair) {
  Editor editor(lacking_an_x, Value::object());
  EXPECT_EQ(editor.capabilities["codeActionProvider"], false);
  EXPECT_EQ(offers(editor), Value::array());
}

TEST(Capabilities, WithoutDataSupportFixAllComesWhole) {
  Value initialize = taking_actions();
  initialize["capabilities"]["textDocument"]["codeAction"]["resolveSupport"]["properties"] = Value::array({"edit"});
  Editor editor(lacking_an_x, initialize);
  const Value action = offers(editor).back();
  EXPECT_EQ(action["kind"], "source.fixAll.pgncheck");
  EXPECT_TRUE(action.contains("edit"));
  EXPECT_FALSE(action.contains("data"));
}

}  // namespace
}  // namespace pgncheck::lsp
