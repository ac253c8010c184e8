#include "app/cli/report/text.h"
#include "app/engine/read/pipeline.h"
#include "app/engine/tabulate/game_json.h"
#include "app/engine/tabulate/json_values.h"
#include "diagnostics/render.h"
#include "lexer/fences.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/fences.h"
#include "tests/support/lossless.h"
#include "tests/support/outline.h"

namespace pgncheck::test {
namespace {

void require_printable(std::string_view output) {
  require(to_utf8(output) == output, "output is UTF-8");
  require(std::none_of(output.begin(), output.end(), [](char byte) { return byte_at(&byte) < ' ' && byte != '\n'; }),
          "no control character is printed");
}

void require_inside(Span span, const Text& text) {
  require(text.begin() <= span.begin && span.begin <= span.end && span.end <= text.end(),
          "every place is inside the input");
}

}  // namespace

void check_reports(std::string_view pgn, const ParseOptions& options) {
  const Window window = whole_window(pgn, options, static_cast<ColumnUnit>(pgn.size() % 4));
  Locator locator = window.locator();
  for (const Diagnostic& diagnostic : window.batch.diagnostics) {
    require_inside(diagnostic.span, window.text);
    for (const Note& note : diagnostic.notes) require_inside(note.span, window.text);
    for (const Fix& fix : diagnostic.fixes) require_inside(fix.span, window.text);
    std::string text;
    render(text, diagnostic, "f", locator, {});
    require_printable(text);
    require(Json::accept(json_text(diagnostic_json({diagnostic, locator, 1}, "f"))), "a diagnostic is valid JSON");
  }
  for (const Game& game : window.batch.games) {
    for (const Diagnostic& diagnostic : window.batch.diagnostics_of(game)) {
      require(diagnostic.span.begin >= game.span.begin && diagnostic.span.end <= game.span.end,
              "a diagnostic is inside its game");
      for (const Fix& fix : diagnostic.fixes)
        require(fix.span.begin >= game.span.begin && fix.span.end <= game.span.end, "a repair is inside its game");
    }
    Buffer out;
    append_game_text(out, window.batch, game, 1, false);
    require_printable(out.text());
    out.clear();
    append_game_json(out << "{", window.batch, game, 1, locator);
    require(Json::accept(out.text()), "a game is valid JSON");
  }
}

void check_paths(std::string_view bytes, const ParseOptions& options) {
  verify_trees(bytes, options, bytes.size() % 2 == 0);
  const Window window = whole_window(bytes, options);
  const std::string expected = outline(window.batch, window.locator());
  const std::vector<std::string_view> parts = between_plain_fences({window.text.begin(), window.text.size()});
  for (const std::string_view part : std::span(parts).subspan(1))
    require(std::ranges::count(window.batch.games, part.data(), &Game::start) == 1, "a game starts at each fence");
  const Text portable(bytes, available_markers().back());
  Observer observer;
  Batch observed;
  parse(portable, portable.all(), options, observed, observer);
  require(outline(observed, portable.locator()) == expected, "the portable scanner and an observer change nothing");
  for (const Marker& marker : std::span(available_markers()).subspan(1)) {
    const Text text(bytes, marker);
    require(outline(parse(text, options), text.locator()) == expected, "the instruction set changes nothing");
  }

  // Enough text follows for the bytes to be cut into pieces.
  const std::string longer = std::string(bytes) + std::string(3 * fence_margin, '\n');
  const Window whole = whole_window(longer, options);
  std::string in_pieces;
  for_each_window(*memory_source(longer), options, {.piece_size = 16 + bytes.size() / 3},
                  [&](const Window& piece) { in_pieces += outline(piece.batch, piece.locator()); });
  require(in_pieces == outline(whole.batch, whole.locator()), "pieces change nothing");
}

}  // namespace pgncheck::test
