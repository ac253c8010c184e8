#include "tests/fuzz/checks.h"

#include "app/fix/repair.h"
#include "app/fmt/format.h"
#include "app/report/game_json.h"
#include "app/report/game_text.h"
#include "app/report/json_values.h"
#include "diagnostics/render.h"
#include "tests/support/outline.h"

namespace pgncheck::test {
namespace {

void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

void require_printable(std::string_view output) {
  require(to_utf8(output) == output, "output is UTF-8");
  require(std::none_of(output.begin(), output.end(), [](char byte) { return byte_at(&byte) < ' ' && byte != '\n'; }),
          "no control character is printed");
}

void require_inside(Span span, const Text& text) {
  require(text.begin() <= span.begin && span.begin <= span.end && span.end <= text.end(),
          "every place is inside the input");
}

void check_reports(const Window& window) {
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

void check_other_paths(const Window& window, std::string_view bytes, const ParseOptions& options) {
  const std::string expected = outline(window.batch, window.locator());
  const Text portable(bytes, available_markers().back());
  Observer observer;
  Batch observed;
  parse(portable, Stretch::all_of(portable), options, observed, observer);
  require(outline(observed, portable.locator()) == expected, "the portable scanner and an observer change nothing");

  // Enough text follows for the bytes to be cut into pieces.
  const std::string longer = std::string(bytes) + std::string(3 * window_margin, '\n');
  const Window whole = whole_window(longer, options);
  std::string in_pieces;
  for_each_window(*memory_source(longer), options, {.piece_size = 16 + bytes.size() / 3},
                  [&](const Window& piece) { in_pieces += outline(piece.batch, piece.locator()); });
  require(in_pieces == outline(whole.batch, whole.locator()), "pieces change nothing");
}

// A fault in the next game can hold a change back. Once that fault is mended, another run makes the change.
template <class Rewrite>
bool settles(const Window& original, std::string text, Rewrite rewrite) {
  const std::vector<Game>& games = original.batch.games;
  const auto is_doubted = [&](const Game& game) {
    return &game != &games.front() && !original.batch.diagnostics_of(game).empty();
  };
  for (auto runs = std::count_if(games.begin(), games.end(), is_doubted); runs >= 0; --runs) {
    std::string next = rewrite(text);
    if (next == text) return true;
    text = std::move(next);
  }
  return false;
}

void check_rewriting(const Window& window, std::string_view bytes, const ParseOptions& options) {
  const std::string fixed = repaired(bytes, options);
  require(!window.batch.diagnostics.empty() || fixed == bytes, "fix leaves a clean file alone");
  require(settles(window, fixed, [&](std::string_view text) { return repaired(text, options); }), "fix is idempotent");
  require(whole_window(fixed, options).batch.totals.games == window.batch.totals.games, "fix keeps every game");

  // What fmt writes is English, and may be outside the core language.
  if (options.is_simple() || options.reading.language != &english) return;
  const std::string rewritten = formatted(bytes, options);
  const File before = window.batch.totals;
  const File after = whole_window(rewritten, options).batch.totals;
  require(after.games == before.games && after.plies == before.plies && after.captures == before.captures &&
              after.winners == before.winners,
          "fmt changes no count");
  require(settles(window, rewritten, [&](std::string_view text) { return formatted(text, options); }),
          "fmt is idempotent");
}

}  // namespace

void check_promises(std::string_view bytes) {
  if (bytes.empty()) return;
  const unsigned choice = byte_at(&bytes.back());
  bytes.remove_suffix(1);
  ParseOptions options{.legal = choice % 2 == 0};
  if (choice % 3 == 0) options.use_dialect(Dialect::simple);
  if (choice % 5 == 0) options.policy.enable_pedantic();
  if (choice % 11 == 0) options.reading.language = &languages[choice / 11 % languages.size()];
  const Window window = whole_window(bytes, options, static_cast<ColumnUnit>(choice / 2 % 4));
  check_reports(window);
  check_other_paths(whole_window(bytes, options), bytes, options);
  check_rewriting(window, bytes, options);
}

}  // namespace pgncheck::test
