#include "diagnostics/catalogue.h"
#include "diagnostics/unicode.h"
#include "tests/app/cli/lsp/editor.h"

namespace pgncheck::lsp {
namespace {

std::pair<int, int> line_and_column(const Value& position) { return {position["line"], position["character"]}; }

bool lies_within(const Value& inner, const Value& outer) {
  const std::array ends = {line_and_column(outer["start"]), line_and_column(inner["start"]),
                           line_and_column(inner["end"]), line_and_column(outer["end"])};
  return std::is_sorted(ends.begin(), ends.end());
}

// Editors refuse a whole answer for one range that is out of place.
TEST(FaultyText, GetsSoundAnswersForEveryKindOfFault) {
  const Value initialize = json(R"({"initializationOptions":{"pedantic":true},
      "capabilities":{"textDocument":{"documentSymbol":{"hierarchicalDocumentSymbolSupport":true}}}})");
  for (const Entry& about : catalogue()) {
    SCOPED_TRACE(about.name);
    const std::string text = to_utf8(about.example);
    const Value whole = range(0, 0, static_cast<int>(std::count(text.begin(), text.end(), '\n')), 9999);
    Editor editor(text, initialize);
    for (const Value& game : editor.about("documentSymbol"))
      EXPECT_TRUE(lies_within(game["selectionRange"], game["range"]) && lies_within(game["range"], whole));
    for (const Value& fold : editor.about("foldingRange")) EXPECT_LT(fold["startLine"], fold["endLine"]);
    for (const Value& action : editor.about("codeAction", {{"range", whole}})) {
      Value rest = whole;
      for (const Value& edit : action["edit"]["changes"][Editor::uri]) {
        EXPECT_TRUE(lies_within(edit["range"], rest)) << action;
        rest["start"] = edit["range"]["end"];
      }
    }
    for (const Value& diagnostic : editor.diagnostics()) {
      EXPECT_TRUE(lies_within(diagnostic["range"], whole));
      const Value hover = editor.about("hover", {{"position", diagnostic["range"]["start"]}});
      EXPECT_TRUE(hover.is_null() || lies_within(hover["range"], whole));
    }
  }
}

}  // namespace
}  // namespace pgncheck::lsp
