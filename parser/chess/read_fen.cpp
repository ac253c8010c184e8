#include <algorithm>
#include <charconv>
#include <utility>

#include "diagnostics/messages.h"
#include "parser/chess/fen.h"
#include "parser/chess/names.h"
#include "parser/chess/rules.h"

namespace pgncheck::chess {

// Each step returns false once it has recorded an error.
class FenReader {
 public:
  FenReader(std::string_view fen, Variant variant)
      : fen_(fen), rest_(fen), variant_(variant), traits_(rules_of(variant).traits) {
    position_.variant_ = variant == Variant::chess960 ? Variant::standard : variant;
    position_.pieces_ = {};
    position_.ours_ = position_.theirs_ = 0;
    position_.castlers_ = 0;
    position_.rights_.fill(CastlingRight::not_given);
  }

  FenReading read() && {
    if (placement(next_field()) && side(next_field()) && castling(next_field()) && en_passant(next_field()) &&
        checks() && number(next_field(), false, position_.halfmove_clock_) &&
        number(next_field(), true, move_number_) && checks() && end()) {
      position_.ply_ += 2 * (std::max(move_number_, 1U) - 1);
      position_.find_threats();
      reading_.position = position_;
    }
    return std::move(reading_);
  }

 private:
  static constexpr std::string_view blanks = " \t";
  static constexpr std::size_t most_in_hand = 64;
  static constexpr std::uint32_t largest_number = 999'999'999;

  // Empty when no field is left.
  std::string_view next_field() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size()));
    const std::string_view field = rest_.substr(0, rest_.find_first_of(blanks));
    rest_.remove_prefix(field.size());
    return field;
  }

  [[nodiscard]] FenFault fault(std::string_view place, Message message, std::string replacement = {}) const {
    return {std::move(message), static_cast<std::size_t>(place.data() - fen_.data()), place.size(),
            std::move(replacement)};
  }

  bool fail(std::string_view place, Message message) {
    reading_.error = fault(place, std::move(message));
    return false;
  }

  // Blames the character that starts `text`, with all its bytes.
  bool fail_character(std::string_view text, const TemplateOf<1>& quoted, const TemplateOf<0>& unquoted) {
    std::size_t length = 1;
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80) ++length;
    const bool printable = text[0] > ' ' && text[0] <= '~';
    return fail(text.substr(0, length), printable ? quoted(text[0]) : unquoted());
  }

  bool placement(std::string_view field) {
    if (field.empty()) return fail(fen_, msg::fen_empty());
    if (traits_.has_drops && !hands(field)) return false;
    const auto ranks = std::count(field.begin(), field.end(), '/') + 1;
    if (ranks != 8) {
      return fail(field, msg::fen_ranks(ranks));
    }
    std::size_t start = 0;
    for (unsigned rank = 8; rank-- > 0;) {
      const std::string_view text = field.substr(start, field.find('/', start) - start);
      if (!fill_rank(text, rank)) return false;
      start += text.size() + 1;
    }
    for (const Side side : {Side::white, Side::black}) {
      const Bitboard kings =
          traits_.one_king_is_enough ? position_.pieces(Piece::king) : position_.pieces(side, Piece::king);
      if (kings == 0 && !traits_.king_is_ordinary) return fail(field, msg::fen_no_king(side));
    }
    placement_ = field;
    return true;
  }

  // Takes them off the end of the first field.
  bool hands(std::string_view& field) {
    const bool has_brackets = field.ends_with(']') && field.find('[') != std::string_view::npos;
    if (!has_brackets && std::count(field.begin(), field.end(), '/') != 8) return true;
    const std::size_t start = field.rfind(has_brackets ? '[' : '/');
    std::string_view held = field.substr(start + 1, field.size() - start - (has_brackets ? 2 : 1));
    field = field.substr(0, start);
    if (held.size() > most_in_hand) return fail(held, msg::fen_hand_too_large());
    for (; !held.empty() && held != "-"; held.remove_prefix(1)) {
      const std::size_t found = fen_letters.find(held.front());
      if (found == std::string_view::npos || all_pieces[found % all_pieces.size()] == Piece::king)
        return fail_character(held, msg::fen_not_in_hand, msg::fen_character_not_in_hand);
      ++position_.tally_.in_hand(static_cast<Side>(found / all_pieces.size()), all_pieces[found % all_pieces.size()]);
    }
    return true;
  }

  // The next field, if it counts checks.
  bool checks() {
    const std::string_view unread = rest_;
    const std::string_view field = next_field();
    if (!traits_.counts_checks || field.find('+') == std::string_view::npos) {
      rest_ = unread;
      return true;
    }
    const bool are_given = field.starts_with('+');
    const std::string_view counts = field.substr(are_given ? 1 : 0);
    const auto is_count = [](char digit) { return digit >= '0' && digit <= '0' + Tally::winning_checks; };
    if (counts.size() != 3 || !is_count(counts[0]) || !is_count(counts[2])) return fail(field, msg::fen_checks());
    for (const Side side : {Side::white, Side::black}) {
      const int count = counts[2 * index(side)] - '0';
      position_.tally_.checks[index(side)] =
          static_cast<std::uint8_t>(are_given ? count : Tally::winning_checks - count);
    }
    return true;
  }

  bool fill_rank(std::string_view text, unsigned rank) {
    std::size_t squares = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text[at] >= '1' && text[at] <= '9') {
        squares += text[at] - '0';
        continue;
      }
      if (fen_letters.find(text[at]) == std::string_view::npos) {
        return fail_character(text.substr(at), msg::fen_no_piece, msg::fen_character_no_piece);
      }
      if (squares < 8 && !place(text.substr(at, 1), square_at(static_cast<unsigned>(squares), rank))) return false;
      if (traits_.has_drops && squares < 8 && text.substr(at + 1).starts_with('~')) {
        position_.tally_.promoted |= bit(square_at(static_cast<unsigned>(squares), rank));
        ++at;
      }
      ++squares;
    }
    if (squares == 8) return true;
    return fail(text, msg::fen_squares(squares, rank_digit(rank)));
  }

  bool place(std::string_view letter, Square square) {
    const std::size_t found = fen_letters.find(letter);
    const Side side = found < all_pieces.size() ? Side::white : Side::black;
    const Piece piece = all_pieces[found % all_pieces.size()];
    const bool may_stand_there = traits_.has_pawns_on_first_rank && rank_of(square) == own_rank(side, 0);
    if (piece == Piece::pawn && has(back_ranks, square) && !may_stand_there) {
      return fail(letter, msg::fen_pawn_on_back_rank(square_name(square)));
    }
    if (piece == Piece::king && position_.pieces(side, Piece::king) != 0 && !traits_.king_is_ordinary) {
      return fail(letter, msg::fen_second_king(side, square_name(square)));
    }
    position_.put(side, piece, square);
    return true;
  }

  bool side(std::string_view field) {
    if (!field.empty() && field != "w" && field != "b") return fail(field, msg::fen_side());
    const Side mover = field == "b" ? Side::black : Side::white;
    if (mover == Side::black) position_.pass_turn();
    position_.find_threats();
    const Bitboard checkers = position_.checkers(opponent(mover));
    if (checkers == 0) return true;
    if ((checkers & position_.pieces(Piece::king)) != 0) return fail(placement_, msg::fen_kings_touch());
    return fail(field.empty() ? placement_ : field,
                msg::fen_wrong_side_in_check(mover, opponent(mover), name_pieces(position_, checkers)));
  }

  bool castling(std::string_view field) {
    if (field == "-") return true;
    const std::size_t stray = field.find_first_not_of("KQkqABCDEFGHabcdefgh-");
    if (stray != std::string_view::npos)
      return fail_character(field.substr(stray), msg::fen_no_right, msg::fen_character_no_right);

    if (!traits_.has_castling) return true;  // some programs write the usual rights all the same

    Position as_chess960 = position_;
    bool fits_chess960 = true;
    std::string kept;
    Message first_objection;
    for (const char letter : field) {
      if (letter == '-') continue;  // some programs hold the place of a lost right: K--q
      Message objection = grant(position_, letter, variant_);
      if (objection.empty()) kept += letter;
      if (first_objection.empty()) first_objection = std::move(objection);
      fits_chess960 = fits_chess960 && grant(as_chess960, letter, Variant::chess960).empty();
    }
    if (!first_objection.empty()) {
      reading_.castling = fault(field, first_objection, kept.empty() ? "-" : kept);
      reading_.fits_chess960 = fits_chess960 && !position_.is_variant();
    }
    return true;
  }

  // Grants the right that a letter of the castling field names, or returns why it cannot.
  static Message grant(Position& position, char letter, Variant variant) {
    const Side side = letter < 'a' ? Side::white : Side::black;
    const char name = side == Side::white ? static_cast<char>(letter - 'A' + 'a') : letter;
    const unsigned rank = own_rank(side, 0);
    const Square king = position.king(side);
    const Bitboard rooks = position.pieces(side, Piece::rook) & rank_squares(rank);

    const bool names_wing = name == 'k' || name == 'q';
    const bool standard = names_wing && variant != Variant::chess960;
    if (standard && king != square_at(4, rank))
      return msg::fen_king_off_square(letter, side, square_name(square_at(4, rank)));
    if (rank_of(king) != rank) return msg::fen_king_off_rank(letter, side, rank_digit(rank));

    Square rook = square_at(names_wing ? (name == 'k' ? 7 : 0) : name - 'a', rank);
    if (names_wing && !standard) {
      const Bitboard on_wing = rooks & (between(king, rook) | bit(rook));
      if (on_wing == 0) return msg::fen_no_rook_on_wing(letter, side, name == 'q');
      rook = name == 'k' ? last(on_wing) : first(on_wing);
    }
    if (!has(rooks, rook)) return msg::fen_no_rook_on_square(letter, side, square_name(rook));

    CastlingRight& right =
        position.rights_[Position::slot(side, rook > king ? MoveKind::short_castle : MoveKind::long_castle)];
    if (right == CastlingRight::held) return msg::fen_second_right(letter, side);
    right = CastlingRight::held;
    position.castlers_ |= bit(king) | bit(rook);
    return {};
  }

  bool en_passant(std::string_view field) {
    if (field.empty() || field == "-") return true;
    if (field.size() != 2 || field[0] < 'a' || field[0] > 'h' || field[1] < '1' || field[1] > '8') {
      return fail(field, msg::fen_en_passant_field());
    }
    const Square passed = square_at(field[0] - 'a', field[1] - '1');
    const Side us = position_.side_to_move();
    const Side them = opponent(us);
    if (rank_of(passed) == own_rank(us, 5) && has(position_.pieces(them, Piece::pawn), behind(us, passed)) &&
        (position_.occupied() & (bit(passed) | bit(behind(them, passed)))) == 0) {
      position_.passed_ = bit(passed);
    } else {
      reading_.en_passant = fault(field, msg::fen_impossible_en_passant(square_name(passed), them), "-");
    }
    return true;
  }

  bool number(std::string_view field, bool is_move_number, std::uint32_t& value) {
    if (field.empty()) return true;
    const char* const field_end = field.data() + field.size();
    const auto [stop, error] = std::from_chars(field.data(), field_end, value);
    if (stop != field_end) return fail(field, msg::fen_no_number(is_move_number));
    if (error != std::errc() || value > largest_number) return fail(field, msg::fen_large_number(is_move_number));
    return true;
  }

  bool end() {
    const std::string_view extra = next_field();
    return extra.empty() || fail(extra, msg::fen_extra_field());
  }

  std::string_view fen_;
  std::string_view rest_;
  std::string_view placement_;
  Variant variant_;
  const Traits& traits_;
  std::uint32_t move_number_ = 1;
  Position position_;
  FenReading reading_;
};

FenReading read_fen(std::string_view fen, Variant variant) { return FenReader(fen, variant).read(); }

Position start_of(Variant variant) {
  if (variant <= Variant::chess960) return {};
  const std::string_view own = rules_of(variant).traits.start;
  return read_fen(own.empty() ? "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq" : own, variant).position;
}

}  // namespace pgncheck::chess
