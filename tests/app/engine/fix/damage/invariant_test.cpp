// After fix, a damaged game is what it was or still has a diagnostic, and the games beside it are as they were.
//
// Two kinds of damage are beyond any program: that which leaves a sound game, and that of look_alike.h. With --unsafe,
// 2% of each kind may come out sound and wrong.

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <set>

#include "app/engine/fix/repair.h"
#include "tests/app/engine/fix/damage/damage.h"
#include "tests/app/engine/fix/damage/look_alike.h"
#include "tests/app/engine/fix/damage/oracle.h"
#include "tests/app/engine/fix/damage/played_games.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

struct FixMode {
  const char* name;
  bool legal;
  bool unsafe;
};

constexpr FixMode fix_modes[] = {
    {"fix", false, false}, {"--unsafe", false, true}, {"--legal", true, false}, {"--legal --unsafe", true, true}};

// A game, and the games before and after it. The last may be missing, so that the input can end in the damage.
struct DamagedScene {
  std::string before;
  std::string game;
  std::string after;
  std::vector<Damage> faults;  // the last in the text first

  std::string around(const std::string& middle) const { return before + middle + after; }
  std::string damaged() const {
    std::string text = game;
    for (const Damage& fault : faults) text = fault.done_to(text);
    return around(text);
  }

  // The texts around the place where they first differ.
  std::string shown(const std::string& fixed) const {
    const auto near = [](const std::string& text, const std::string& other) {
      const std::size_t at = std::ranges::mismatch(text, other).in1 - text.begin();
      return testing::PrintToString(text.substr(at - std::min<std::size_t>(at, 45), 110));
    };
    const std::string sound = around(game);
    return fmt::format("  was     {}\n  damaged {}\n  fixed   {}\n", near(sound, damaged()), near(damaged(), sound),
                       near(fixed, fixed == damaged() ? sound : damaged()));
  }
};

struct RepairTally {
  int seen = 0;
  int restored = 0;
  int look_alikes = 0;
  std::vector<std::string> wrong;
};

bool has_no_diagnostic(const std::string& pgn, bool legal) {
  return parse(Text(pgn), {.legal = legal, .finds_repairs = false}).diagnostics.empty();
}

// Of two faults one may leave a sound game, and then only the other can be undone.
bool is_restored(const DamagedScene& scene, const std::string& fixed, bool legal) {
  const std::string said = what_it_says(fixed);
  return said == what_it_says(scene.around(scene.game)) || std::ranges::any_of(scene.faults, [&](const Damage& fault) {
           const std::string text = scene.around(fault.done_to(scene.game));
           return said == what_it_says(text) && has_no_diagnostic(text, legal);
         });
}

// If slips explain the damaged text from the true game too, fix has chosen wrongly between two readings. But "*" for a
// result that nothing gives is no choice, and notes that were lost together with a move leave no trace.
bool is_look_alike(const DamagedScene& scene, const std::string& fixed, const FixMode& mode) {
  const std::string sound = scene.around(scene.game);
  const Slips slips{static_cast<int>(scene.faults.size()), mode.legal, mode.unsafe};
  if (fixed.find("{[%written nothing]}") != std::string::npos)
    return what_it_says(fixed, false) == what_it_says(sound, false);
  const bool says_unknown = mode.unsafe && std::ranges::count(fixed, '*') > std::ranges::count(sound, '*');
  return slips_explain(fixed, scene.damaged(), slips) &&
         (says_unknown || !slips_explain(sound, scene.damaged(), slips));
}

// They keep their bytes, and are read as before. Only its tags can part a game from an unfinished one before it.
bool keeps_neighbours(const DamagedScene& scene, const std::string& fixed) {
  const Text text(fixed);
  const Batch batch = parse(text);
  const auto is_read_as = [&](const Game& game, const std::string& alone) {
    const Text own(alone);
    const Batch was = parse(own);
    return game.outcome == was.games.front().outcome && game.plies == was.games.front().plies &&
           batch.tags_of(game).size() >= was.tags.size();
  };
  const auto without_returns = [](std::string bytes) {  // of two equal tags, either may stay
    std::erase(bytes, '\r');
    return bytes;
  };
  return fixed.starts_with(scene.before) && is_read_as(batch.games.front(), scene.before) &&
         (!scene.after.starts_with('[') || (without_returns(fixed).ends_with(without_returns(scene.after)) &&
                                            is_read_as(batch.games.back(), scene.after)));
}

void try_scene(const DamagedScene& scene, const FixMode& mode, RepairTally& tally) {
  const std::string damaged = scene.damaged();
  const ParseOptions options{.legal = mode.legal};
  const std::string fixed = repaired(damaged, options, {.unsafe = mode.unsafe});
  if (has_no_diagnostic(damaged, mode.legal)) {
    EXPECT_TRUE(fixed == damaged) << "a sound game changed\n" << scene.shown(fixed);
    return;
  }
  ++tally.seen;
  EXPECT_TRUE(keeps_neighbours(scene, fixed)) << "a neighbour changed\n" << scene.shown(fixed);
  if (fixed == damaged) return;
  EXPECT_TRUE(repaired(fixed, options, {.unsafe = mode.unsafe}) == fixed) << "a second run changed it\n"
                                                                          << scene.shown(fixed);
  if (!has_no_diagnostic(fixed, mode.legal)) return;
  if (is_restored(scene, fixed, mode.legal)) {
    ++tally.restored;
  } else if (is_look_alike(scene, fixed, mode)) {
    ++tally.look_alikes;
  } else {
    tally.wrong.push_back(scene.shown(fixed));
  }
}

int number_from_environment(const char* name, int usually) {
  const char* const value = std::getenv(name);
  return value != nullptr ? std::stoi(value) : usually;
}

class DamageTrials {
 public:
  explicit DamageTrials(std::vector<std::string> games) : games_(std::move(games)) {}

  // Prints for each kind and mode how many games showed their damage, and were restored, look-alikes or wrong.
  void run() {
    const int count = number_from_environment("PGNCHECK_TRIALS", 50);
    for (const DamageKind& kind : damage_kinds()) run(kind.name, count, [&] { return scene_with({&kind}); });
    const auto any_kind = [&] { return &damage_kinds()[random_() % damage_kinds().size()]; };
    run("two faults", 8 * count, [&] { return scene_with({any_kind(), any_kind()}); });
  }

 private:
  const std::string& any_game() { return games_[random_() % games_.size()]; }

  std::optional<DamagedScene> scene_with(std::initializer_list<const DamageKind*> kinds) {
    DamagedScene scene{any_game(), any_game(), random_() % 3 == 0 ? "" : any_game()};
    if (kinds.begin()[0]->spans_games) scene.game += any_game();
    for (const DamageKind* const kind : kinds) {
      const std::optional<Damage> fault = kind->choose(scene.game, random_);
      if (!fault) return std::nullopt;
      scene.faults.push_back(*fault);
    }
    std::ranges::sort(scene.faults, std::greater(), &Damage::begin);
    if (scene.faults.size() > 1 && scene.faults[1].end >= scene.faults[0].begin) return std::nullopt;
    return scene;
  }

  void run(const std::string& kind, int count, const std::function<std::optional<DamagedScene>()>& next_scene) {
    if (const char* const only = std::getenv("PGNCHECK_KIND"); only != nullptr && kind.find(only) == std::string::npos)
      return;
    SCOPED_TRACE(kind);
    random_.seed(number_from_environment("PGNCHECK_SEED", 1994));
    // The search for miscopied moves is slow, so it gets only some of the trials.
    const int legal_share = number_from_environment("PGNCHECK_LEGAL_PERCENT", 10);
    std::array<RepairTally, std::size(fix_modes)> tallies;
    for (int done = 0, tries = 0; done < count && tries < 50 * count; ++tries) {
      const std::optional<DamagedScene> scene = next_scene();
      for (std::size_t mode = 0; scene && mode < tallies.size(); ++mode) {
        if (!fix_modes[mode].legal || done < count * legal_share / 100)
          try_scene(*scene, fix_modes[mode], tallies[mode]);
      }
      done += scene ? 1 : 0;
    }
    std::string row = fmt::format("| {:24} |", kind);
    for (std::size_t mode = 0; mode < tallies.size(); ++mode) {
      const auto& [seen, restored, look_alikes, wrong] = tallies[mode];
      row += fmt::format(" {:4} {:4} {:3} {:3} |", seen, restored, look_alikes, wrong.size());
      const int allowed = fix_modes[mode].unsafe ? (seen + 49) / 50 : 0;
      EXPECT_LE(std::ssize(wrong), allowed) << fmt::format("{}\n{}", fix_modes[mode].name, fmt::join(wrong, "\n"));
    }
    fmt::print("{}\n", row);
  }

  std::vector<std::string> games_;
  std::mt19937 random_;
};

TEST(Damage, ToGeneratedGames) {
  std::mt19937 random(1994);
  std::vector<std::string> games;
  while (games.size() < 200) {
    games.push_back(played_game(random));
    ASSERT_TRUE(has_no_diagnostic(games.back(), true)) << games.back();
  }
  DamageTrials(std::move(games)).run();
}

TEST(Damage, ToRealGames) {
  const char* const folder = std::getenv("PGNCHECK_GAMES");
  if (folder == nullptr) GTEST_SKIP() << "PGNCHECK_GAMES names no folder";
  std::set<std::filesystem::path> files;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
    if (file.path().extension() == ".pgn") files.insert(file.path());
  }
  std::vector<std::string> games;
  for (const std::filesystem::path& file : files) {
    const Text text(read_file(file).substr(0, 150'000));
    const Batch batch = parse(text, {.legal = true, .finds_repairs = false});
    for (const Game& game : batch.games) {
      if (batch.diagnostics_of(game).empty() && game.span.size() < 5000 && game.span.text().ends_with('\n'))
        games.emplace_back(game.span.text());
    }
  }
  ASSERT_FALSE(games.empty());
  fmt::print("{} games\n", games.size());
  DamageTrials(std::move(games)).run();
}

TEST(LookAlikes, AreOnlyThoseOfOneSlip) {
  EXPECT_TRUE(slips_explain("[Result \"1-0\"]\n1. e4 e5 1-0\n", "[Result \"1-0\"]\n1. e4 e5\n", {}));
  EXPECT_TRUE(slips_explain("1. e4 e5 2. Nf3 *", "1. e4 e5 7. Nf3 *", {}));
  EXPECT_FALSE(slips_explain("[Result \"1-0\"]\n1. e4 e5 1-0", "[Result \"1-0\"]\n1. e4 e5", {}));
  EXPECT_FALSE(slips_explain("[PlyCount \"9\"]\n1. e4 e5 1-0\n", "[PlyCount \"9\"]\n1. e4 e5\n", {}));
  EXPECT_FALSE(slips_explain("1. e4 e5 2. a3 a6 3. h3 *", "1. e4 e5 3. a3 a6 2. h3 *", {.most = 2}));
  EXPECT_FALSE(slips_explain("1. Rb8 *", "1. R-B8 *", {}));
}

}  // namespace
}  // namespace pgncheck::test
