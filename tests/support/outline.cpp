#include "tests/support/outline.h"

#include <fmt/format.h>

#include "diagnostics/catalogue.h"
#include "diagnostics/render.h"

namespace pgncheck::test {
namespace {

void append_diagnostics(std::string& out, std::span<const Diagnostic> diagnostics, Locator& locator) {
  for (const Diagnostic& diagnostic : diagnostics) {
    render(out, diagnostic, "f", locator, {});
    for (const Fix& fix : diagnostic.fixes)
      out += fmt::format("fix {}+{} '{}'\n", locator.locate(fix.span.begin).column, fix.span.size(), fix.text);
  }
}

}  // namespace

std::string game_outline(const Batch& batch, const Game& game) {
  std::string out = fmt::format("{} plies, {} captures, '{}', valid {}: {}\n", game.plies, game.captures.count,
                                outcome_text(game.outcome), game.valid, capture_text(batch.captures_of(game)));
  for (const Tag& tag : batch.tags_of(game)) out += fmt::format("[{}={}]", tag.name.text(), tag.value.text());
  for (const Diagnostic& diagnostic : batch.diagnostics_of(game))
    out += fmt::format("<{}>", entry(diagnostic.code).name);
  return out + "\n";
}

std::string outline(const Batch& batch, Locator locator) {
  std::string out;
  for (const Game& game : batch.games) {
    const Location start = locator.locate(game.start);
    out += fmt::format("{}:{} {}", start.line, start.column, game_outline(batch, game));
    append_diagnostics(out, batch.diagnostics_of(game), locator);
  }
  append_diagnostics(out, batch.loose_diagnostics(), locator);
  return out;
}

}  // namespace pgncheck::test
