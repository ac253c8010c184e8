#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "diagnostics/code.h"
#include "lexer/reading.h"
#include "lexer/text.h"

namespace pgncheck {

inline constexpr std::uint8_t no_coordinate = 8;

// What a move says before its target square.
struct MoveHead {
  Piece piece = Piece::none;
  std::uint8_t from_file = no_coordinate;
  std::uint8_t from_rank = no_coordinate;
  bool captures = false;
};

// What the text of a move says, however it is spelled. move_heads.h relies on the order of the fields.
struct alignas(8) MoveSpelling {
  std::uint8_t to_rank = 0;
  std::uint8_t to_file = 0;
  Piece promotion = Piece::none;
  MoveKind kind = MoveKind::normal;
  MoveHead head;

  bool names_its_square() const { return head.from_file != no_coordinate && head.from_rank != no_coordinate; }
  bool is_coordinates() const { return head.piece == Piece::none && names_its_square() && !head.captures; }
  // "@e4" for "P@e4"
  bool is_bare_drop() const { return kind == MoveKind::drop && head.piece == Piece::none; }
  // "ed5", "xd5" or "e2e4", where SAN has a pawn's file just when it captures.
  bool is_odd_pawn_move() const {
    return kind == MoveKind::normal && head.piece <= Piece::pawn &&
           (head.from_rank != no_coordinate || (head.from_file != no_coordinate) != head.captures);
  }
};

// A MoveSpelling as one number, so that it stays in a register. With std::bit_cast, g++ 12 can lose `captures`.
class PackedSpelling {
 public:
  PackedSpelling() = default;
  static PackedSpelling of(const MoveSpelling& move) { return PackedSpelling(load<std::uint64_t>(&move)); }
  MoveSpelling unpacked() const { return load<MoveSpelling>(&bits_); }

  unsigned to_file() const { return byte(offsetof(MoveSpelling, to_file)); }
  unsigned to_rank() const { return byte(offsetof(MoveSpelling, to_rank)); }
  unsigned from_file() const { return byte(head + offsetof(MoveHead, from_file)); }
  MoveKind kind() const { return static_cast<MoveKind>(byte(offsetof(MoveSpelling, kind))); }
  Piece piece() const { return static_cast<Piece>(byte(head + offsetof(MoveHead, piece))); }
  [[gnu::always_inline]] bool captures() const { return byte(head + offsetof(MoveHead, captures)) & 1; }

  // It has no from-rank and no promotion, and is no castling, null move or drop.
  bool is_ordinary() const {
    const std::uint64_t others =
        field(0xFF, offsetof(MoveSpelling, promotion)) | field(0xFF, offsetof(MoveSpelling, kind));
    constexpr std::size_t from_rank = head + offsetof(MoveHead, from_rank);
    return (bits_ & (others | field(0xFF, from_rank))) == field(no_coordinate, from_rank);
  }

 private:
  static constexpr std::size_t head = offsetof(MoveSpelling, head);

  explicit PackedSpelling(std::uint64_t bits) : bits_(bits) {}
  static constexpr std::uint64_t field(std::uint64_t value, std::size_t offset) { return value << (8 * offset); }
  [[gnu::always_inline]] unsigned byte(std::size_t offset) const { return (bits_ >> (8 * offset)) & 0xFF; }

  std::uint64_t bits_ = 0;
};

struct ReadMove {
  MoveSpelling spelling;
  const char* end;
  Code flaw = Code::none;
};

// A move in movetext, in any spelling that has one reading.
std::optional<ReadMove> read_move(const Text& text, const char* at, const Reading& reading);

// A word that looks like a move of rules that we don't play, such as "Nf3/H" or "Cxj10+".
std::optional<ReadMove> read_strange_move(const Text& text, const char* at);

// A move in prose, where only the plain spellings can be told from words.
std::optional<ReadMove> read_mentioned_move(const Text& text, const char* at, const Language& language);

// The same move in standard spelling, without a check sign.
std::string spell(const MoveSpelling& move, const Language& language = english);

// The check sign of a move that has it before its promotion, as "e8+=Q" has; or nothing.
inline std::string_view sign_within(std::string_view move) {
  return move.substr(std::min(move.find_first_of("+#"), move.size()), 1);
}

// Whether a word that is no move was probably meant as one.
bool resembles_move(std::string_view word);

}  // namespace pgncheck
