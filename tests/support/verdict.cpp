#include "tests/support/verdict.h"

#include <fmt/format.h>

#include "diagnostics/catalogue.h"
#include "parser/parse.h"

namespace pgncheck::test {

std::string verdict(std::string_view pgn, const ParseOptions& options) {
  const Text text(pgn);
  const Batch batch = parse(text, options);
  std::string words;
  for (const Game& game : batch.games) {
    words += fmt::format("{}{}/{} {}", words.empty() ? "" : ", ", game.plies, game.captures.count,
                         game.outcome == Outcome::missing ? "none" : outcome_text(game.outcome));
  }
  Locator locator = text.locator();
  for (const Diagnostic& diagnostic : batch.diagnostics) {
    const Location where = locator.locate(diagnostic.span.begin);
    words += fmt::format("; {}@{}:{}", entry(diagnostic.code).name, where.line, where.column);
  }
  return words;
}

ParseOptions simple_dialect() {
  ParseOptions options;
  options.use_dialect(Dialect::simple);
  return options;
}

}  // namespace pgncheck::test
