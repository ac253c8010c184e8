// Plants slips in real games, and prints how often the search finds them: slips TRIALS SEED FILE...

#include <fmt/format.h>

#include <chrono>

#include "app/engine/fix/repair.h"
#include "tests/support/miscopy.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

struct Tally {
  int unseen = 0;  // the game still replays, and has no false sign
  int first = 0;
  int in_three = 0;
  int applied = 0;
  int wrong = 0;
  std::vector<double> milliseconds;  // one for each slip that shows

  void operator+=(const Tally& more) {
    unseen += more.unseen;
    first += more.first;
    in_three += more.in_three;
    applied += more.applied;
    wrong += more.wrong;
    milliseconds.insert(milliseconds.end(), more.milliseconds.begin(), more.milliseconds.end());
  }

  void print(std::string_view name) {
    std::sort(milliseconds.begin(), milliseconds.end());
    const std::size_t seen = milliseconds.size();
    const auto share = [](int part, std::size_t whole) {
      return 100.0 * part / static_cast<double>(std::max<std::size_t>(whole, 1));
    };
    fmt::print("| {} | {:.0f}% | {:.1f}% | {:.1f}% | {:.0f}% | {:.1f}% | {:.1f} |\n", name,
               share(unseen, seen + unseen), share(first, seen), share(in_three, seen), share(applied, seen),
               share(wrong, applied), seen == 0 ? 0 : milliseconds[seen / 2]);
  }
};

// Of two slips one may never show, so a move that was left as it was written is not held against a repair.
bool is_right_as_far_as_changed(const Moves& game, const std::string& fixed) {
  const Text text(fixed);
  TreeBuilder builder;
  Batch batch;
  parse(text, text.all(), {}, batch, builder);
  std::size_t index = 0;
  for (const TreeNode& node : Children(builder.tree().root())) {
    if (node.is_move()) ++index;
    if (!node.is(NodeKind::comment) || index == 0) continue;
    const TreeNode* move = &node;
    while (!move->is_move()) --move;
    if (index > game.size() || builder.tree().with_signs(*move).text() != game[index - 1]) return false;
  }
  return index == game.size();
}

void try_one(const Moves& game, const std::string& copy, Tally& tally) {
  const Text text(copy);
  const auto start = std::chrono::steady_clock::now();
  const Batch batch = parse(text, {.legal = true});
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  const Diagnostic* fault = nullptr;  // the first error, or else the first false sign
  for (const Diagnostic& each : batch.diagnostics) {
    const bool is_error = each.severity == Severity::error;
    if (fault == nullptr ? is_error || !each.has_certain_repair() : is_error && fault->severity != Severity::error)
      fault = &each;
  }
  if (fault == nullptr) {
    ++tally.unseen;
    return;
  }
  tally.milliseconds.push_back(time.count());
  const std::vector<Moves> truth{game};
  const auto found = std::find_if(fault->repairs.begin(), fault->repairs.end(), [&](const Repair& repair) {
    return legal_games(edited({text.begin(), text.end()}, repair.edits)) == truth;
  });
  const std::ptrdiff_t rank = found == fault->repairs.end() ? 99 : found - fault->repairs.begin();
  tally.first += rank == 0 ? 1 : 0;
  tally.in_three += rank < 3 ? 1 : 0;
  const std::string fixed = repaired(copy, {.legal = true}, {.unsafe = true});
  const bool is_applied = fixed.find("[%written") != std::string::npos;
  const bool is_wrong = is_applied && !is_right_as_far_as_changed(game, fixed);
  tally.applied += is_applied ? 1 : 0;
  tally.wrong += is_wrong ? 1 : 0;
  if ((rank < 3 && !is_wrong) || std::getenv("PGNCHECK_SHOW_MISSES") == nullptr) return;
  fmt::print(stderr, "{}{}{}", movetext(game), copy, is_wrong ? "  wrongly applied\n" : "");
  for (const Repair& repair : fault->repairs) fmt::print(stderr, "  {}\n", repair.message.text());
}

void measure(std::size_t trials, unsigned seed, const std::vector<Moves>& games) {
  fmt::print("| Slip | Unseen | First | In three | `--unsafe` applies | Of those wrong | Median ms |\n");
  fmt::print("|---|--:|--:|--:|--:|--:|--:|\n");
  Tally all;
  for (std::size_t kind = 0; kind < std::size(slip_names); ++kind) {
    const auto slip = static_cast<Slip>(kind);
    if (slip == Slip::left_out) all.print("**one miscopied move**");
    std::mt19937 random(seed);
    Tally tally;
    for (std::size_t tries = 0; tally.milliseconds.size() < trials && tries < 100 * trials; ++tries) {
      const Moves& game = games[random() % games.size()];
      if (const std::optional<std::string> copy = miscopied(game, slip, random)) try_one(game, *copy, tally);
    }
    all += tally;
    tally.print(slip_names[kind]);
  }
  all.print("**all**");
}

}  // namespace
}  // namespace pgncheck::test

int main(int count, char** words) {
  using namespace pgncheck::test;
  std::vector<Moves> games;
  for (int index = 3; index < count; ++index) {
    const std::vector<Moves> more = legal_games(read_file(words[index]));
    games.insert(games.end(), more.begin(), more.end());
  }
  if (games.empty()) {
    fmt::print(stderr, "usage: slips TRIALS SEED FILE..., with legal games in the files\n");
    return 2;
  }
  fmt::print("{} games\n\n", games.size());
  measure(std::strtoul(words[1], nullptr, 10), static_cast<unsigned>(std::strtoul(words[2], nullptr, 10)), games);
}
