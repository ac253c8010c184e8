#include "tests/support/lossless.h"

#include <stdexcept>

#include "parser/parse.h"

namespace pgncheck::test {

std::string from_leaves(std::string_view pgn, const ParseOptions& options, bool splits_comments) {
  const Text text(pgn);
  std::string made;
  const char* done = text.begin();
  const auto add_gap = [&](const char* end) {
    if (end < done || Text::trim_unseen(done, end) != done) throw std::logic_error("only white space is in no leaf");
    made.append(done, end);
    done = end;
  };
  const auto add_game = [&](const Tree& tree) {
    for (const TreeNode& node : tree.nodes) {
      for (const TreeNode& child : Children(node)) {
        if (child.span.begin < node.span.begin || child.span.end > node.span.end)
          throw std::logic_error("a node is inside its parent");
      }
      if (!node.is_leaf() || node.span.empty()) continue;
      add_gap(node.span.begin);
      made += node.text();
      done = node.span.end;
    }
  };
  TreeBuilder builder(add_game, splits_comments);
  Batch batch;
  parse(text, Stretch::all_of(text), options, batch, builder);
  // Text without a game has no tree.
  if (batch.games.empty()) return std::string(pgn);
  add_gap(text.end());
  return made;
}

}  // namespace pgncheck::test
