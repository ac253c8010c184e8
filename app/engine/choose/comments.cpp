#include "app/engine/choose/comments.h"

#include "app/engine/meaning/meaning.h"
#include "parser/parse.h"

namespace pgncheck {

std::vector<std::string> comments_of(const Game& game) {
  std::vector<std::string> comments;
  if (game.span.text().find_first_of("{(;") == std::string_view::npos) return comments;
  TreeBuilder builder([&](const Tree& tree) {
    for (const TreeNode& node : tree.nodes) {
      if (node.is(NodeKind::comment)) comments.push_back(to_utf8(with_single_spaces(node.inside().text())));
    }
  });
  const Text text(game.span.text());
  Batch batch;
  parse(text, text.all(), {.reading = {.language = game.language}, .keep_lists = false}, batch, builder);
  return comments;
}

}  // namespace pgncheck
