// Holds `Position::play` to the move generator, in seeded random games.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "parser/chess/explain.h"
#include "parser/chess/legal_moves.h"
#include "tests/parser/chess/notation.h"

namespace pgncheck::chess {
namespace {

// Whether a pattern describes a legal move, straight from the definition.
bool describes(const Position& position, MovePattern pattern, Move move) {
  if (pattern.kind != MoveKind::normal) return pattern.kind == move.kind;
  if (is_castling(move.kind)) {
    const Castling castling = position.castling(position.side_to_move(), move.kind);
    const bool leaps = move.kind == MoveKind::short_castle ? castling.king_to > castling.king_from + 1
                                                           : castling.king_to + 1 < castling.king_from;
    return (pattern.piece == Piece::none || pattern.piece == Piece::king) && pattern.has_from_square() &&
           pattern.from_square() == castling.king_from && pattern.promotion == Piece::none &&
           (pattern.to == castling.rook_from || (leaps && pattern.to == castling.king_to));
  }
  const Piece unlettered = pattern.has_from_square() ? move.piece : Piece::pawn;
  const bool pawn_captures = move.piece == Piece::pawn && file_of(move.from) != file_of(move.to);
  return move.piece == (pattern.piece == Piece::none ? unlettered : pattern.piece) && move.to == pattern.to &&
         move.promotion == pattern.promotion &&
         (pattern.from_file == no_file || pattern.from_file == file_of(move.from)) &&
         (pattern.from_rank == no_rank || pattern.from_rank == rank_of(move.from)) &&
         (!pawn_captures || pattern.capture || pattern.from_file != no_file);
}

class RandomGames : public testing::Test {
 protected:
  unsigned below(std::size_t limit) { return static_cast<unsigned>(random_() % limit); }

  // Without minor pieces, castling and the attacks that forbid it are common.
  Position shuffled_start(bool rooks_only) {
    std::string white = rooks_only ? "RRR11Q11" : "RRRNNBBQ";
    for (unsigned i = 7; i > 0; --i) std::swap(white[i], white[below(i + 1)]);
    white[white.find('R', white.find('R') + 1)] = 'K';
    std::string black = white;
    for (char& c : black) c = c == '1' ? c : static_cast<char>(c - 'A' + 'a');
    return position_of(black + "/pppppppp/8/8/8/8/PPPPPPPP/" + white + " w KQkq");
  }

  MovePattern mutated(MovePattern pattern, const Position& position, Move move) {
    if (is_castling(move.kind)) {
      const Castling castling = position.castling(position.side_to_move(), move.kind);
      move.from = castling.king_from;
      pattern = {.to = static_cast<std::uint8_t>(below(2) == 0 ? castling.king_to : castling.rook_from)};
    }
    for (unsigned changes = 1 + below(2); changes > 0; --changes) {
      switch (below(9)) {
        case 0: pattern.piece = static_cast<Piece>(below(7)); break;
        case 1: pattern.from_file = static_cast<std::uint8_t>(below(9)); break;
        case 2: pattern.from_rank = static_cast<std::uint8_t>(below(9)); break;
        case 3: pattern.to = static_cast<std::uint8_t>(below(64)); break;
        case 4: pattern.promotion = static_cast<Piece>(below(7)); break;
        case 5: pattern.capture = !pattern.capture; break;
        case 6: pattern.from_file = pattern.from_rank = no_file; break;
        case 7:
          pattern.from_file = static_cast<std::uint8_t>(file_of(move.from));
          pattern.from_rank = static_cast<std::uint8_t>(rank_of(move.from));
          break;
        default: pattern.to ^= static_cast<std::uint8_t>(1U << below(6));
      }
    }
    return pattern;
  }

  // The shortest spelling, in SAN's order of preference, that fits no other move.
  static MovePattern shortest(const Position& position, const std::vector<Move>& legal, Move move) {
    if (move.kind != MoveKind::normal) return {.kind = move.kind};
    const auto file = static_cast<std::uint8_t>(file_of(move.from));
    const auto rank = static_cast<std::uint8_t>(rank_of(move.from));
    MovePattern pattern{.piece = move.piece == Piece::pawn ? Piece::none : move.piece,
                        .to = static_cast<std::uint8_t>(move.to),
                        .promotion = move.promotion};
    for (const auto& origin : {std::pair{no_file, no_rank}, {file, no_rank}, {no_file, rank}, {file, rank}}) {
      std::tie(pattern.from_file, pattern.from_rank) = origin;
      const auto agrees = [&](Move other) { return describes(position, pattern, other) == (other == move); };
      if (std::all_of(legal.begin(), legal.end(), agrees)) break;
    }
    return pattern;
  }

  void check_refused(const Position& position, MovePattern pattern, std::size_t fitting) {
    Position played = position;
    ASSERT_EQ(played.play(pattern), Played{});
    ASSERT_EQ(played, position);
    ambiguous_ += fitting > 1 ? 1 : 0;
    if (fitting == 0 && below(16) != 0) return;  // explaining is slow
    const Explanation explanation = explain(position, pattern);
    ASSERT_EQ(explanation.candidates.size(), fitting) << explanation.reason.text();
    ASSERT_FALSE(explanation.reason.text().empty());
    ASSERT_NE(explanation.reason.text().back(), ' ') << "no piece is blamed: " << explanation.reason.text();
  }

  void check_pattern(const Position& position, const std::vector<Move>& legal, MovePattern pattern) {
    std::vector<Move> fitting;
    std::copy_if(legal.begin(), legal.end(), std::back_inserter(fitting),
                 [&](Move move) { return describes(position, pattern, move); });
    if (fitting.size() != 1) return check_refused(position, pattern, fitting.size());

    Position expected = position;
    expected.make(fitting[0]);
    MovePattern canonical = shortest(position, legal, fitting[0]);
    canonical.capture = pattern.capture;
    const Side them = expected.side_to_move();
    const Played outcome{.legal = true,
                         .capture = expected.pieces(them) != position.pieces(them),
                         .check = expected.in_check(),
                         .mate = expected.in_check() && legal_moves(expected).empty(),
                         .canonical = pattern == canonical};
    Position played = position;
    ASSERT_EQ(played.play(pattern), outcome);
    ASSERT_EQ(played, expected);
    ASSERT_EQ(position.resolve(pattern), fitting[0]);
    mates_ += outcome.mate ? 1 : 0;
    castlings_ += is_castling(fitting[0].kind) ? 1 : 0;
    en_passants_ += position.is_en_passant(fitting[0].piece, fitting[0].to) ? 1 : 0;
  }

  void check_game(Position position) {
    for (int ply = 0; ply < 150 && !HasFailure(); ++ply) {
      const std::string fen = write_fen(position);
      ASSERT_EQ(write_fen(position_of(fen)), fen);
      const std::vector<Move> legal = legal_moves(position);
      ASSERT_EQ(position.outcome() != Outcome::missing, legal.empty()) << fen;
      if (legal.empty()) return;

      std::vector<MovePattern> patterns{pattern_of("O-O"), pattern_of("O-O-O")};
      for (const Move move : legal) {
        patterns.push_back(position.canonical_pattern(move));
        patterns.push_back(mutated(patterns.back(), position, move));
      }
      for (const MovePattern pattern : patterns) {
        ASSERT_NO_FATAL_FAILURE(check_pattern(position, legal, pattern)) << spell(pattern) << " in " << fen;
      }
      position.make(legal[below(legal.size())]);
    }
  }

  // A run that met none of the rare cases would prove little.
  void TearDown() override { EXPECT_GT(std::min({mates_, castlings_, en_passants_, ambiguous_}), 0); }

 private:
  std::mt19937 random_{1851};  // every run plays the same games
  int mates_ = 0;
  int castlings_ = 0;
  int en_passants_ = 0;
  int ambiguous_ = 0;
};

TEST_F(RandomGames, Standard) {
  for (int game = 0; game < 20; ++game) {
    check_game(Position());
    check_game(position_of("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"));
  }
}

TEST_F(RandomGames, Chess960) {
  for (int game = 0; game < 40; ++game) check_game(shuffled_start(game % 2 == 0));
}

TEST_F(RandomGames, ManyPromotedPieces) {
  for (int game = 0; game < 10; ++game)
    check_game(position_of("r3k2r/1PPp1pP1/n1n3q1/3PpP1q/Q2p3q/Q1N3N1/1pQPPPp1/R3K2R w KQkq e6"));
}

}  // namespace
}  // namespace pgncheck::chess
