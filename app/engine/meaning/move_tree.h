#pragma once

#include <string>
#include <vector>

#include "app/engine/meaning/meaning.h"

namespace pgncheck {

// What a sound game says, as values that own their text, and so can be changed and written. Its Meaning is only hashes.
struct MoveTree {
  // Of a node. The first node is the start, and follows none.
  using Id = std::uint32_t;
  static constexpr Id none = 0;

  struct Remark {
    enum class Kind : std::uint8_t { nag, comment, escape_line, variation };

    Kind kind;
    std::string text;  // a comment's has single spaces, and no brace
    Id first = none;   // of a variation, in place of the move
  };

  struct Node {
    Step step = 0;
    std::string move;             // with its check sign
    std::vector<Remark> leading;  // before it, if it starts a variation
    std::vector<Remark> remarks;
    Id next = none;
  };

  struct Field {
    std::string name;
    std::string value;  // escaped

    bool operator==(const Field&) const = default;
  };

  // From a game as `fmt` writes it. None if something in it has no place here, such as a mistyped move.
  static std::optional<MoveTree> of(const Tree& tree);

  // PGN that is not laid out.
  std::string text() const;
  // The last of this name, or null.
  Field* find_tag(std::string_view name);

  std::vector<Field> tags;
  Ply first_ply;
  std::vector<Node> nodes{1};
  std::string result;
};

}  // namespace pgncheck
