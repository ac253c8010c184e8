#include "parser/chess/san.h"

#include "parser/chess/names.h"

namespace pgncheck::chess {

std::string spell(MovePattern pattern, const PieceLetters& letters) {
  if (pattern.kind == MoveKind::short_castle) return "O-O";
  if (pattern.kind == MoveKind::long_castle) return "O-O-O";
  if (pattern.kind == MoveKind::null) return "--";
  std::string text;
  if (pattern.piece != Piece::none && letters[index(pattern.piece) - 1] != " ")
    text += letters[index(pattern.piece) - 1];
  if (pattern.from_file != no_file) text += file_letter(pattern.from_file);
  if (pattern.from_rank != no_rank) text += rank_digit(pattern.from_rank);
  if (pattern.capture) text += 'x';
  if (pattern.kind == MoveKind::drop) text += '@';
  text += square_name(pattern.to);
  if (pattern.promotion != Piece::none) text.append("=").append(letters[index(pattern.promotion) - 1]);
  return text;
}

std::string san(const Position& position, Move move, const PieceLetters& letters) {
  std::string text = spell(position.canonical_pattern(move), letters);
  if (const char sign = position.after(move).effect().sign()) text += sign;
  return text;
}

std::string uci(const Position& position, Move move, bool is_chess960) {
  if (move.kind == MoveKind::null) return "0000";
  if (move.kind == MoveKind::drop) return spell(position.canonical_pattern(move));
  if (is_castling(move.kind)) {
    const Castling castling = position.castling(position.side_to_move(), move.kind);
    const bool is_usual = file_of(castling.king_from) == 4 && file_of(castling.rook_from) % 7 == 0;
    move = {.from = castling.king_from, .to = is_usual && !is_chess960 ? castling.king_to : castling.rook_from};
  }
  std::string text{file_letter(file_of(move.from)), rank_digit(rank_of(move.from)), file_letter(file_of(move.to)),
                   rank_digit(rank_of(move.to))};
  if (move.promotion != Piece::none) text += " pnbrqk"[index(move.promotion)];
  return text;
}

}  // namespace pgncheck::chess
