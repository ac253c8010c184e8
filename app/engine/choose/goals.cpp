#include "app/engine/choose/goals.h"

#include <bit>

#include "app/engine/choose/query_error.h"
#include "lexer/spelling/spellings.h"
#include "lexer/tags/tag_values.h"
#include "parser/checks/fen_tag.h"
#include "parser/chess/fen.h"

namespace pgncheck {
namespace {

constexpr std::array goal_sides = {Side::white, Side::black};

template <class Goal>
Judgement replay_towards(const Goal& goal, const MainLine& line) {
  std::optional<Board> board = Board::at_start(line.tags);
  if (!board) return {};
  // Asking takes about as long as a move. Where men are dropped, what is gone can come back.
  constexpr std::size_t plies_between_looks = 8;
  const bool can_give_up = board->position().variant() != chess::Variant::crazyhouse;
  for (std::size_t ply = 0; !goal.is(board->position()); ++ply) {
    if (ply == line.moves.size()) return {false, line.is_whole};
    if (ply % plies_between_looks == 0 && can_give_up && goal.is_out_of_reach(board->position())) return {false, true};
    if (!board->follow(line.moves[ply])) return {};
  }
  return {true, true};
}

// A pawn never returns to its first square. In Horde another can come there from behind.
bool lacks_home_pawn(const chess::Position& position, chess::Bitboard white_pawns, chess::Bitboard black_pawns) {
  const chess::Bitboard white = position.pieces(Side::white, Piece::pawn);
  return (white_pawns & chess::rank_squares(1) & ~white & ~((white & chess::rank_squares(0)) << 8)) != 0 ||
         (black_pawns & chess::rank_squares(6) & ~position.pieces(Side::black, Piece::pawn)) != 0;
}

// Calls `take` for each run of bytes between the separators.
void for_each_item(std::string_view text, std::string_view separators, const auto& take) {
  for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string_view::npos;) {
    const std::string_view item = text.substr(at, text.find_first_of(separators, at) - at);
    take(item);
    at += item.size();
  }
}

// Only coordinates can write one move with two targets, as castling.
bool cannot_be_alike(const MoveSpelling& one, const MoveSpelling& other) {
  return one.kind == MoveKind::normal && other.kind == MoveKind::normal &&
         (one.to_file != other.to_file || one.to_rank != other.to_rank) &&
         !(one.names_its_square() && other.names_its_square());
}

}  // namespace

WantedPosition::WantedPosition(std::string_view query, std::string_view value) : fields_(fen_fields(value).size()) {
  // A bare board with Black in check can only be Black's to move.
  const chess::FenReading black = chess::read_fen(std::string(value) + " b");
  chess::FenReading read = fields_ == 1 && !black.error ? black : chess::read_fen(value);
  if (read.fits_chess960) read = chess::read_fen(value, chess::Variant::chess960);
  // Only these two show in a FEN. A position without a king is more likely mistyped than one of Horde.
  for (const chess::Variant variant : {chess::Variant::crazyhouse, chess::Variant::three_check}) {
    if (!read.error) break;
    if (chess::FenReading other = chess::read_fen(value, variant); !other.error) read = std::move(other);
  }
  for (const std::optional<chess::FenFault>& fault : {read.error, read.castling, read.en_passant}) {
    if (fault) throw QueryError(fault->message, query, value.substr(fault->offset, fault->length), fault->replacement);
  }
  wanted_ = read.position;
}

Judgement WantedPosition::judge(const MainLine& line) const { return replay_towards(*this, line); }

bool WantedPosition::is(const chess::Position& position) const {
  if (position.occupied() != wanted_.occupied() || position.pieces(Side::white) != wanted_.pieces(Side::white))
    return false;
  const auto stand_alike = [&](Piece piece) { return position.pieces(piece) == wanted_.pieces(piece); };
  const auto castles_alike = [&](Side side) {
    return std::ranges::all_of(chess::both_wings, [&](MoveKind wing) {
      return (position.castling_right(side, wing) == chess::CastlingRight::held) ==
             (wanted_.castling_right(side, wing) == chess::CastlingRight::held);
    });
  };
  const bool counts_alike = position.variant() == wanted_.variant() &&
                            position.tally().hands == wanted_.tally().hands &&
                            position.tally().checks == wanted_.tally().checks;
  return std::ranges::all_of(chess::all_pieces, stand_alike) && (!wanted_.is_variant() || counts_alike) &&
         (fields_ < 2 || position.side_to_move() == wanted_.side_to_move()) &&
         (fields_ < 3 || (castles_alike(Side::white) && castles_alike(Side::black))) &&
         (fields_ < 4 || position.en_passant_target() == wanted_.en_passant_target());
}

bool WantedPosition::is_out_of_reach(const chess::Position& position) const {
  return lacks_home_pawn(position, wanted_.pieces(Side::white, Piece::pawn),
                         wanted_.pieces(Side::black, Piece::pawn)) ||
         std::popcount(position.occupied()) < std::popcount(wanted_.occupied());
}

WantedMaterial::WantedMaterial(std::string_view query, std::string_view value) {
  std::vector<std::string_view> halves;
  for_each_item(value, "-vs. \t", [&](std::string_view half) { halves.push_back(half); });
  if (halves.size() != 2) refuse_part(query, value, msg::material_has_two_halves());
  armies_ = {read_army(query, halves[0]), read_army(query, halves[1])};
  // "R-R" means the same as "KR-KR".
  if (armies_[0].back().banned != 0 && armies_[1].back().banned != 0)
    armies_[0].back() = armies_[1].back() = {.may_be_more = true, .banned = 0};
}

WantedMaterial::Army WantedMaterial::read_army(std::string_view query, std::string_view letters) {
  Army army;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    const std::size_t letter = chess::fen_letters.find(letters[at]);
    if (letter == std::string_view::npos) refuse_part(query, letters.substr(at), msg::material_has_two_halves());
    Men& men = army[letter % army.size()];
    men.banned = 0;
    if (letters.substr(at + 1).starts_with('*')) {
      men.may_be_more = true;
      ++at;
    } else {
      ++men.least;
    }
  }
  return army;
}

Judgement WantedMaterial::judge(const MainLine& line) const { return replay_towards(*this, line); }

bool WantedMaterial::is(const chess::Position& position) const {
  // Nearly every position fails here, without a branch.
  chess::Bitboard banned_white = 0;
  chess::Bitboard banned_black = 0;
  for (std::size_t kind = 0; kind < chess::all_pieces.size(); ++kind) {
    banned_white |= position.pieces(chess::all_pieces[kind]) & armies_[0][kind].banned;
    banned_black |= position.pieces(chess::all_pieces[kind]) & armies_[1][kind].banned;
  }
  if (((banned_white & position.pieces(Side::white)) | (banned_black & position.pieces(Side::black))) != 0)
    return false;
  for (const Piece piece : chess::all_pieces) {
    for (const Side side : goal_sides) {
      const Men& men = armies_[chess::index(side)][chess::index(piece) - 1];
      const int count = std::popcount(position.pieces(side, piece));
      if (count < men.least || (count > men.least && !men.may_be_more)) return false;
    }
  }
  return true;
}

// Each man that is lacking takes a pawn.
bool WantedMaterial::is_out_of_reach(const chess::Position& position) const {
  return std::ranges::any_of(goal_sides, [&](Side side) {
    const Army& army = armies_[chess::index(side)];
    int pawns_needed = army.front().least;
    for (std::size_t kind = 1; kind < army.size(); ++kind) {
      if (army[kind].least > 0)
        pawns_needed += std::max(0, army[kind].least - std::popcount(position.pieces(side, chess::all_pieces[kind])));
    }
    return pawns_needed > 0 && pawns_needed > std::popcount(position.pieces(side, Piece::pawn));
  });
}

WantedSquares::WantedSquares(std::string_view query, std::string_view value) {
  for_each_item(value, ", \t\r\n", [&](std::string_view man) {
    const auto is_square = [](std::string_view text) {
      return text.size() == 2 && is_file(text[0]) && is_rank(text[1]);
    };
    const std::size_t letter = chess::fen_letters.find(man.front());
    if (letter == std::string_view::npos || !is_square(man.substr(1)))
      refuse_part(query, man, msg::expected_man_on_square(), is_square(man) ? "P" + std::string(man) : "");
    const chess::Bitboard square = chess::bit(chess::square_at(man[1] - 'a', man[2] - '1'));
    if (((by_side_[0] | by_side_[1]) & square) != 0) refuse_part(query, man, msg::square_named_twice());
    by_side_[letter / by_piece_.size()] |= square;
    by_piece_[letter % by_piece_.size()] |= square;
  });
  if ((by_side_[0] | by_side_[1]) == 0) refuse_part(query, value, msg::expected_man_on_square());
}

Judgement WantedSquares::judge(const MainLine& line) const { return replay_towards(*this, line); }

bool WantedSquares::is(const chess::Position& position) const {
  chess::Bitboard lacking =
      (by_side_[0] & ~position.pieces(Side::white)) | (by_side_[1] & ~position.pieces(Side::black));
  for (std::size_t kind = 0; kind < by_piece_.size(); ++kind)
    lacking |= by_piece_[kind] & ~position.pieces(chess::all_pieces[kind]);
  return lacking == 0;
}

bool WantedSquares::is_out_of_reach(const chess::Position& position) const {
  return lacks_home_pawn(position, by_piece_.front() & by_side_[0], by_piece_.front() & by_side_[1]);
}

Judgement WantedEnding::judge(const MainLine& line) const {
  std::optional<Board> board = line.is_whole ? Board::at_start(line.tags) : std::nullopt;
  if (!board) return {};
  // The endings before it in the list win over a repetition, so they need no memory of earlier positions.
  if (ending == chess::Ending::none || ending >= chess::Ending::repetition)
    board = Board(board->position(), Board::Memory::long_line);
  for (const ListedMove move : line.moves) {
    if (!board->follow(move)) return {};
  }
  return {board->ending() == ending, true};
}

WantedMoves::WantedMoves(std::string_view query, std::string_view value) {
  const Text text(value);
  const auto refuse_word = [&](const char* at, const Message& message) {
    refuse_part(query, value.substr(at - text.begin(), text.find(at, is_blank) - at), message);
  };
  std::optional<Ply> next;
  for (const char* at = text.begin(); (at = skip_any_spaces(text, at)) < text.end();) {
    if (const std::optional<ReadMove> move = read_move(text, at, {.drops = true, .king_promotion = true})) {
      moves_.push_back(PackedSpelling::of(move->spelling));
      if (next) next = next->next();
      at = move->end;
    } else if (const std::optional<ReadSign> sign = read_sign(text, at); sign && !moves_.empty() && *at != 'N') {
      at = sign->end;
    } else {
      const ReadNumber number = read_number(text, at);
      if (!is_digit(*at) || read_result(text, at)) refuse_word(at, msg::expected_moves());
      const Ply ply(number.value, number.dots > 1 ? Side::black : Side::white);
      if (next && *next != ply) refuse_word(at, msg::expected_number_in_moves(next->text()));
      if (moves_.empty()) first_side_ = ply.side();
      next = ply;
      at = number.end;
    }
  }
  if (moves_.empty()) refuse_part(query, value, msg::expected_moves());
}

// The text alone decides for nearly all games.
Judgement WantedMoves::judge(const MainLine& line) const {
  if (!line.is_whole) return judge_on_board(line);
  if (line.moves.size() < moves_.size() || first_side_.value_or(line.moves[0].side) != line.moves[0].side)
    return {false, true};
  bool is_spelled_alike = true;
  for (std::size_t ply = 0; ply < moves_.size(); ++ply) {
    if (load<std::uint64_t>(&moves_[ply]) == load<std::uint64_t>(&line.moves[ply].spelling)) continue;
    if (cannot_be_alike(moves_[ply].unpacked(), line.moves[ply].spelling.unpacked())) return {false, true};
    is_spelled_alike = false;
  }
  return is_spelled_alike ? Judgement{true, true} : judge_on_board(line);
}

Judgement WantedMoves::judge_on_board(const MainLine& line) const {
  std::optional<Board> board = Board::at_start(line.tags);
  for (std::size_t ply = 0; ply < moves_.size(); ++ply) {
    if (!board || ply == line.moves.size()) return {};
    Board wanted = *board;
    if (!board->follow(line.moves[ply])) return {};
    if (!wanted.follow(moves_[ply]) || wanted.position() != board->position()) return {false, true};
  }
  return {true, true};
}

std::optional<chess::Position> WantedMoves::end() const {
  Board board;
  const bool can_be_played = first_side_ != Side::black &&
                             std::ranges::all_of(moves_, [&](PackedSpelling move) { return board.follow(move); });
  return can_be_played ? std::optional(board.position()) : std::nullopt;
}

}  // namespace pgncheck
