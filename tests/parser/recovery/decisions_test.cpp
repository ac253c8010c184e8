#include <gmock/gmock.h>

#include "parser/decision.h"
#include "parser/parse.h"
#include "tests/support/mutations.h"
#include "tests/support/verdict.h"

namespace pgncheck::test {
namespace {

using testing::ElementsAre;

std::string in_full(const Diagnostic& fault, const Text& text) {
  std::string all =
      std::to_string(fault.span.begin - text.begin()) + "+" + std::to_string(fault.span.size()) + fault.message.text();
  for (const Fix& fix : fault.fixes) all += fix.text + (fix.certain ? "!" : "?");
  return all;
}

class Watch : public Observer {
 public:
  explicit Watch(std::string_view pgn, const ParseOptions& options = {}) : text(pgn) {
    parse(text, text.all(), options, batch, *this);
  }

  void decision(const Decision& made, const Token& /*lookahead*/) override { reasons.push_back(made.reason.text()); }
  void diagnostic(const Diagnostic& fault) override { reported.push_back(in_full(fault, text)); }

  Text text;
  Batch batch;
  std::vector<std::string> reasons;
  std::vector<std::string> reported;
};

TEST(Decisions, GiveTheirReasons) {
  EXPECT_THAT(Watch("1. e4 e5 7. Nf3 7... Nc6 3. Bb5 *").reasons,
              ElementsAre("keeps 2, because 3. comes next", testing::StartsWith("keeps 2, because this only repeats")));
  EXPECT_THAT(Watch("1. e4 e5 7. Nf3 Nc6 8. Bb5 *").reasons, ElementsAre("adopts 7, because 8. comes next"));
  EXPECT_THAT(Watch("1. e4 e5 (1... c5 2. Nf3 2. Nf3 *").reasons,
              ElementsAre("closes the variation, because '2.' goes on with the line around it"));
}

TEST(Decisions, AreNotNeededForSoundText) {
  EXPECT_THAT(Watch("{a} [A \"b\"] ; c\n1 e4 ! (d4 ; e\n) (so) 1 e5 (1 c5) $1\n% f\n2. Nf3 * {g} 1. d4 1-0").reasons,
              ElementsAre());
}

TEST(Decisions, HaveAReasonEachAndNoReportIsChangedOrTakenBack) {
  std::mt19937 random(3);
  for (int round = 0; round < 600 && !HasFailure(); ++round) {
    std::string pgn = messy_text(random);
    // Such a command asks for a report to be withheld.
    for (std::size_t at = 0; (at = pgn.find("%pgncheck")) != std::string::npos;) pgn[at + 1] = 'x';
    const Watch watch(pgn, {.legal = round % 2 == 0});
    std::vector<std::string> kept;
    for (const Diagnostic& fault : watch.batch.diagnostics) kept.push_back(in_full(fault, watch.text));
    EXPECT_THAT(watch.reported, testing::UnorderedElementsAreArray(kept)) << pgn;
    EXPECT_THAT(watch.reasons, testing::Each(testing::HasSubstr(", because "))) << pgn;
  }
}

TEST(Decisions, AFirstTurnLostAfterAFenIsNotABooksNumbering) {
  const std::string fen = "[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n\n";
  EXPECT_EQ(verdict(fen + "2. Rh7 Kd8 *"), "2/0 *; move-number@3:1");
  EXPECT_EQ(verdict(fen + "3. Rh7 Kd8 *"), "2/0 *; fen-numbering@3:1");
}

TEST(Decisions, ALostReplyExplainsOnlyTheVariationsOnIt) {
  EXPECT_EQ(verdict("1. e4 (1... c5 2. Nf3) 2. Nf3 *"), "2/0 *; missing-move@1:6");
  EXPECT_EQ(verdict("1. e4 (5. d4) (1... c5) 2. Nf3 *"), "2/0 *; variation-number@1:8; missing-move@1:14");
}

TEST(Decisions, AMistypedNumberExplainsOnlyItsOwnTurn) {
  EXPECT_EQ(verdict("1. e4 0... e5 2. Nf3 *"), "3/0 *; move-number@1:7");
  EXPECT_EQ(verdict("1. e4 e5 7. Nf3 Nc6 3. Bb5 7... a6 4. Ba4 *"), "7/0 *; move-number@1:10; move-number@1:28");
}

}  // namespace
}  // namespace pgncheck::test
