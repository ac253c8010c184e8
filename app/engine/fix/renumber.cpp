#include "app/engine/fix/renumber.h"

#include <utility>

namespace pgncheck {
namespace {

// Some programs give each move of Black's the number of the turn before.
bool lags(const TreeNode& number, const TreeNode& move) { return !move.ply.is_white() && number.ply == move.ply - 2; }

class Renumberer {
 public:
  // With `keeps_first`, the first number is right whatever the tags say.
  Renumberer(const Tree& tree, bool keeps_first) : next_(tree.root().ply), keeps_first_(keeps_first) {
    walk(tree.root(), 0);
  }

  // A number that differs from both its neighbours was mistyped. Any other step forward may stand for lost moves.
  bool has_gap() const {
    const std::vector<std::int64_t> lasting = lasting_offsets();
    return !lasting.empty() && (lasting.front() > 0 || !std::is_sorted(lasting.rbegin(), lasting.rend()));
  }

  // Whether the numbers around the wrong ones show by themselves that no move is lost.
  bool is_plain_slip() const {
    const std::vector<std::int64_t> lasting = lasting_offsets();
    const auto all_are = [&](int offset) {
      return std::count(lasting.begin(), lasting.end(), offset) == std::ssize(lasting);
    };
    return is_countable_ && (all_are(0) || (first_number_ == 0 && all_are(-1)));
  }

  std::vector<Fix> edits;

 private:
  // `shift` is in plies, from the numbers that the parser read to the right ones.
  void walk(const TreeNode& line, int shift) {
    std::vector<const TreeNode*> numbers;  // those of the coming move
    bool has_moves = false;
    for (const TreeNode& node : Children(line)) {
      if (node.is(NodeKind::number)) numbers.push_back(&node);
      if (node.is(NodeKind::variation)) walk(node, shift);
      if (line.is(NodeKind::game) && (node.is(NodeKind::garbled_move) || (has_moves && node.is(NodeKind::skipped))))
        is_countable_ = false;
      if (!node.is_move()) continue;
      if (line.is(NodeKind::game)) {
        shift = main_move(node, numbers, has_moves);
      } else {
        if (!has_moves && node.ply != line.ply) shift = 0;
        variation_move(node, numbers, shift);
      }
      has_moves = true;
      numbers.clear();
    }
  }

  int main_move(const TreeNode& move, const std::vector<const TreeNode*>& numbers, bool has_moves) {
    if (!numbers.empty() && offsets_.empty() && keeps_first_) next_ = move.ply;
    if (numbers.empty() && (next_.is_white() || !has_moves))
      edits.push_back({Span::at(move.span.begin), next_.text() + " ", true});
    for (const TreeNode* const number : numbers) {
      rewrite(*number, next_);
      black_lags_ |= lags(*number, move);
    }
    if (!numbers.empty()) add_offset(numbers.front()->ply.number());
    is_countable_ &= move.ply.side() == next_.side();
    return static_cast<int>(std::exchange(next_, next_.next()) - move.ply);
  }

  void add_offset(std::uint32_t written) {
    const std::int64_t offset = std::int64_t{written} - next_.number();
    if (offsets_.empty()) first_number_ = written;
    // Black's number tells nothing new if it repeats White's, or lags it by one.
    const bool repeats_white =
        !next_.is_white() && !offsets_.empty() && (offset == offsets_.back() || offset + 1 == offsets_.back());
    if (!repeats_white) offsets_.push_back(offset);
  }

  std::vector<std::int64_t> lasting_offsets() const {
    std::vector<std::int64_t> lasting;
    for (std::size_t at = 0; at < offsets_.size(); ++at) {
      const bool repeats = at == 0 ? first_number_ == 1 : offsets_[at] == offsets_[at - 1];
      if (repeats || at + 1 == offsets_.size() || offsets_[at] == offsets_[at + 1]) lasting.push_back(offsets_[at]);
    }
    return lasting;
  }

  void variation_move(const TreeNode& move, const std::vector<const TreeNode*>& numbers, int shift) {
    if (move.ply - Ply{} + shift < 0) return;
    for (const TreeNode* const number : numbers) {
      if (shift != 0 || (black_lags_ && lags(*number, move))) rewrite(*number, move.ply + shift);
    }
  }

  void rewrite(const TreeNode& number, Ply right) {
    if (right.is_white() && number.dots > 1) {
      edits.push_back({number.span, right.text(), true});
    } else if (number.ply.number() != right.number()) {
      const Span digits{number.span.begin, std::find_if_not(number.span.begin, number.span.end, is_digit)};
      edits.push_back({digits, std::to_string(right.number()), true});
    }
  }

  Ply next_;  // in the main line
  bool keeps_first_;
  std::vector<std::int64_t> offsets_;  // of its written numbers from the right ones
  std::uint32_t first_number_ = 0;
  bool is_countable_ = true;  // its moves are all moves, and the sides take turns
  bool black_lags_ = false;
};

}  // namespace

// One without a fix-it is a book's own numbering, or a FEN that may be wrong.
bool is_numbering_fault(const Diagnostic& diagnostic) {
  switch (diagnostic.code) {
    case Code::move_number: return true;
    case Code::number_side:
    case Code::missing_number:
    case Code::no_move_numbers:
    case Code::fen_numbering: return !diagnostic.fixes.empty();
    default: return false;
  }
}

Renumbering plan_renumbering(const Window& window, const ParseOptions& options) {
  TreeBuilder builder;
  Batch batch;
  parse(window.text, window.span, options, batch, builder);
  const Tree& tree = builder.tree();
  const Children main_line(tree.root());
  auto first_number = main_line.begin();
  while (first_number != main_line.end() && !(*first_number).is(NodeKind::number)) ++first_number;

  bool keeps_first = true;
  bool has_only_wrong_numbers = true;
  bool doubts_fen_side = false;
  for (const Diagnostic& fault : batch.diagnostics) {
    if (!is_numbering_fault(fault)) continue;
    const bool is_first = first_number == main_line.end() || fault.span.begin <= (*first_number).span.begin;
    keeps_first &= !is_first;
    has_only_wrong_numbers &= fault.code == Code::move_number;
    doubts_fen_side |= is_first && fault.code == Code::number_side && find_tag(tree.tags, "FEN") != nullptr;
  }
  Renumberer renumberer(tree, keeps_first);
  const bool is_whole = tree.game.replayed || (has_only_wrong_numbers && renumberer.is_plain_slip());
  const Renumbering::Verdict verdict = !is_whole                                 ? Renumbering::may_lack_moves
                                       : renumberer.has_gap() || doubts_fen_side ? Renumbering::has_gap
                                                                                 : Renumbering::certain;
  return {verdict, std::move(renumberer.edits)};
}

}  // namespace pgncheck
