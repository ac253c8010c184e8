#include "tests/app/cli/lsp/editor.h"
#include "tests/support/workspace.h"

namespace pgncheck::lsp {
namespace {

TEST(ServerSettingsFile, LiesBetweenTheDefaultsAndTheEditor) {
  const test::Workspace folder;
  folder.write("my club/pgncheck.toml", "legal = false\nignore = ['castling-zeros']");
  const std::string uri = "file://" + folder.path("my%20club/new/game.pgn").string();
  Editor editor("*");
  editor.tell("textDocument/didClose", {{"textDocument", {{"uri", Editor::uri}}}});
  editor.tell("textDocument/didOpen", {{"textDocument", {{"uri", uri}, {"text", "1. 0-0 *"}}}});
  EXPECT_THAT(editor.codes(), IsEmpty());
  editor.configure(R"({"legal": true})");
  EXPECT_THAT(editor.codes(), ElementsAre("illegal-move"));
  editor.configure(R"({"legal": null})");
  EXPECT_THAT(editor.codes(), IsEmpty());

  folder.write("my club/pgncheck.toml", "legal = false");
  editor.tell("textDocument/didChange", {{"textDocument", {{"uri", uri}}}, {"contentChanges", Value::array()}});
  EXPECT_THAT(editor.codes(), ElementsAre("castling-zeros"));

  folder.write("my club/pgncheck.toml", "legel = false");
  editor.received.clear();
  for (int round = 0; round < 2; ++round) editor.tell("workspace/didChangeWatchedFiles", Value::object());
  EXPECT_THAT(editor.codes(), Contains("illegal-move"));
  ASSERT_THAT(editor.received, SizeIs(3));
  EXPECT_THAT(editor.received[0]["params"].value("message", ""), HasSubstr("unknown key 'legel'"));
}

}  // namespace
}  // namespace pgncheck::lsp
