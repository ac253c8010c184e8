#include "app/engine/fix/salvage.h"

namespace pgncheck {

std::vector<Fix> salvage_edits(const Tree& tree, const char* place) {
  const TreeNode* line = nullptr;
  for (const TreeNode* const node : tree.path_to(place + 1)) line = node->kind <= NodeKind::variation ? node : line;
  Span rest;
  bool keeps_move = false;
  for (const TreeNode& node : Children(*line)) {
    if (node.is(NodeKind::result) || node.is(NodeKind::close)) break;
    rest.end = node.span.end;
    if (node.span.begin > place) continue;
    if (node.is_move() && node.span.begin < place) {
      keeps_move = true;
      rest.begin = nullptr;
    } else if (rest.begin == nullptr && (node.is(NodeKind::number) || node.is_move())) {
      rest.begin = node.span.begin;
    }
  }
  if (line->is(NodeKind::variation) && !keeps_move) rest = line->span;

  // For other programs the first "}" ends a comment.
  std::vector<Fix> edits{{Span::at(rest.begin), "{", false}};
  for (const char* at = rest.begin; at < rest.end; ++at) {
    if (*at == '{' || *at == '}') edits.push_back({{at, at + 1}, *at == '{' ? "(" : ")", false});
  }
  const bool leaves_nothing =
      line->is(NodeKind::game) && !keeps_move && tree.tags.empty() && tree.game.outcome == Outcome::missing;
  edits.push_back({Span::at(rest.end), leaves_nothing ? "} *" : "}", false});
  return edits;
}

}  // namespace pgncheck
