#pragma once

// Looking ahead along one line of play.

#include <limits>
#include <optional>

#include "parser/context.h"

namespace pgncheck {

// Goes over the line's comments, variations and signs.
class Walk {
 public:
  Walk(const Context& context, const char* from) : context_(context), ahead_(context.scanner), at_(from) {}
  Walk(const Context& context, const char* from, const Reading& reading) : Walk(context, from) {
    ahead_.set_reading(reading);
  }

  // Steps to the next number, move or word. False at the end of the line, where `token` is what ends it, or when
  // more than `most_notes` stand before it.
  bool next(int most_notes = std::numeric_limits<int>::max());
  const Token& token() const { return ahead_.token(); }

 private:
  const Context& context_;
  Scanner ahead_;
  const char* at_;
};

struct NextNumber {
  std::optional<Token> token;
  int moves = 0;              // before it, or before the line ends; a word that resembles a move is one
  const char* end = nullptr;  // where the look ended: at that number, at the end of the line, or at its bound

  // The move that must stand at the start, if that number is right.
  std::optional<Ply> implied() const { return token ? std::optional(token->ply - moves) : std::nullopt; }
};

enum class Look : std::uint8_t { nearby, nearby_for_white, however_far };

NextNumber next_number(const Context& context, const char* from, Look look = Look::nearby);

// Whether the lookahead is question marks that stand apart, where the line lacks the move `next`.
bool is_unreadable_move(const Context& context, Ply next);

}  // namespace pgncheck
