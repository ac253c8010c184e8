#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "diagnostics/render.h"
#include "parser/parse.h"
#include "tests/parser/recovery/planter.h"
#include "tests/support/outline.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

struct SoundGame {
  std::string text;
  std::string outline;
};

std::vector<SoundGame> sound_games(const std::vector<std::filesystem::path>& files) {
  std::vector<SoundGame> games;
  for (const std::filesystem::path& file : files) {
    const Text text(read_file(file));
    const Batch batch = parse(text);
    for (const Game& game : batch.games) {
      if (batch.diagnostics_of(game).empty())
        games.push_back({std::string(game.span.text()) + "\n", game_outline(batch, game)});
    }
  }
  return games;
}

struct Score {
  int trials = 0;
  int one_error = 0;
  int on_its_line = 0;
  int changed_neighbour = 0;
};

void try_fault(const SoundGame& before, const Planted& planted, const SoundGame& after, Score& score) {
  const Text text(before.text + planted.text + after.text);
  const Batch batch = parse(text);
  Locator locator = text.locator();
  const auto line_of = [&](std::size_t offset) {
    return locator.locate(text.begin() + before.text.size() + offset).line;
  };
  std::vector<std::uint64_t> lines;
  for (const Diagnostic& diagnostic : batch.diagnostics) {
    if (diagnostic.severity == Severity::error) lines.push_back(locator.locate(diagnostic.span.begin).line);
  }
  const bool is_exact =
      lines.size() == 1 && (lines[0] == line_of(planted.fault) || lines[0] == line_of(planted.left_open));
  const bool spares_neighbours = batch.games.size() == 3 && game_outline(batch, batch.games[0]) == before.outline &&
                                 game_outline(batch, batch.games[2]) == after.outline;
  ++score.trials;
  score.one_error += lines.size() == 1 ? 1 : 0;
  score.on_its_line += is_exact ? 1 : 0;
  score.changed_neighbour += spares_neighbours ? 0 : 1;
  if ((is_exact && spares_neighbours) || std::getenv("PGNCHECK_SHOW_MISSES") == nullptr) return;
  const std::size_t from = planted.fault - std::min<std::size_t>(planted.fault, 100);
  std::string shown =
      fmt::format("---- line {}: {}<<>>{}\n", line_of(planted.fault), planted.text.substr(from, planted.fault - from),
                  planted.text.substr(planted.fault, 100));
  for (const Diagnostic& diagnostic : batch.diagnostics) render(shown, diagnostic, "", locator, {.one_line = true});
  fmt::print("{}", shown);
}

// Prints the table of docs/recovery.md.
Score try_all_faults(const std::vector<SoundGame>& games, int trials_of_each) {
  std::mt19937 random(1994);
  const auto any_game = [&]() -> const SoundGame& { return games[random() % games.size()]; };
  const auto print_row = [](std::string_view name, const Score& score) {
    fmt::print("| {} | {} | {:.1f}% | {:.1f}% | {} |\n", name, score.trials, 100.0 * score.one_error / score.trials,
               100.0 * score.on_its_line / score.trials, score.changed_neighbour);
  };
  Score all;
  for (std::size_t fault = 0; fault < fault_names.size(); ++fault) {
    Score score;
    while (score.trials < trials_of_each) {
      const std::optional<Planted> planted = plant(static_cast<Fault>(fault), any_game().text, random);
      const SoundGame& before = any_game();
      if (planted) try_fault(before, *planted, any_game(), score);
    }
    print_row(fault_names[fault], score);
    all = {all.trials + score.trials, all.one_error + score.one_error, all.on_its_line + score.on_its_line,
           all.changed_neighbour + score.changed_neighbour};
  }
  print_row("**all**", all);
  return all;
}

TEST(PlantedFaults, InTheAnnotatedCorpus) {
  const std::vector<SoundGame> games = sound_games(corpus_files("annotated"));
  if (games.empty()) GTEST_SKIP() << "there is no corpus";
  const char* const trials = std::getenv("PGNCHECK_TRIALS");
  const Score score = try_all_faults(games, trials != nullptr ? std::stoi(trials) : 200);
  EXPECT_GE(score.on_its_line, score.trials * 95 / 100);
  EXPECT_EQ(score.changed_neighbour, 0);
}

TEST(PlantedFaults, InOurOwnExample) {
  const Score score = try_all_faults(sound_games({source_path("data/examples/opera.pgn")}), 40);
  EXPECT_GE(score.on_its_line, score.trials * 90 / 100);
  EXPECT_EQ(score.changed_neighbour, 0);
}

}  // namespace
}  // namespace pgncheck::test
