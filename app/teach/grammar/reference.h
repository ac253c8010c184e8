#pragma once

// How a semantic rule names what it computes and what it reads.

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "parser/observer.h"

namespace pgncheck {

// clang-format off
enum class AttributeId : std::uint8_t {
  annotates, black_moved, capture_count, capture_text, check, counts, depth, expected, first, games, glyph, has_number,
  in_force, is_capture, moved, name, next, number, plies, position, replaces, result, side, text, valid, value, winner,
  winners,
  written,  // any attribute of a rule file
};

constexpr std::string_view attribute_name(AttributeId id) {
  constexpr std::string_view names[] = {
      "annotates", "black_moved", "capture_count", "capture_text", "check", "counts", "depth", "expected", "first",
      "games", "glyph", "has_number", "in_force", "is_capture", "moved", "name", "next", "number", "plies", "position",
      "replaces", "result", "side", "text", "valid", "value", "winner", "winners", ""};
  return names[static_cast<int>(id)];
}
// clang-format on

// An attribute of a non-terminal, or a non-terminal or token as a whole.
struct Reference {
  std::variant<Symbol, TokenKind> node;
  std::optional<AttributeId> attribute;

  Symbol symbol() const { return std::get<Symbol>(node); }
  // "Turn.expected"
  std::string text() const { return std::string(symbol_name(symbol())).append(".").append(attribute_name(*attribute)); }
  bool operator==(const Reference&) const = default;
};

// One thing that a rule reads.
struct Source {
  enum class Pick : std::uint8_t {
    own,             // the left side
    each,            // every child that fits
    latest,          // the last child so far that fits, or else `otherwise` of the left side
    enclosing,       // the nearest node that fits, from the left side upwards
    fen_tag,         // the child that is the FEN tag
    adopted_number,  // the token whose number recovery adopted in this production, if it did
  };

  Pick pick;
  std::vector<Reference> among;
  std::optional<Reference> otherwise;
};

}  // namespace pgncheck
