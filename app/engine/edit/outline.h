#pragma once

#include <string>
#include <utility>
#include <vector>

#include "parser/tree.h"

namespace pgncheck::edit {

// What a game says, sound or broken, grouped as the libraries give it, with the nodes that say it. Two outlines are
// equal if they say the same.
struct Outline {
  struct Comment {
    std::string text;
    const TreeNode* node = nullptr;

    bool operator==(const Comment& other) const { return text == other.text; }
  };

  struct Move;

  struct Line {
    const TreeNode* node = nullptr;
    std::vector<Comment> comments;
    std::vector<Move> moves;

    bool operator==(const Line& other) const;
  };

  struct Move {
    std::string text;  // without its signs
    const TreeNode* node = nullptr;
    const TreeNode* last_sign = nullptr;  // or NAG, of those that follow it at once; or else the move itself
    std::vector<const TreeNode*> nag_nodes;
    std::vector<unsigned> nags;
    std::vector<Comment> comments;
    std::vector<Line> variations;

    bool operator==(const Move& other) const;
  };

  static Outline of(const Tree& tree);

  std::vector<std::pair<std::string, std::string>> tags;
  Line main;
  Outcome result = Outcome::missing;

  bool operator==(const Outline&) const = default;
};

}  // namespace pgncheck::edit
