#include "parser/repairs/line_score.h"

#include "lexer/spelling/descriptive.h"
#include "parser/board.h"
#include "parser/chess/slips.h"

namespace pgncheck {
namespace {

using chess::Written;

Span without_signs(Span word, std::string_view signs) {
  while (*word.begin != '?' && word.size() > 1 && signs.find(word.end[-1]) != std::string_view::npos) --word.end;
  return word;
}

// A variation often has a move that its line plays a little later, and whoever misjudged it once does so again.
bool is_echo(const Tree& tree, const TreeNode& move) {
  constexpr std::ptrdiff_t nearby = 64;
  const std::string_view written = with_check_sign(tree, move).text();
  return std::any_of(&move - std::min(nearby, &move - &tree.root()), &move, [&](const TreeNode& node) {
    if (!node.is_move() || tree.before(node) == nullptr || with_check_sign(tree, node).text() != written) return false;
    const Written earlier{.pattern = pattern_of(node.move), .check_sign = (&node + 1)->check_sign};
    return chess::has_false_sign(earlier, chess::Position(*tree.before(node)).play(earlier.pattern));
  });
}

Written written_of(const Text& text, const Tree& tree, const TreeNode& move) {
  Written written{.pattern = pattern_of(move.move),
                  .is_echo = is_echo(tree, move),
                  .text = without_signs(move.span, "+#!?").text()};
  const std::string_view signs = sign_within(move.text());
  written.check_sign = signs.empty() ? '\0' : signs.front();
  for (const TreeNode* sign = &move + 1; sign != tree.root().next_sibling() && sign->is_sign(); ++sign) {
    if (sign->is(NodeKind::check)) written.check_sign = sign->check_sign;
  }
  // These two may mean other moves once an earlier one is changed.
  const auto described = move.move.kind == MoveKind::unread || move.flaw == Code::short_capture
                             ? read_description(text, move.span.begin, *tree.game.language)
                             : read_short_capture(text, move.span.begin, *tree.game.language);
  if (described) {
    written.form = Written::Form::described;
    written.description = described->description;
    written.pattern.capture = described->description.captures;
    if (!move.is(NodeKind::move)) written.pattern.kind = MoveKind::unread;
  } else if (*move.span.begin == 'b' && written.pattern.piece == Piece::bishop) {
    written.pattern.piece = Piece::none;
    written.pattern.from_file = 1;
  } else if (!move.is(NodeKind::move)) {
    written.form = *move.span.begin == '?' ? Written::Form::unreadable : Written::Form::garbled;
  }
  return written;
}

// Up to where more than a turn is missing, since nothing after that can be replayed.
std::vector<Written> moves_of(const Text& text, const Tree& tree, const TreeNode& line,
                              std::vector<const TreeNode*>& nodes) {
  std::vector<Written> moves;
  for (const TreeNode& node : Children(line)) {
    if (!node.is_move()) continue;
    const std::int64_t missing = moves.empty() ? node.ply.side() != line.ply.side() : node.ply - nodes.back()->ply - 1;
    if (missing > 2) break;
    moves.push_back(written_of(text, tree, node));
    moves.back().missing_before = static_cast<std::uint8_t>(std::max<std::int64_t>(missing, 0));
    nodes.push_back(&node);
  }
  return moves;
}

// Which of a line's moves a variation replaces.
std::size_t anchor_of(const TreeNode& variation, const std::vector<const TreeNode*>& moves) {
  const std::size_t next = std::upper_bound(moves.begin(), moves.end(), &variation) - moves.begin();
  return next > 0 && moves[next - 1]->ply == variation.ply ? next - 1 : next;
}

// For each move of a line, and for its end. A variation with a wrong number may belong elsewhere, and is left out.
std::vector<std::vector<chess::Branch>> branches_of(const Text& text, const Tree& tree, const TreeNode& line,
                                                    const std::vector<const TreeNode*>& moves, const TreeNode* except) {
  std::vector<std::vector<chess::Branch>> branches(moves.size() + 1);
  for (const TreeNode& node : Children(line)) {
    if (!node.is(NodeKind::variation) || &node == except) continue;
    std::vector<const TreeNode*> own;
    chess::Branch branch{moves_of(text, tree, node, own)};
    if (!own.empty() && own.front()->ply == node.ply) branches[anchor_of(node, moves)].push_back(std::move(branch));
  }
  return branches;
}

}  // namespace

Span with_check_sign(const Tree& tree, const TreeNode& move) {
  const TreeNode* const next = &move + 1;
  const bool has_sign =
      next != tree.root().next_sibling() && next->is(NodeKind::check) && next->span.begin == move.span.end;
  return has_sign ? Span{move.span.begin, next->span.end} : without_signs(move.span, "!?");
}

LineScore score_of_line(const Text& text, const Tree& tree, const char* opener) {
  std::vector<const TreeNode*> path = opener != nullptr ? tree.path_to(opener + 1) : std::vector{&tree.root()};
  std::erase_if(path, [](const TreeNode* node) { return node->kind > NodeKind::variation; });
  // A variation before the first move may have a position when the game has none.
  const auto is_replayed = [&](const TreeNode* line) { return tree.before(*line) != nullptr; };
  if (!std::all_of(path.begin(), path.end(), is_replayed) || (opener != nullptr && path.back()->span.begin != opener))
    return {};

  LineScore made{.score = {.start = *tree.before(tree.root()), .letters = letters_of(*tree.game.language)},
                 .line = path.back()};
  chess::Score& score = made.score;
  if (opener == nullptr) score.outcome = tree.game.outcome;
  for (const TreeNode& node : tree.nodes) {
    score.marks_captures |= node.is(NodeKind::move) && node.move.head.captures;
    score.marks_checks |= node.is(NodeKind::check);
  }
  std::vector<chess::Branch> at_fork;
  for (std::size_t depth = 0; depth < path.size(); ++depth) {
    const TreeNode* const inner = depth + 1 < path.size() ? path[depth + 1] : nullptr;
    std::vector<const TreeNode*> nodes;
    const std::vector<Written> moves = moves_of(text, tree, *path[depth], nodes);
    std::vector<std::vector<chess::Branch>> branches = branches_of(text, tree, *path[depth], nodes, inner);
    std::move(at_fork.begin(), at_fork.end(), std::back_inserter(branches.front()));
    const std::size_t fork = inner != nullptr ? anchor_of(*inner, nodes) : moves.size();
    if (depth > 0) score.first_movable = score.moves.size() + 1;
    for (std::size_t index = 0; index < fork; ++index) {
      score.moves.push_back(moves[index]);
      score.branches.push_back(std::move(branches[index]));
      made.nodes.push_back(nodes[index]);
    }
    at_fork = std::move(branches[fork]);
    at_fork.push_back({{moves.begin() + static_cast<std::ptrdiff_t>(fork), moves.end()}, true});
  }
  return made;
}

}  // namespace pgncheck
