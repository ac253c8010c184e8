#include <fmt/format.h>
#include <gtest/gtest.h>

#include "tests/app/engine/copies/originals.h"

namespace pgncheck::test {
namespace {

struct Played {
  std::string moves = "1. e4 e5 2. Nf3 *";
  std::string white = "Tal, Mikhail";
  std::string black = "Keres, Paul";
  std::string date = "1959.09.07";
  std::string round = "3";
  std::string more_tags;

  std::string pgn() const {
    return fmt::format("[White \"{}\"]\n[Black \"{}\"]\n[Date \"{}\"]\n[Round \"{}\"]\n{}\n{}\n\n", white, black, date,
                       round, more_tags, moves);
  }
};

// "first" or "second" if only that is kept.
std::string kept_of(const Played& one, const Played& other) {
  const std::vector<std::uint64_t> originals = originals_in(one.pgn() + other.pgn());
  return originals.at(1) == 1 ? "first" : originals.at(0) == 2 ? "second" : "both";
}

TEST(Copies, SpellingAndLayoutDoNotCount) {
  const Played plain{"1. e4 d5 2. exd5 Qxd5 3. Nf3 Bg4 4. Be2 Nc6 5. O-O O-O-O 1-0"};
  for (const char* const moves : {"1.e2-e4 d7-d5 2.e4xd5 Qd8xd5 3.Ng1-f3 Bc8-g4 4.Bf1-e2 Nb8-c6 5.0-0 0-0-0 1-0",
                                  "e2e4 d7d5 e4d5 d8d5 g1f3 c8g4 f1e2 b8c6 e1g1 e8c8 *",
                                  "1. e4 d5\r\n2. ed5 Qd5+ 3. ♘f3 Bg4 4. Be2 Nbc6 7. o-o o-o-o 1-0"})
    EXPECT_EQ(kept_of(plain, {moves}), "first") << moves;
}

TEST(Copies, OtherMovesAreAnotherGame) {
  EXPECT_EQ(kept_of({"1. Nf3 e5 2. d3 d5 3. Nbd2 *"}, {"1. Nf3 e5 2. d3 d5 3. Nfd2 *"}), "both");
  EXPECT_EQ(kept_of({"1. e4 e5 2. Nf3 *"}, {"1. Nf3 e5 2. e4 *"}), "both");
  EXPECT_EQ(kept_of({"1. e4 e4 2. Nf3 *"}, {"1. e4 e4 2. Bf3 *"}), "both");
  EXPECT_EQ(kept_of({"1. e4 e4 2. Nf3 *"}, {"1. Pe4 e4 2. Nf3+ a6 *"}), "second");
  EXPECT_EQ(kept_of({.moves = "1. O-O *", .more_tags = "[FEN \"k7/8/8/8/8/8/8/4K2R w K - 0 1\"]\n"},
                    {.moves = "1. Kf1 *", .more_tags = "[FEN \"k7/8/8/8/8/8/8/4K2R w K - 0 1\"]\n"}),
            "both");
  const std::string pawn = "[FEN \"7k/4P3/8/8/8/8/8/4K3 w - - 0 1\"]\n";
  EXPECT_EQ(kept_of({.moves = "1. e8=Q+ *", .more_tags = pawn}, {.moves = "1. e8=R+ *", .more_tags = pawn}), "both");
}

TEST(Copies, ChaptersOfARepertoireAreOtherGames) {
  const auto chapter = [](const std::string& moves, const std::string& tag) {
    return Played{.moves = moves, .white = "?", .black = "?", .more_tags = tag + "\n"};
  };
  EXPECT_EQ(
      kept_of(chapter("1. e4 e5 *", "[ChapterName \"Open\"]"), chapter("1. e4 e5 2. f4 *", "[ChapterName \"Gambit\"]")),
      "both");
  std::string line;
  for (int turn = 1; turn < 11; turn += 2) line += fmt::format("{}. Nf3 Nf6 {}. Ng1 Ng8 ", turn, turn + 1);
  EXPECT_EQ(kept_of(chapter(line + "*", "[Event \"A\"]"), chapter(line + "11. c4 *", "[Event \"B\"]")), "both");
  EXPECT_EQ(kept_of(chapter(line + "*", "[Event \"A\"]"), chapter(line + "11. c4 *", "[Event \"A\"]")), "second");
}

TEST(Copies, AreFoundUnderTitlesOtherOrdersAndOtherAddresses) {
  EXPECT_EQ(kept_of({}, {.white = "GM Mikhail Tal"}), "first");
  EXPECT_EQ(kept_of({.white = "Van Wely, Loek"}, {.white = "Wely, Loek van"}), "first");
  EXPECT_EQ(kept_of({.white = "Ding, Liren"}, {.white = "Liren, Ding"}), "first");
  const auto at = [](const std::string& url) { return Played{.more_tags = "[Link \"https://" + url + "\"]\n"}; };
  EXPECT_EQ(kept_of(at("lichess.org/abcd1234"), at("lichess.org/abcd1234/black")), "first");
  EXPECT_EQ(kept_of(at("www.chess.com/game/live/1"), at("www.chess.com/live/game/1")), "first");
  EXPECT_EQ(kept_of(at("www.chess.com/game/live/1"), at("www.chess.com/game/live/2")), "both");
}

TEST(Copies, StartFromOnePosition) {
  const auto from = [](const std::string& fen) { return Played{.more_tags = "[FEN \"" + fen + "\"]\n"}; };
  EXPECT_EQ(kept_of({}, from("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 7 1")), "second");
  EXPECT_EQ(kept_of({}, from("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1")), "both");
  EXPECT_EQ(kept_of({}, {.more_tags = "[Variant \"Atomic\"]\n"}), "both");
}

TEST(Copies, OneIsLeftOutOnlyForOneThatHoldsAllOfIt) {
  EXPECT_EQ(kept_of({"1. e4! {best} e5 *"}, {"1. e4 e5 2. Nf3 *"}), "both");
  EXPECT_EQ(kept_of({"1. e4! {best} e5 *"}, {"1. e4! {best} e5 2. Nf3 *"}), "second");
  EXPECT_EQ(kept_of({"1. e4 e5 *"}, {"1. e4 e5 1-0"}), "second");
  EXPECT_EQ(kept_of({"1. e4 e5 1-0"}, {"1. e4 e5 2. Nf3 *"}), "both");
  EXPECT_EQ(kept_of({"1. e4 e5 3. Nf3 *"}, {}), "second");
  EXPECT_EQ(kept_of({"1. e4 e5 3. Nf3 Nc6 *"}, {}), "both");
  EXPECT_EQ(kept_of({}, {.more_tags = "[ECO \"C40\"]\n"}), "second");
  EXPECT_EQ(kept_of({.white = "?"}, {}), "second");
  EXPECT_EQ(kept_of({.moves = "1. e4! e5 2. Nf3 *", .white = "?"}, {}), "both");
  for (const char* const moves : {"1. e4 {!} e5 2. Nf3 *", "1. e4 e5 (1... c5) 2. Nf3 *", "1. e4 $1 e5 2. Nf3 *"})
    EXPECT_EQ(kept_of({}, {moves}), "second") << moves;
  EXPECT_EQ(kept_of({"1. e4 {good} *"}, {"1. e4 {the most popular first move} *"}), "both");
  EXPECT_EQ(kept_of({"1. e4 $5 {so so} *"}, {"1. e4!?   { so\r\nso } *"}), "first");
}

TEST(Copies, SurnamesMustAgree) {
  const std::pair<const char*, const char*> same[] = {{"Tal, Mikhail", "Tal,M"},
                                                      {"Tal, Mikhail", "Mikhail Tal"},
                                                      {"Tal, Mikhail", "TAL M."},
                                                      {"Tal, Mikhail", "M.Tal"},
                                                      {"Tal", "Tal, M. (URS)"},
                                                      {"Tal, M", "Tal Mikhail"},
                                                      {"Ding", "Ding Liren"},
                                                      {"Müller, Jörg", "Mueller, Joerg"},
                                                      {"Müller", "Muller"},
                                                      {"Tal", "?"},
                                                      {"Réti, R", "Reti"},
                                                      {"R\xE9ti", "Réti"},
                                                      {"Van Wely, L", "Loek van Wely"},
                                                      {"Van Wely L.", "van Wely, Loek"},
                                                      {"Ding, Liren", "Ding Liren"},
                                                      {"Fischer", "Robert J. Fischer"},
                                                      {"Vachier Lagrave, M", "Maxime Vachier-Lagrave"}};
  for (const auto& [one, other] : same) EXPECT_EQ(kept_of({.white = one}, {.white = other}), "first") << other;
  const std::pair<const char*, const char*> different[] = {{"Tal, Mikhail", "Botvinnik, Mikhail"},
                                                           {"Mikhail Tal", "Mikhail Botvinnik"},
                                                           {"Stockfish 16", "Komodo 16"},
                                                           {"Player 1", "Player 2"},
                                                           {"García López, A", "Pérez López, A"},
                                                           {"big_bob", "little_bob"},
                                                           {"Player A", "Player B"},
                                                           {"Polgar, Judit", "Polgar, Sofia"},
                                                           {"Polgar, J", "S. Polgar"},
                                                           {"Li, Chao", "Li, Chen"},
                                                           {"王", "李"}};
  for (const auto& [one, other] : different) EXPECT_EQ(kept_of({.black = one}, {.black = other}), "both") << other;
  EXPECT_EQ(kept_of({}, {.white = "Keres, Paul", .black = "Tal, Mikhail"}), "both");
}

TEST(Copies, DatesAndRoundsMustNotContradict) {
  for (const char* const date : {"1959.??.??", "1959-9-7", "????.??.??", "", "07/09/1959"})
    EXPECT_EQ(kept_of({}, {.date = date}), "first") << date;
  for (const char* const date : {"1959.09.08", "1960.??.??", "????.10.??", "07/09/1960"})
    EXPECT_EQ(kept_of({}, {.date = date}), "both") << date;
  for (const char* const round : {"?", "-", "03", "3.1"}) EXPECT_EQ(kept_of({}, {.round = round}), "first") << round;
  EXPECT_EQ(kept_of({}, {.round = "4"}), "both");
  EXPECT_EQ(kept_of({.round = "3.1"}, {.round = "3.2"}), "both");
  EXPECT_EQ(kept_of({.date = "", .more_tags = "[UTCDate \"2013.01.01\"]\n"}, {.date = "2013.01.02"}), "both");
}

TEST(Copies, TimesAddressesAndNumbersMustNotContradict) {
  for (const char* const tag : {"[UTCTime \"10:00:0{}\"]", "[EndTime \"10:00:0{}\"]",
                                "[Link \"https://example.org/{}\"]", "[GameId \"{}\"]", "[BlackFideId \"{}\"]"}) {
    const auto with = [&](int value) { return Played{.more_tags = fmt::format(fmt::runtime(tag), value) + "\n"}; };
    EXPECT_EQ(kept_of(with(1), with(2)), "both") << tag;
    EXPECT_EQ(kept_of(with(1), with(1)), "first") << tag;
    EXPECT_EQ(kept_of({}, with(1)), "second") << tag;
  }
}

TEST(Copies, WhereLittleIsKnownLessIsACopy) {
  using Originals = std::vector<std::uint64_t>;
  EXPECT_EQ(originals_in("1. e4 e5 *\n\n1. e4 e5 2. Nf3 *\n\n1.e4 e5 *\n"), (Originals{0, 0, 1}));
  EXPECT_EQ(originals_in("[Event \"a\"]\n\n{One} *\n\n[Event \"a\"]\n\n{Two} *\n\n[Event \"a\"]\n\n{One} *\n"),
            (Originals{0, 0, 1}));
  EXPECT_EQ(kept_of({"*"}, {}), "both");
  EXPECT_EQ(kept_of({"1-0"}, {.moves = "1-0", .more_tags = "[Board \"2\"]\n"}), "both");
  EXPECT_EQ(kept_of({"1. P-K4 P-K4 *"}, {"1. P-Q4 P-Q4 *"}), "both");
  EXPECT_EQ(kept_of({"1. e4 Nf9 *"}, {"1.e4  Nf9 *"}), "first");
}

}  // namespace
}  // namespace pgncheck::test
