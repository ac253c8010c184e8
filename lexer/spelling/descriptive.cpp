#include "lexer/spelling/descriptive.h"

#include <algorithm>
#include <functional>
#include <span>

#include "lexer/spelling/spellings.h"

namespace pgncheck {
namespace {

constexpr Wing wing_of(Piece piece) {
  return piece == Piece::king ? Wing::king : piece == Piece::queen ? Wing::queen : Wing::either;
}

// The files on which such a piece starts.
constexpr std::uint8_t files_of(Piece piece, Wing wing) {
  constexpr std::uint8_t by_piece[] = {0, 0, 0x42, 0x24, 0x81, 0x08, 0x10};
  return by_piece[static_cast<int>(piece)] & (wing == Wing::either ? 0xFF : wing == Wing::king ? 0xF0 : 0x0F);
}

// Up to three piece letters in the English order, such as "Q Kt P".
struct Name {
  std::array<Piece, 3> letters{};
  std::size_t size = 0;

  // "KB", "B" or "K". None if it names no file.
  std::uint8_t as_files() const {
    if (size == 1) return files_of(letters[0], Wing::either);
    const bool has_wing = size == 2 && wing_of(letters[0]) != Wing::either && wing_of(letters[1]) == Wing::either;
    return has_wing ? files_of(letters[1], wing_of(letters[0])) : 0;
  }

  // A pawn is named by the file that it stands on.
  std::optional<Described> as_man() const {
    if (size <= 1) return size == 0 ? std::nullopt : std::optional(Described{.piece = letters[0]});
    if (letters[size - 1] != Piece::pawn)
      return as_files() == 0 ? std::nullopt : std::optional(Described{letters[1], wing_of(letters[0])});
    const std::uint8_t files = Name{letters, size - 1}.as_files();
    return files == 0 ? std::nullopt : std::optional(Described{.piece = Piece::pawn, .files = files});
  }
};

// Each `take` passes over white space and then what it looks for, or else leaves the place as it is.
class DescriptionReader {
 public:
  DescriptionReader(const Text& text, const char* at, const Language& language)
      : text_(text), language_(language), is_english_(&language == &english), at_(at) {}

  std::optional<ReadDescription> read() {
    return castling() || (mover() && joint() && target()) ? finish() : std::nullopt;
  }

  // A pawn's file, and then its victim or its victim's file.
  std::optional<ReadDescription> read_pawn_capture() {
    const char file = *at_++;
    const bool has_sign = *at_ == 'x' || *at_ == ':';
    at_ += has_sign ? 1 : 0;
    made_ = {.mover = {.piece = Piece::pawn, .files = file_bit(file)}, .captures = true};
    if (is_file(*at_) && std::abs(*at_ - file) == 1) {
      made_.target.files = file_bit(*at_++);
    } else if (!has_sign || is_blank(*at_) || (made_.target.piece = take_letter()) == Piece::none) {
      return std::nullopt;
    }
    promotion();
    return finish();
  }

 private:
  static std::uint8_t file_bit(char file) { return static_cast<std::uint8_t>(1U << (file - 'a')); }

  const char* next() const { return skip_any_spaces(text_, at_); }

  bool take(std::u32string_view any_of) {
    const Character found = text_.character(next());
    if (any_of.find(found.code) == std::u32string_view::npos) return false;
    at_ = next() + found.size;
    return true;
  }

  bool take_word(std::initializer_list<std::string_view> any_of) {
    const auto* const found =
        std::ranges::find_if(any_of, [&](std::string_view word) { return text_.has(next(), word); });
    if (found != any_of.end()) at_ = next() + found->size();
    return found != any_of.end();
  }

  Piece take_letter() {
    if (is_english_ && take_word({"Kt", "KT", "S"})) return Piece::knight;
    const Character found = text_.character(next());
    const bool is_figurine = found.code >= U'♔' && found.code <= U'♟';
    const Piece piece = is_figurine ? static_cast<Piece>(6 - (found.code - U'♔') % 6) : language_.piece(*next());
    if (piece != Piece::none) at_ = next() + found.size;
    return piece;
  }

  // Old Spanish books put a dot after each letter.
  void pass_dot() { at_ += !is_english_ && *at_ == '.' && at_[1] != '.' ? 1 : 0; }

  // After white space, a letter may start the next move, or a word.
  bool letter_is_ours() const {
    if (next() == at_ || depth_ == deepest_look) return true;
    DescriptionReader ahead(text_, next(), language_);
    ahead.depth_ = depth_ + 1;
    if (ahead.mover() && ahead.joint()) return false;
    ahead.at_ = next();
    ahead.take_letter();
    return !is_lower(*ahead.at_) || text_.has(ahead.at_, "sq") || read_sign(text_, ahead.at_);
  }

  Name take_name(bool may_end_move) {
    Name name;
    const char* const begin = next();
    for (; name.size < name.letters.size(); ++name.size) {
      const char* const before = at_;
      if (name.size > 0) pass_dot();
      // "KR P-B4" is not spaced as "K R P" would be.
      const bool ends_word = name.size == 2 && next() != at_ && std::none_of(begin, at_, is_blank);
      const bool may_take = !ends_word && (!may_end_move || name.size == 0 || letter_is_ours());
      if (!may_take || (name.letters[name.size] = take_letter()) == Piece::none) {
        at_ = before;
        break;
      }
    }
    if (!is_english_) std::ranges::reverse(std::span(name.letters).first(name.size));
    if (!may_end_move) pass_dot();
    return name;
  }

  // After white space, a digit may start a move number or the result.
  std::uint8_t take_rank() {
    const char* const digit = next();
    const bool goes_on = is_digit(digit[1]) || (digit != at_ && read_result(text_, digit)) ||
                         (digit != at_ && digit[1] == '.' && !(is_english_ && is_spaced()));
    if (!is_rank(*digit) || goes_on) return 0;
    at_ = digit + 1;
    return static_cast<std::uint8_t>(*digit - '0');
  }

  bool is_spaced() const { return std::any_of(start_, at_, is_blank); }

  // "KB3", "3AR", or only a file or a rank. False if it is none of these.
  bool place(Described& where, bool may_end_move) {
    const std::uint8_t early_rank = is_english_ ? 0 : take_rank();
    const Name name = is_english_ && is_rank(*next()) ? Name() : take_name(may_end_move);
    where.rank = is_english_ ? take_rank() : early_rank;
    if (name.size > 0) where.files &= name.as_files();
    return where.files != 0 && (name.size > 0 || where.rank != 0);
  }

  // "(K2)", "(1)" or "/K2" after a man.
  void qualifier(Described& man, bool may_end_move) {
    const char* const before = at_;
    Described placed = man;
    const bool is_bracketed = take(U"(");
    const bool is_read = is_bracketed ? place(placed, false) && take(U")") : take(U"/") && place(placed, may_end_move);
    is_read ? void(man = placed) : void(at_ = before);
  }

  bool mover() {
    const std::optional<Described> man = take_name(false).as_man();
    if (!man) return false;
    qualifier(made_.mover = *man, false);
    if (is_english_ && made_.mover.rank == 0 && is_rank(*at_)) made_.mover.rank = take_rank();
    return true;
  }

  bool joint() {
    made_.captures = take(capture_signs) || take_word({"takes"});
    if (made_.captures) return true;
    const bool has_dash = take(dashes) || (is_english_ && take_word({"to"}));
    if (is_english_) return has_dash;
    // "R 1 C" is a move, but in "3 A R 1 C3A" the digit is a move number.
    DescriptionReader ahead = *this;
    return ahead.take_rank() != 0 && (depth_ == 0 || ahead.letter_is_ours()) && ahead.take_letter() > Piece::pawn;
  }

  bool target() {
    if (made_.captures) {
      const std::optional<Described> victim = take_name(true).as_man();
      if (!victim) return false;
      made_.target = *victim;
      // "PxR(Q)" makes a queen, but no pawn stands on a last rank.
      if (victim->piece == Piece::pawn || !promotion()) qualifier(made_.target, true);
    } else {
      if (!place(made_.target, true) || made_.target.files == 0xFF) return false;
      if (made_.target.rank == 0) take_word({"sq.", "sq"});
      made_.target.rank = std::max<std::uint8_t>(made_.target.rank, 1);
    }
    if (made_.promotion == Piece::none) promotion();
    return true;
  }

  // "=Q", "(Q)", "(=Q)", "/Q" or "Q".
  bool promotion() {
    const char* const before = at_;
    const bool is_bracketed = take(U"(");
    const bool has_sign = take(U"=/");
    const bool may_stand_here = next() == at_ || is_bracketed || (has_sign && letter_is_ours());
    const Piece piece = made_.mover.piece == Piece::pawn && may_stand_here ? take_letter() : Piece::none;
    const bool is_read = piece > Piece::pawn && piece < Piece::king && (is_bracketed ? take(U")") : !is_digit(*at_));
    is_read ? void(made_.promotion = piece) : void(at_ = before);
    return is_read;
  }

  // "Castles", "Castles KR", "Castles (Q)", "Enroque largo".
  bool castling() {
    made_.castles = is_english_ ? take_word({"Castles", "castles", "CASTLES"}) : take_word({"Enroque", "Enroca"});
    if (!made_.castles) return false;
    const char* const before = at_;
    const bool is_bracketed = take(U"(");
    Wing& wing = made_.mover.wing;
    if (take_word({"kingside", "king side", "King's side", "K side", "K-side", "short", "corto"})) {
      wing = Wing::king;
    } else if (take_word({"queenside", "queen side", "Queen's side", "Q side", "Q-side", "long", "largo"})) {
      wing = Wing::queen;
    } else if (is_bracketed || letter_is_ours()) {
      const std::uint8_t files = take_name(!is_bracketed).as_files();
      wing = files == 0x80 || files == 0x10 ? Wing::king : files == 0x01 || files == 0x08 ? Wing::queen : Wing::either;
    }
    if (wing == Wing::either || (is_bracketed && !take(U")"))) {
      wing = Wing::either;
      at_ = before;
    }
    return true;
  }

  std::optional<ReadDescription> finish() {
    if (text_.has_letter_or_digit(at_) && !read_sign(text_, at_)) return std::nullopt;
    const char* const end = at_;
    for (int count = 0; count < 3; ++count) {
      const std::optional<ReadSign> read = read_sign(text_, next());
      if (!read) break;
      made_.en_passant |= read->sign->kind == TokenKind::en_passant;
      if (read->sign->kind == TokenKind::check) made_.check_sign = read->sign->standard.front();
      at_ = read->end;
    }
    return ReadDescription{made_, end};
  }

  static constexpr int deepest_look = 4;  // in moves

  const Text& text_;
  const Language& language_;
  bool is_english_;
  const char* at_;
  const char* start_ = at_;
  int depth_ = 0;
  Description made_;
};

}  // namespace

std::optional<ReadDescription> read_description(const Text& text, const char* at, const Language& language) {
  // So that it fits the room for a capture, however it is spaced.
  constexpr std::ptrdiff_t most_bytes = 24;
  if (!is_letter(*at) && *at != '\xE2') return std::nullopt;
  const std::optional<ReadDescription> read = DescriptionReader(text, at, language).read();
  return read && std::count_if(at, read->end, std::not_fn(is_blank)) <= most_bytes ? read : std::nullopt;
}

std::optional<ReadDescription> read_longer_capture(const Text& text, Span capture, const Language& language) {
  const char* const letter = skip_any_spaces(text, capture.end);
  if (!is_upper(*letter)) return std::nullopt;
  const char* const end = letter + (text.has(letter, "Kt") ? 2 : 1);
  const char* const next_move = skip_any_spaces(text, end);
  if (next_move == end || !read_description(text, next_move, language)) return std::nullopt;
  const Text alone(Span{capture.begin, end}.text());
  const std::optional<ReadDescription> read = read_description(alone, alone.begin(), language);
  if (!read || !read->description.captures || read->end != alone.end()) return std::nullopt;
  return ReadDescription{read->description, end};
}

bool is_described_in_any_language(const Text& text, const char* at) {
  return std::ranges::any_of(descriptive_languages, [&](const Language* language) {
    return read_description(text, at, *language).has_value();
  });
}

std::optional<ReadDescription> read_short_capture(const Text& text, const char* at, const Language& language) {
  const std::optional<ReadDescription> read =
      is_file(*at) ? DescriptionReader(text, at, language).read_pawn_capture() : read_description(text, at, language);
  return read && read->description.captures && std::none_of(at, read->end, is_blank) ? read : std::nullopt;
}

}  // namespace pgncheck
