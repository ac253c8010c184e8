#include "lexer/spelling/move_spelling.h"

#include "lexer/spelling/spellings.h"

namespace pgncheck {
namespace {

// Reads one move from left to right. `lenient` admits the spellings that are not standard.
class MoveReader {
 public:
  MoveReader(const Text& text, const char* at, const Reading& reading, bool lenient)
      : text_(text), reading_(reading), lenient_(lenient), start_(at), move_{.end = at} {}

  std::optional<ReadMove> read() {
    if (castling() || (lenient_ && (restart().null_move() || restart().drop()))) return move_;
    if (restart().piece_move(true)) return move_;
    if (!lenient_ || reading_.language != &english) return std::nullopt;
    capital_files_ = true;
    if (restart().piece_move(true) || restart().piece_move(false)) return move_;
    return std::nullopt;
  }

 private:
  MoveReader& restart() {
    move_ = {.end = start_};
    return *this;
  }

  // The first flaw names the warning; the repair mends them all.
  void flaw(Code code) { move_.flaw = move_.flaw == Code::none ? code : move_.flaw; }

  bool take(char byte) { return *move_.end == byte && ++move_.end != nullptr; }

  // Takes one of `spellings` and returns it, or returns 0.
  char32_t take_any(std::u32string_view spellings) {
    const Character found = text_.character(move_.end);
    if (spellings.find(found.code) == std::u32string_view::npos) return 0;
    move_.end += found.size;
    return found.code;
  }

  std::uint8_t take_coordinate(char first) {
    const int value = *move_.end - first;
    if (value < 0 || value >= 8) return no_coordinate;
    ++move_.end;
    return static_cast<std::uint8_t>(value);
  }

  Piece take_piece() {
    const Character found = text_.character(move_.end);
    Piece piece = Piece::none;
    if (found.code >= U'♔' && found.code <= U'♟') {
      piece = static_cast<Piece>(6 - (found.code - U'♔') % 6);
      flaw(Code::figurine);
    } else if (is_upper(*move_.end)) {
      piece = piece_of(*move_.end);
    } else if (lenient_ && is_lower(*move_.end) && !is_file(*move_.end)) {
      piece = piece_of(static_cast<char>(*move_.end - 'a' + 'A'));
      if (piece != Piece::none) flaw(Code::letter_case);
    }
    if (piece != Piece::none) move_.end += found.size;
    return piece;
  }

  // English letters are read too where none of them means something else.
  Piece piece_of(char letter) const {
    const Language& language = *reading_.language;
    if (const Piece piece = language.piece(letter); piece != Piece::none) return piece;
    const bool clashes = language.letters.find_first_of("NBR") != std::string_view::npos;
    return clashes && lenient_ ? Piece::none : english.piece(letter);
  }

  bool ends_word() const {
    const char* const at = move_.end;
    if (!lenient_) return !text_.has_letter_or_digit(at);
    if (text_.has_letter_or_digit(at)) return read_sign(text_, at).has_value() && *at != 'N';
    return std::string_view("-=/:@_").find(*at) == std::string_view::npos || !is_alphanumeric(at[1]);
  }

  char32_t take_dash(bool is_spaced) {
    if (!is_spaced) return take_any(lenient_ ? dashes : U"-");
    if (!text_.has(move_.end, " - ")) return 0;
    move_.end += 3;
    return U' ';
  }

  bool castling() {
    int rings = 0;
    bool zeros = true;
    bool standard = true;
    ReadMove longest = move_;
    const bool is_spaced = lenient_ && text_.has(start_ + 1, " - ");
    while (rings < 3) {
      const char32_t dash = rings == 0 ? U'-' : take_dash(is_spaced);
      const char32_t ring = take_any(lenient_ ? castling_rings : U"O0");
      // "00" may be castling, but "00." is a number.
      if (ring == 0 || (dash == 0 && (!lenient_ || (ring == U'0' && (*start_ != '0' || *move_.end == '.'))))) break;
      zeros &= ring == U'0' && dash == U'-';
      standard &= ring == U'O' && dash == U'-';
      if (++rings == 1 || !ends_word()) continue;
      longest = {.spelling = {.kind = rings == 2 ? MoveKind::short_castle : MoveKind::long_castle},
                 .end = move_.end,
                 .flaw = standard ? Code::none
                         : zeros  ? Code::castling_zeros
                                  : Code::castling_spelling};
    }
    move_ = longest;
    return move_.end != start_;
  }

  bool null_move() {
    for (const std::string_view spelling : null_moves) {
      if (!text_.has(start_, spelling)) continue;
      move_ = {.spelling = {.kind = MoveKind::null}, .end = start_ + spelling.size()};
      if (reading_.dialect == Dialect::simple) flaw(Code::not_core);
      return *move_.end != '-' && ends_word();
    }
    return false;
  }

  bool drop() {
    move_.spelling = {.kind = MoveKind::drop, .head = {.piece = take_piece()}};
    if (!reading_.drops) move_.flaw = Code::piece_drop;
    return take('@') && target() && ends_word();
  }

  bool target() {
    move_.spelling.to_file = take_coordinate(capital_files_ ? 'A' : 'a');
    move_.spelling.to_rank = take_coordinate('1');
    return move_.spelling.to_file != no_coordinate && move_.spelling.to_rank != no_coordinate;
  }

  bool piece_move(bool with_piece) {
    MoveHead& head = move_.spelling.head;
    if (with_piece) head.piece = take_piece();
    if (capital_files_) flaw(Code::letter_case);
    const ReadMove after_piece = move_;
    if (origin() && target() && finish()) return !has_two_readings();
    move_ = after_piece;
    return target() && finish();
  }

  bool origin() {
    MoveHead& head = move_.spelling.head;
    head.from_file = take_coordinate(capital_files_ ? 'A' : 'a');
    head.from_rank = take_coordinate('1');
    if (const char32_t sign = take_any(lenient_ ? capture_signs : U"x")) {
      head.captures = true;
      if (sign != U'x') flaw(Code::capture_spelling);
    } else if (take_any(lenient_ ? dashes : U"-")) {
      flaw(Code::long_algebraic);
      return move_.spelling.names_its_square() || (lenient_ && head.piece != Piece::none);
    }
    return true;
  }

  // In capitals, BXC3 is the bishop's or a pawn's, and R-B8 is descriptive notation.
  bool has_two_readings() const {
    const MoveSpelling& move = move_.spelling;
    const bool is_bishop_or_pawn = *start_ == 'B' && move.head.captures && (move.to_file == 0 || move.to_file == 2);
    return capital_files_ && (is_bishop_or_pawn || text_.has(start_ + 1, "-B"));
  }

  bool finish() {
    if (lenient_ && *move_.end == ':' && !text_.has_letter_or_digit(move_.end + 1) && take(':')) {
      move_.spelling.head.captures = true;
      flaw(Code::capture_spelling);
    }
    const ReadMove unpromoted = move_;
    const bool is_sign_early = lenient_ && (*move_.end == '+' || *move_.end == '#') && move_.end[1] == '=';
    if (is_sign_early) ++move_.end;
    if (promotion(is_sign_early) && ends_word() && !(is_sign_early && (*move_.end == '+' || *move_.end == '#')))
      return true;
    move_ = unpromoted;
    return ends_word();
  }

  bool promotion(bool follows_sign) {
    MoveSpelling& move = move_.spelling;
    const bool may_deviate = lenient_ && (move.to_rank == 0 || move.to_rank == 7) &&
                             (move.head.piece == Piece::none || move.head.piece == Piece::pawn);
    const bool has_equals = take('=');
    if (!has_equals || !is_upper(*move_.end) || follows_sign) {
      if (!may_deviate) return false;
      flaw(Code::promotion_spelling);
    }
    if (!has_equals) take('/');
    // The core language has a comment here.
    const bool in_parentheses = reading_.dialect == Dialect::standard && take('(');
    move.promotion = is_file(*move_.end) ? piece_of(static_cast<char>(*move_.end++ - 'a' + 'A')) : take_piece();
    const bool allowed = move.promotion == Piece::king ? reading_.king_promotion : move.promotion != Piece::pawn;
    return move.promotion != Piece::none && allowed && (!in_parentheses || take(')'));
  }

  const Text& text_;
  const Reading& reading_;
  bool lenient_;
  bool capital_files_ = false;
  const char* start_;
  ReadMove move_;
};

// Characters are counted, so that the answer is the same in any encoding.
bool is_short(std::string_view word) {
  for (int count = 0; count < 9 && !word.empty(); ++count)
    word.remove_prefix(decode(word.data(), word.data() + word.size()).size);
  return word.empty();
}

}  // namespace

std::optional<ReadMove> read_move(const Text& text, const char* at, const Reading& reading) {
  return MoveReader(text, at, reading, true).read();
}

std::optional<ReadMove> read_strange_move(const Text& text, const char* at) {
  constexpr std::size_t longest = 24;
  const auto ends_word = [](char byte) {
    return !is_alphanumeric(byte) && std::string_view("/=@-~+#").find(byte) == std::string_view::npos;
  };
  const Span word{at, text.find(at, ends_word)};
  const bool has_square = std::any_of(word.begin, word.end, is_digit) || word.text().starts_with("O-O");
  if ((!is_letter(*at) && *at != '@') || !has_square || word.size() > longest) return std::nullopt;
  return ReadMove{{.kind = MoveKind::unread, .head = {.captures = word.text().find('x') != std::string_view::npos}},
                  word.end,
                  Code::invalid_move};
}

std::optional<ReadMove> read_mentioned_move(const Text& text, const char* at, const Language& language) {
  const Reading reading{.language = &language};
  return MoveReader(text, at, reading, false).read();
}

std::string spell(const MoveSpelling& move, const Language& language) {
  if (move.kind == MoveKind::short_castle) return "O-O";
  if (move.kind == MoveKind::long_castle) return "O-O-O";
  if (move.kind == MoveKind::null) return "--";
  std::string text;
  // Without its "P", "Pd5a5" would be a move of whatever stands on d5.
  const bool names_piece = move.head.piece != Piece::pawn || move.names_its_square() ||
                           (move.kind == MoveKind::drop && language.letter(Piece::pawn) != ' ');
  if (move.head.piece != Piece::none && names_piece)
    text += (language.letter(move.head.piece) == ' ' ? english : language).letter(move.head.piece);
  if (move.head.from_file != no_coordinate) text += static_cast<char>('a' + move.head.from_file);
  if (move.head.from_rank != no_coordinate) text += static_cast<char>('1' + move.head.from_rank);
  if (move.head.captures) text += 'x';
  if (move.kind == MoveKind::drop) text += '@';
  text += {static_cast<char>('a' + move.to_file), static_cast<char>('1' + move.to_rank)};
  if (move.promotion != Piece::none) text += {'=', language.letter(move.promotion)};
  return text;
}

bool resembles_move(std::string_view word) {
  // With a last dot it is rather a garbled number.
  if (word.empty() || !is_short(word) || word.ends_with('.')) return false;
  const bool is_ascii = std::all_of(word.begin(), word.end(), [](char byte) { return byte_at(&byte) < 0x80; });
  const bool has_letter = !is_ascii || std::any_of(word.begin(), word.end(), is_letter);
  const bool has_digit = std::any_of(word.begin(), word.end(), is_digit);
  const bool is_cut_short = word.size() <= 4 && word.size() > 1 && is_ascii && word[1] == 'x' &&
                            (is_file(word[0]) || english.piece(word[0]) != Piece::none);
  return (has_letter && has_digit) || is_cut_short || word.starts_with("O-");
}

}  // namespace pgncheck
