// The speed of each stage, on generated games or on the file that PGNCHECK_BENCH_FILE names.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <random>

#include "lexer/scanner.h"
#include "parser/chess/legal_moves.h"
#include "parser/chess/san.h"
#include "parser/parse.h"
#include "tests/support/workspace.h"

namespace pgncheck {
namespace {

struct RandomGames {
  std::string pgn;
  std::vector<std::vector<chess::MovePattern>> moves;
};

// Legal games, every other one with a clock after each move.
const RandomGames& random_games() {
  static const RandomGames games = [] {
    RandomGames made;
    std::mt19937 random(1);
    for (int game = 1; game <= 400; ++game) {
      made.pgn += fmt::format(
          "[Event \"Random games\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"{}\"]\n"
          "[White \"White\"]\n[Black \"Black\"]\n[Result \"*\"]\n\n",
          game);
      std::vector<chess::MovePattern>& patterns = made.moves.emplace_back();
      const bool has_clocks = game % 2 == 0;
      chess::Position position;
      for (int ply = 0; ply < 80; ++ply) {
        const std::vector<chess::Move> choices = chess::legal_moves(position);
        if (choices.empty()) break;
        const chess::Move move = choices[random() % choices.size()];
        if (ply % 2 == 0 || has_clocks) made.pgn += fmt::format("{}{} ", ply / 2 + 1, ply % 2 == 0 ? "." : "...");
        made.pgn += chess::san(position, move) + (has_clocks ? " { [%clk 0:03:00] } " : " ");
        patterns.push_back(position.canonical_pattern(move));
        position.make(move);
      }
      made.pgn += "*\n\n";
    }
    return made;
  }();
  return games;
}

const std::string& input() {
  static const char* const file = std::getenv("PGNCHECK_BENCH_FILE");
  static const std::string bytes = file != nullptr ? test::read_file(file) : random_games().pgn;
  return bytes;
}

void count_bytes(benchmark::State& state) {
  state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(input().size()));
}

void masks(benchmark::State& state) {
  const Marker& marker = available_markers()[state.range()];
  Text text(input());
  for ([[maybe_unused]] const auto round : state) text.seal(marker);
  state.SetLabel(std::string(marker.name));
  count_bytes(state);
}

// Without a parser to say what a bracket holds, tags are scanned part by part and comments are jumped over.
std::size_t count_tokens(const Text& text) {
  Scanner scanner(text, {});
  std::size_t tokens = 0;
  for (scanner.next_from(text.start()); !scanner.token().is(TokenKind::end); ++tokens) {
    const char* const after = scanner.token().span.end;
    if (scanner.token().is(TokenKind::open_brace)) {
      const char* close = after;
      while (close < text.end() && *(close = text.next(Mark::comment_stop, close)) != '}') ++close;
      scanner.next_from(std::min(close, text.end()));
      continue;
    }
    if (scanner.token().is(TokenKind::open_tag)) {
      scanner.next_tag_name();
      scanner.next_tag_value();
      scanner.next_tag_close();
      tokens += 3;
    }
    scanner.next_inline();
  }
  return tokens;
}

void scanner(benchmark::State& state) {
  const Text text(input());
  std::size_t tokens = 0;
  for ([[maybe_unused]] const auto round : state) tokens += count_tokens(text);
  state.SetItemsProcessed(static_cast<std::int64_t>(tokens));
  count_bytes(state);
}

void parser(benchmark::State& state, const ParseOptions& options) {
  const Text text(input());
  Batch batch;
  for ([[maybe_unused]] const auto round : state) parse(text, text.all(), options, batch);
  state.counters["games"] = static_cast<double>(batch.totals.games);
  state.counters["diagnostics"] = static_cast<double>(batch.diagnostics.size());
  count_bytes(state);
}

// The board alone, always on the generated games.
void replay(benchmark::State& state) {
  const RandomGames& games = random_games();
  std::int64_t played = 0;
  for ([[maybe_unused]] const auto round : state) {
    for (const std::vector<chess::MovePattern>& game : games.moves) {
      chess::Position position;
      for (const chess::MovePattern& move : game) {
        if (!position.play(move).legal) return state.SkipWithError("a legal move was refused");
        ++played;
      }
    }
  }
  state.SetItemsProcessed(played);
}

BENCHMARK(masks)->DenseRange(0, static_cast<int>(available_markers().size()) - 1);
BENCHMARK(scanner);
BENCHMARK_CAPTURE(parser, counts, {.keep_lists = false});
BENCHMARK_CAPTURE(parser, lists, {.keep_lists = true});
BENCHMARK_CAPTURE(parser, legal, {.legal = true, .keep_lists = false});
BENCHMARK(replay);

}  // namespace
}  // namespace pgncheck
