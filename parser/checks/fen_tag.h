#pragma once

#include <string>

#include "parser/chess/variant.h"
#include "parser/context.h"

namespace pgncheck {

// A game's FEN tag: where the numbers start, and the position.
class FenTag {
 public:
  FenTag() = default;
  // Reports backslashes and line breaks in it, and reads it as if they were mended.
  FenTag(Context& context, Span value);

  bool is_empty() const { return text_.find_first_not_of(" \t") == std::string::npos; }

  // The numbering needs two fields, whatever the board and the variant.
  Ply first_move(Context& context) const;
  // The usual start, if there is no FEN that gives one.
  chess::Position position(chess::Variant variant) const;
  // `variant` is none if no tag names one. Reports why, if there is no position to play from.
  std::optional<chess::Position> set_up(Context& context, std::optional<chess::Variant> variant) const;

 private:
  Span value_;
  std::string text_;
};

// With slashes for backslashes, and on one line.
std::string mended_fen(std::string_view fen);

std::vector<std::string_view> fen_fields(std::string_view fen);

}  // namespace pgncheck
