#pragma once

#include <optional>
#include <string>

#include "diagnostics/code.h"
#include "lexer/reading.h"
#include "lexer/text.h"

namespace pgncheck {

inline constexpr std::uint8_t no_coordinate = 8;

enum class MoveKind : std::uint8_t { normal, short_castle, long_castle, null, drop };

// What a move says before its target square.
struct MoveHead {
  Piece piece = Piece::none;
  std::uint8_t from_file = no_coordinate;
  std::uint8_t from_rank = no_coordinate;
  bool captures = false;
};

// What the text of a move says, however it is spelled.
struct alignas(8) MoveSpelling {
  MoveHead head;
  std::uint8_t to_file = 0;
  std::uint8_t to_rank = 0;
  Piece promotion = Piece::none;
  MoveKind kind = MoveKind::normal;

  bool names_its_square() const { return head.from_file != no_coordinate && head.from_rank != no_coordinate; }
  bool is_coordinates() const { return head.piece == Piece::none && names_its_square() && !head.captures; }
};

struct ReadMove {
  MoveSpelling spelling;
  const char* end;
  Code flaw = Code::none;
};

// A move in movetext, in any spelling that has one reading.
std::optional<ReadMove> read_move(const Text& text, const char* at, const Reading& reading);

// A move in prose, where only the plain spellings can be told from words.
std::optional<ReadMove> read_mentioned_move(const Text& text, const char* at, const Language& language);

// The same move in standard spelling, without a check sign.
std::string spell(const MoveSpelling& move, const Language& language = english);

// Whether a word that is no move was probably meant as one.
bool resembles_move(std::string_view word);

}  // namespace pgncheck
