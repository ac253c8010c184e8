#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "parser/parse.h"

namespace pgncheck::test {
namespace {

// All that a report can show of each diagnostic.
std::vector<std::string> listed_diagnostics(const Text& text, const Batch& batch) {
  std::vector<std::string> lines;
  const auto place = [&](Span span) { return fmt::format("{}+{}", span.begin - text.begin(), span.size()); };
  for (const Game& game : batch.games) {
    lines.push_back(fmt::format("game {}", game.valid));
    batch.for_each_diagnostic(game, [&](const Diagnostic& each) {
      std::string& line =
          lines.emplace_back(fmt::format("{} {} {} {} {}", place(each.span), static_cast<int>(each.code),
                                         severity_name(each.severity), each.outside_game, each.message.text()));
      for (const Note& note : each.notes) line += place(note.span) + note.message.text() + note.figure;
      for (const Fix& fix : each.fixes) line += fmt::format("{} {} {}", place(fix.span), fix.text, fix.certain);
    });
  }
  return lines;
}

std::string flooded_game(std::string_view ending) {
  constexpr std::array<std::string_view, 6> faulty = {"0-0", "e8Q", "♘f3", "e2-e4", "e4 (9. Nf9)", "e4 +-"};
  std::mt19937 random(1);
  std::string pgn;
  for (int count = 0; count < 300; ++count) pgn += fmt::format("[Event \"{}\"]\n", count);
  for (int turn = 1; turn <= 1500; ++turn) pgn += fmt::format("\n{}. e4 {}", turn, faulty[random() % faulty.size()]);
  return pgn.append(ending) + "\n\n[Event \"next\"]\n\n1. 0-0 *\n";
}

TEST(Flood, IsListedAsIfItWereNotPacked) {
  for (const std::string_view warnings : {"no-error", "error", "pedantic"}) {
    for (const std::string_view ending : {" *", " 1501. Zz9 0-0 (", " {[%pgncheck ignore castling-zeros]} *"}) {
      const Text text(flooded_game(ending));
      ParseOptions options;
      options.policy.apply(warnings);
      const Batch whole = parse(text, options);
      options.packs_floods = true;
      const Batch packed = parse(text, options);
      EXPECT_EQ(listed_diagnostics(text, packed), listed_diagnostics(text, whole)) << warnings << ending;
      EXPECT_GT(whole.diagnostics.size(), 1700);
      if (ending == " *") {
        EXPECT_LT(packed.diagnostics.size(), 1050);
      }
    }
  }
}

}  // namespace
}  // namespace pgncheck::test
