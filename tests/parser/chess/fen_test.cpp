#include "parser/chess/fen.h"

#include <gtest/gtest.h>

#include <random>

#include "tests/parser/chess/notation.h"

namespace pgncheck::chess {
namespace {

// "[the text blamed] message", then " -> replacement" if there is one.
std::string shown(std::string_view fen, const std::optional<FenFault>& fault) {
  if (!fault) return "none";
  return "[" + std::string(fen.substr(fault->offset, fault->length)) + "] " + fault->message.text() +
         (fault->replacement.empty() ? "" : " -> " + fault->replacement);
}

std::string fen_error(std::string_view fen) { return shown(fen, read_fen(fen).error); }

std::string castling_fault(std::string_view fen, Variant variant = Variant::standard) {
  return shown(fen, read_fen(fen, variant).castling);
}

std::string rewritten(std::string_view fen, Variant variant = Variant::standard) {
  const FenReading reading = read_fen(fen, variant);
  return reading.error ? reading.error->message.text() : write_fen(reading.position);
}

TEST(Fen, RoundTrips) {
  EXPECT_EQ(read_fen(start_fen).position, Position());
  for (const std::string_view fen : {start_fen, std::string_view("r3k2r/8/8/8/3pP3/8/8/R3K2R b Kq e3 0 31"),
                                     std::string_view("4k3/8/8/8/8/8/8/4K3 b - - 999999999 999999999")}) {
    EXPECT_EQ(rewritten(fen), fen);
  }
}

TEST(Fen, ToleratesWhatHasOneReading) {
  EXPECT_EQ(rewritten("4k3/8/8/8/8/8/8/4K2R"), "4k3/8/8/8/8/8/8/4K2R w - - 0 1");
  EXPECT_EQ(rewritten("  4k3/8/44/8/8/8/8/4K2R   b  K--- "), "4k3/8/8/8/8/8/8/4K2R b K - 0 1");
  EXPECT_EQ(rewritten("4k3/8/8/8/8/8/8/4K3 b - - 7 0"), "4k3/8/8/8/8/8/8/4K3 b - - 7 1");
}

TEST(Fen, BlamesTheBoard) {
  EXPECT_EQ(fen_error(""), "[] the FEN is empty");
  EXPECT_EQ(fen_error("4k3/8/4K3 w"), "[4k3/8/4K3] the board has 3 ranks, not 8");
  EXPECT_EQ(fen_error("4k4/8/8/8/8/8/8/4K3"), "[4k4] rank 8 has 9 squares, not 8");
  EXPECT_EQ(fen_error("4k3/8/8/8/8/8/8/4K3RR"), "[4K3RR] rank 1 has 10 squares, not 8");
  EXPECT_EQ(fen_error("4k3/8/8/p/8/8/8/4K3"), "[p] rank 5 has 1 square, not 8");
  EXPECT_EQ(fen_error("4k3/8/8/3D4/8/8/8/4K3"), "[D] 'D' is neither a piece nor a count of empty squares");
  EXPECT_EQ(fen_error("4k3/8/8/3♕4/8/8/8/4K3"), "[♕] this character is neither a piece nor a count of empty squares");
  EXPECT_EQ(fen_error("8/8/8/8/8/8/8/4K3 w"), "[8/8/8/8/8/8/8/4K3] Black has no king");
  EXPECT_EQ(fen_error("4k3/8/8/8/8/K7/8/4K3"), "[K] White has a second king on e1");
  EXPECT_EQ(fen_error("4k2P/8/8/8/8/8/8/4K3"), "[P] a pawn cannot stand on h8");
  EXPECT_EQ(fen_error("8/8/8/8/8/8/8/3kK3 w"), "[8/8/8/8/8/8/8/3kK3] the kings stand next to each other");
}

TEST(Fen, BlamesTheOtherFields) {
  const std::string board = "4k3/8/8/8/8/8/8/4K3 ";
  EXPECT_EQ(fen_error("4k3/8/8/1B6/8/8/8/4K3 w"), "[w] White is to move, but Black is in check from the bishop on b5");
  EXPECT_EQ(fen_error(board + "white"), "[white] the side to move must be 'w' or 'b'");
  EXPECT_EQ(fen_error(board + "w KX"), "[X] 'X' is not a castling right");
  EXPECT_EQ(fen_error(board + "w - e9"), "[e9] the en-passant field must be a square or '-'");
  EXPECT_EQ(fen_error(board + "w - - -1"), "[-1] the halfmove clock must be a whole number, 0 or more");
  EXPECT_EQ(fen_error(board + "w - - 0 99999999999"), "[99999999999] the move number is too large");
  EXPECT_EQ(fen_error(board + "w - - 0 1 +0+0"), "[+0+0] a FEN ends after its move number");
}

TEST(Fen, DropsImpossibleCastlingRights) {
  EXPECT_EQ(castling_fault("r3k3/8/8/8/8/8/8/4K2R w KQkq"),
            "[KQkq] castling right 'Q' is impossible: White has no rook on a1 -> Kq");
  EXPECT_EQ(rewritten("r3k3/8/8/8/8/8/8/4K2R w KQkq"), "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
  EXPECT_EQ(castling_fault("r7/4k3/8/8/8/8/8/4K3 w q"),
            "[q] castling right 'q' is impossible: Black's king is not on e8 -> -");
  EXPECT_EQ(castling_fault("r7/4k3/8/8/8/8/8/4K3 w a"),
            "[a] castling right 'a' is impossible: Black's king is not on rank 8 -> -");
  EXPECT_EQ(castling_fault("4k3/8/8/8/8/8/8/4K1RR w HG"),
            "[HG] castling right 'G' is impossible: White already has a right on that side -> H");
  EXPECT_EQ(castling_fault("4k3/8/8/8/8/8/8/R3K3 w K", Variant::chess960),
            "[K] castling right 'K' is impossible: White has no kingside rook -> -");
  EXPECT_FALSE(read_fen("r3k3/8/8/8/8/8/8/4K2R w KQkq").fits_chess960);
}

TEST(Fen, ReadsChess960Rights) {
  const std::string board = "bqnrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNRNKRB w ";
  EXPECT_EQ(rewritten(board + "GDgd"), board + "KQkq - 0 1");
  EXPECT_EQ(rewritten(board + "KQkq", Variant::chess960), board + "KQkq - 0 1");
  EXPECT_EQ(rewritten(board + "KQkq"), board + "- - 0 1");
  EXPECT_TRUE(read_fen(board + "KQkq").fits_chess960);
  EXPECT_FALSE(read_fen(start_fen).fits_chess960);
  EXPECT_EQ(rewritten("rr2k3/8/8/8/8/8/8/4K1RR w Gb"), "rr2k3/8/8/8/8/8/8/4K1RR w Gb - 0 1");
}

TEST(Fen, DropsAnImpossibleEnPassantSquare) {
  for (const std::string_view fen : {"4k3/8/8/8/8/8/8/4K3 w - d6", "4k3/3p4/8/3p4/8/8/8/4K3 w - d6",
                                     "4k3/8/3n4/3p4/8/8/8/4K3 w - d6", "4k3/8/8/3P4/8/8/8/4K3 w - d6"}) {
    const FenReading reading = read_fen(fen);
    EXPECT_EQ(shown(fen, reading.en_passant),
              "[d6] en passant on d6 is impossible: no pawn of Black's can just have passed that square -> -");
    EXPECT_EQ(reading.position.en_passant(), no_square);
  }
  EXPECT_TRUE(read_fen("4k3/8/8/3p4/8/8/8/4K3 b - d6").en_passant);
}

TEST(Fen, DamagedTextGivesAPlacedErrorOrASoundPosition) {
  std::mt19937 random(1883);  // every run does the same damage
  const std::string_view characters = "PNRQKpnrqk0189/ -wbade36\x1b\xe2\x99";
  for (int round = 0; round < 20000; ++round) {
    std::string fen = "r3k2r/8/8/8/3pP3/8/8/R3K2R b KQkq e3 0 31";
    for (int edit = 0; edit < 2; ++edit) {
      const std::size_t at = random() % fen.size();
      const std::size_t removed = random() % 2;
      const std::size_t added = random() % 2;
      fen.replace(at, removed, added, characters[random() % characters.size()]);
    }
    const FenReading reading = read_fen(fen);
    if (reading.error) {
      ASSERT_LE(reading.error->offset + reading.error->length, fen.size()) << fen;
      ASSERT_EQ(reading.error->message.text().find_first_of("\x1b\xe2\x99"), std::string::npos) << fen;
    } else {
      ASSERT_EQ(position_of(write_fen(reading.position)), reading.position) << fen;
    }
  }
}

TEST(Fen, DrawsTheBoard) {
  EXPECT_EQ(draw_board(position_of("e4")),
            "8  r n b q k b n r\n"
            "7  p p p p p p p p\n"
            "6  . . . . . . . .\n"
            "5  . . . . . . . .\n"
            "4  . . . . P . . .\n"
            "3  . . . . . . . .\n"
            "2  P P P P . P P P\n"
            "1  R N B Q K B N R\n"
            "   a b c d e f g h");
}

TEST(Fen, HoldsTheHandsAndChecksOfAVariant) {
  const auto again = [](std::string_view fen, Variant variant) {
    const FenReading read = read_fen(fen, variant);
    return read.error ? read.error->message.text() : write_fen(read.position);
  };
  EXPECT_EQ(again("4k3/8/8/8/8/8/8/Q~3K3[pNq] w - - 0 1", Variant::crazyhouse), "4k3/8/8/8/8/8/8/Q~3K3[Nqp] w - - 0 1");
  EXPECT_EQ(again("4k3/8/8/8/8/8/8/4K3/Pp w", Variant::crazyhouse), "4k3/8/8/8/8/8/8/4K3[Pp] w - - 0 1");
  EXPECT_EQ(again("4k3/8/8/8/8/8/8/4K3/ w", Variant::crazyhouse), "4k3/8/8/8/8/8/8/4K3[] w - - 0 1");
  EXPECT_EQ(again("4k3/8/8/8/8/8/8/4K3[K] w", Variant::crazyhouse), "'K' is no piece that can be in hand");
  EXPECT_EQ(again("4k3/8/8/8/8/8/8/4K3 w - - 0 9 +2+0", Variant::three_check), "4k3/8/8/8/8/8/8/4K3 w - - 1+3 0 9");
  EXPECT_EQ(again("4k3/8/8/8/8/8/8/4K3 w - - 1+3 0 9", Variant::three_check), "4k3/8/8/8/8/8/8/4K3 w - - 1+3 0 9");
  EXPECT_EQ(again("8/8/8/8/8/8/p7/KK6 w KQkq", Variant::antichess), "8/8/8/8/8/8/p7/KK6 w - - 0 1");
  EXPECT_EQ(again("P3k3/8/8/8/8/8/8/P7 w", Variant::horde), "a pawn cannot stand on a8");
}

TEST(Variant, IsKnownByAnyUsualSpelling) {
  for (const char* name : {"", " ", "Standard", "From Position", "fromPosition", "normal"}) {
    EXPECT_EQ(variant_named(name), Variant::standard) << name;
  }
  for (const char* name :
       {"Chess960", "CHESS 960", "fischerandom", "Fischer Random", "Fischer-Random Chess", "Freestyle"}) {
    EXPECT_EQ(variant_named(name), Variant::chess960) << name;
  }
  for (const char* name : {"Three-check", "3-check", "3check", "Three Check Chess"}) {
    EXPECT_EQ(variant_named(name), Variant::three_check) << name;
  }
  EXPECT_EQ(variant_named("Antichess"), Variant::antichess);
  EXPECT_EQ(variant_named("Give away chess"), Variant::giveaway);
  EXPECT_EQ(variant_named("kingOfTheHill"), Variant::king_of_the_hill);
  for (const char* name : {"Bughouse", "5check", "Losers", "Atomic960", "Standard2"}) {
    EXPECT_EQ(variant_named(name), Variant::unsupported) << name;
  }
}

}  // namespace
}  // namespace pgncheck::chess
