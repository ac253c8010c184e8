#pragma once

#include <optional>
#include <vector>

#include "parser/attributes.h"
#include "parser/chess/position.h"

namespace pgncheck {

enum class NodeKind : std::uint8_t {
  // These have children. The first two are lines of play.
  game,
  variation,
  comment,
  // In a line.
  tag,
  number,
  move,
  garbled_move,
  check,
  en_passant,
  annotation,
  nag,
  result,
  escape_line,
  punctuation,
  skipped,  // a title, or other text that recovery passed over
  // In a comment.
  prose,
  mention,
  // In both. A bracket is empty if recovery supplied it, or if it is the end of a ";" comment.
  command,
  open,
  close,
};

// Where a move in a comment gets its number from.
enum class NumberSource : std::uint8_t { none, in_force, own };

struct TreeNode {
  static constexpr std::uint32_t no_position = -1;

  Span span;
  MoveSpelling move;       // of a move or a mention
  Ply ply;                 // a number's as it is written, a move's as it is read, a NAG's move's, and a line's first
  std::uint32_t size = 1;  // with all the nodes below it, which follow it in the array
  std::uint32_t before = no_position;
  std::uint32_t after = no_position;
  NodeKind kind = NodeKind::game;
  Code flaw = Code::none;                           // of its spelling, or mismatched_bracket
  std::uint8_t dots = 0;                            // of a number, or of a mention's own
  NumberSource number_source = NumberSource::none;  // of a mention
  char check_sign = 0;                              // of a check
  bool is_in_doubt = false;                         // a move that is replayed after a gap in its line

  bool is(NodeKind wanted) const { return kind == wanted; }
  bool is_leaf() const { return kind > NodeKind::comment; }
  bool is_move() const { return is(NodeKind::move) || is(NodeKind::garbled_move); }
  bool is_sign() const { return kind >= NodeKind::check && kind <= NodeKind::annotation; }
  std::string_view text() const { return span.text(); }
  // A move in a comment that is written otherwise in another language.
  bool mentions_piece() const {
    return is(NodeKind::mention) && (move.head.piece != Piece::none || move.promotion != Piece::none);
  }

  const TreeNode* next_sibling() const { return this + size; }
  // Of a variation or a comment: whether it ends in a bracket that the text holds.
  bool is_closed() const { return this[size - 1].is(NodeKind::close) && !this[size - 1].span.empty(); }
  // Of a line: whether one of its children is a move, garbled or not.
  bool has_own_move() const;
  // Of a comment: its text without its brackets.
  Span inside() const {
    return {size > 1 ? this[1].span.end : span.end, is_closed() ? this[size - 1].span.begin : span.end};
  }
};

// for (const TreeNode& child : Children(parent))
class Children {
 public:
  struct Iterator {
    const TreeNode* node;

    const TreeNode& operator*() const { return *node; }
    void operator++() { node = node->next_sibling(); }
    bool operator==(const Iterator&) const = default;
  };

  explicit Children(const TreeNode& parent) : parent_(&parent) {}
  Iterator begin() const { return {parent_ + 1}; }
  Iterator end() const { return {parent_->next_sibling()}; }

 private:
  const TreeNode* parent_;
};

// One game, sound or broken, as the parser read it. The nodes are in file order, each before its children, and are
// views into the text. Only white space lies between the leaves, so together they are the game's text again.
//
// The children of the game are its tags, its main line and its result. A move's signs and notes are its later siblings.
struct Tree {
  Game game;
  std::vector<TreeNode> nodes;
  std::vector<Tag> tags;
  std::vector<chess::Position> positions;

  const TreeNode& root() const { return nodes.front(); }

  // The position around a move, or at the start of a line. Null where the game is not replayed.
  const chess::Position* before(const TreeNode& node) const { return position(node.before); }
  const chess::Position* after(const TreeNode& node) const { return position(node.after); }

  // A move and the signs that touch it.
  Span with_signs(const TreeNode& move) const;

  // The nodes that a cursor at `place` is inside, from the game down. It is inside one that starts before it and ends
  // after it, or that ends there without a closing bracket.
  std::vector<const TreeNode*> path_to(const char* place) const;

  // Throws std::logic_error, which says what every tree must satisfy and this one does not.
  void verify() const;

 private:
  const chess::Position* position(std::uint32_t index) const {
    return index == TreeNode::no_position ? nullptr : &positions[index];
  }
};

// How far a line has come at some place.
struct LinePoint {
  Ply next;
  std::optional<chess::Position> position;
  int occurrences = 0;  // of that position, in this line
  const Language* language = &english;
  bool has_moves = false;
  bool has_numbers = false;
  bool next_has_number = false;
};

LinePoint point_in(const Tree& tree, const TreeNode& line, const char* place);

}  // namespace pgncheck
