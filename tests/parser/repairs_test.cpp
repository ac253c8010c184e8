#include <gmock/gmock.h>

#include "parser/parse.h"
#include "tests/support/miscopy.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct Found {
  std::string message;
  std::vector<std::string> notes;
  std::vector<std::string> repairs;  // their messages
  std::vector<std::string> texts;
  bool wins = false;
};

// Of the first error, or else of the first diagnostic with a repair.
Found found_in(const std::string& pgn) {
  const Text text(pgn);
  const Batch batch = parse(text, {.legal = true});
  const std::vector<Diagnostic>& all = batch.diagnostics;
  auto fault = std::find_if(all.begin(), all.end(), [](const auto& each) { return each.severity == Severity::error; });
  if (fault == all.end())
    fault = std::find_if(all.begin(), all.end(), [](const auto& each) { return !each.repairs.empty(); });
  if (fault == all.end()) return {};
  Found found{.message = fault->message.text(), .wins = fault->first_repair_wins};
  for (const Note& note : fault->notes) found.notes.push_back(note.message.text());
  for (const Repair& repair : fault->repairs) {
    found.repairs.push_back(repair.message.text());
    std::string& made = found.texts.emplace_back(pgn);
    for (auto edit = repair.edits.rbegin(); edit != repair.edits.rend(); ++edit)
      made.replace(edit->span.begin - text.begin(), edit->span.size(), edit->text);
  }
  return found;
}

std::string best(const std::string& pgn) {
  const Found found = found_in(pgn);
  return found.texts.empty() ? "none" : found.texts.front();
}

const std::string sicilian =
    "1. e4 c5 2. Nf3 Nc6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 e5 6. Ndb5 d6 7. Bg5 a6 8. Na3 b5 9. Nd5 Be7 10. Bxf6 Bxf6 "
    "11. c3 O-O 12. Nc2 Rb8 13. Be2 Bg5 14. O-O Be6 15. Re1 Bxd5 16. Qxd5 Ne7 *";

std::string with(std::string pgn, std::string_view from, std::string_view to) {
  return pgn.replace(pgn.find(from), from.size(), to);
}

TEST(Repairs, FindOneMiscopiedMove) {
  const std::pair<const char*, const char*> slips[] = {{"Ndb5", "Ncb5"}, {"Ndb5", "Nb5"}, {"Bg5", "Bh6"},
                                                       {"Na3", "Na6"},   {"Be7", "Qe7"},  {"c5", "c6"},
                                                       {"Nc6", "Nc9"},   {"Be6", "Bh4"},  {"O-O 12", "O-O-O 12"}};
  for (const auto& [right, wrong] : slips) EXPECT_EQ(best(with(sicilian, right, wrong)), sicilian) << wrong;
}

TEST(Repairs, DoNotBlameTheFlaggedMoveIfOnlyAnEarlierChangeGoesOn) {
  const Found found = found_in(with(sicilian, "Ndb5", "Ncb5"));
  EXPECT_EQ(found.message, "Nd5 is illegal: no knight can reach d5");
  EXPECT_THAT(found.repairs, ElementsAre("6. Ncb5 may be Ndb5"));
  EXPECT_TRUE(found.wins);
}

TEST(Repairs, FindTwoSlips) {
  const std::string twice = with(with(sicilian, "Ndb5", "Ncb5"), "Be6", "Be5");
  EXPECT_EQ(found_in(twice).repairs.at(0), "6. Ncb5 may be Ndb5, and 14... Be5 may be Be6");
  EXPECT_EQ(best(twice), sicilian);
}

TEST(Repairs, GoAsFarAsTheyCanWithMoreSlips) {
  const Found found = found_in(with(with(with(sicilian, "d4 c", "d5 c"), "Be6", "Be5"), "Nc2", "Nc1"));
  EXPECT_EQ(found.repairs.at(0), "3. d5 may be d4; the line then fails at move 12");
  EXPECT_FALSE(found.wins);
}

TEST(Repairs, AddRemoveAndExchangeMovesAndRenumber) {
  const std::string ruy = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 *";
  for (const char* const copy :
       {"1. e4 e5 2. Nf3 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 *", "1. e4 e5 2. Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 *",
        "1. e4 e5 2. Nf3 Bb5 3. a6 Bxc6 4. dxc6 Nxe5 *", "1. e4 e5 2. Nf3 Nf3 3. Nc6 Bb5 4. a6 Bxc6 5. dxc6 Nxe5 *",
        "1. e4 e5 2. Nf3 Nc6 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 *",
        "1. e4 e5 2. Nf3 Nc6 3. Nf3 Nc6 4. Bb5 a6 5. Bxc6 dxc6 6. Nxe5 *",
        "1. e4 e5 2. Nc6 Nf3 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 *", "1. e4 e5 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 *",
        "1. e4 e5 2. Bb5 a6 3. Bxc6 dxc6 4. Nxe5 *"})
    EXPECT_THAT(found_in(copy).texts, Contains(ruy)) << copy;
  EXPECT_EQ(best("1. e4 e5 2. Nf3 Bb5 {pin} (2... Bc4 3. Bc5) 3. a6 Bxc6 4. dxc6 *"),
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 {pin} (3. Bc4 Bc5) 3... a6 4. Bxc6 dxc6 *");
  EXPECT_EQ(best("e4 e5 Nf3 Bb5 a6 Bxc6 dxc6 Nxe5 *"), "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 Nxe5 *");
}

TEST(Repairs, SayWhenSeveralFitEqually) {
  const Found found = found_in("1. d4 d5 2. Nf3 Nf6 3. Nd2 *");
  EXPECT_THAT(found.notes, Contains("the first 2 of these repairs fit equally well"));
  EXPECT_FALSE(found.wins);
}

TEST(Repairs, UseSignsVariationsAndTheResultAsEvidence) {
  EXPECT_THAT(found_in("1. e4 d5 2. exd5 Qxd6 3. Nc3 Qe5+ *").repairs,
              ElementsAre("2... Qxd6 may be Qxd5", "2... Qxd6 may be Qd6"));
  EXPECT_EQ(found_in("1. e4 d6 2. Nc3 e5 3. Nb5+ Bd7 *").repairs.at(0), "3. Nb5+ may be Bb5+");
  for (const auto& [variation, knight] : {std::pair("Ne5", "Nbd2"), {"Nc3", "Nfd2"}}) {
    EXPECT_THAT(found_in(std::string("1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 4. e3 (4. ") + variation + ") *").repairs.at(0),
                HasSubstr(knight));
  }
  EXPECT_THAT(found_in("1. f3 e5 2. g4 Qh3 1-0").repairs.at(0), Not(HasSubstr("Qh4#")));
  EXPECT_THAT(found_in("1. f3 e5 2. g4 Qh3 0-1").repairs.at(0), HasSubstr("Qh4#"));
}

TEST(Repairs, MendAVariationWithoutBreakingTheMainLine) {
  EXPECT_THAT(found_in("1. e4 e5 2. Nf3 Nc6 3. Bb5 (3. Bc4 Bc5 4. c3 Nf5 5. d4 exd4 6. e5 Ne4) a6 *").repairs,
              ElementsAre("4... Nf5 may be Nf6"));
  EXPECT_THAT(found_in("1. d4 d5 2. Nf3 Nf6 3. Nfd2 e6 4. e3 (4. Ne5) c5 5. Ng5 *").repairs.at(0),
              "3. Nfd2 may be Nbd2");
  EXPECT_THAT(found_in("1. d4 d5 2. Nf3 Nf6 3. Nfd2 e6 4. e3 (4. Ne5) c5 5. Nc3 *").repairs,
              Each(Not(HasSubstr("Nbd2"))));
}

TEST(Repairs, NameTheKingsOfAnElectronicBoard) {
  const Found found = found_in("1. e4 e5 2. Nf3 Nc6 3. Ke4 Kd5 1-0");
  EXPECT_THAT(found.message, HasSubstr("electronic board"));
  EXPECT_EQ(found.texts.at(0), "1. e4 e5 2. Nf3 Nc6 1-0");
  EXPECT_THAT(found_in("1. e4 e5 2. Ke4 Nc6 3. Nf3 d6 1-0").message, Not(HasSubstr("electronic")));
}

TEST(Repairs, AreNotSoughtForAMissingSignOrAShiftedNumber) {
  EXPECT_THAT(found_in("1. e4 d5 2. ed5 Qd5 *").repairs, IsEmpty());
  EXPECT_THAT(found_in("1. e4 e5 3. Nf3 Nc6 4. Bb5 *").repairs, IsEmpty());
}

TEST(Repairs, RestoreMostMiscopiedGames) {
  std::vector<Moves> games = legal_games(read_file(source_path("data/examples/opera.pgn")) + sicilian);
  std::mt19937 random(1);
  int seen = 0;
  int first = 0;
  for (int trial = 0; trial < 180; ++trial) {
    const Moves& moves = games[trial % games.size()];
    const std::optional<std::string> copy = miscopied(moves, static_cast<Slip>(trial / 20), random);
    if (!copy || found_in(*copy).message.empty()) continue;
    ++seen;
    first += best(*copy) == movetext(moves) ? 1 : 0;
  }
  EXPECT_GT(seen, 150);
  EXPECT_GE(10 * first, 9 * seen);
}

}  // namespace
}  // namespace pgncheck::test
