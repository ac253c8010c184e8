#pragma once

#include <optional>

#include "parser/context.h"

namespace pgncheck {

// Looks ahead along one line of play, over its comments, variations and signs.
class Walk {
 public:
  Walk(Context& context, const char* from) : context_(context), ahead_(context.scanner), at_(from) {}

  // Steps to the next number, move or word. False at the end of the line, where `token` is what ends it.
  bool next();
  const Token& token() const { return ahead_.token(); }

 private:
  Context& context_;
  Scanner ahead_;
  const char* at_;
};

// How a line goes on.
struct Outlook {
  std::optional<Token> number;  // the next one
  int moves = 0;                // before it, or before the line ends; a word that resembles a move is one
  const char* end = nullptr;    // where the look ended: at that number, at the end of the line, or at its bound

  // The move that must stand at the start, if that number is right.
  std::optional<Ply> implied() const { return number ? std::optional(number->ply - moves) : std::nullopt; }
};

enum class Until : std::uint8_t {
  nearby_number,
  nearby_white_number,
  any_number,  // however far
};

Outlook look_ahead(Context& context, const char* from, Until until = Until::nearby_number);

// After a fault that may have cost or added moves, the next number is believed.
void trust_next_number(Context& context, const char* from);

}  // namespace pgncheck
