#include "app/engine/fix/renumber.h"

#include <utility>

#include "app/engine/fix/messages.h"

namespace pgncheck {
namespace {

// Some programs give each move of Black's the number of the turn before.
bool lags(const TreeNode& number, const TreeNode& move) { return !move.ply.is_white() && number.ply == move.ply - 2; }

// A move of the main line that has a number, or needs one.
struct NumberedMove {
  Ply right;
  std::optional<std::uint32_t> written;
  std::string_view text;

  std::int64_t offset() const { return std::int64_t{*written} - right.number(); }
};

// What a line's wrong numbers look like, taken together. A stray number differs from both its neighbours, as a mistyped
// one does. Any other step lasts.
struct NumberPattern {
  int strays = 0;
  int leaps = 0;
  int falls = 0;
  bool is_displaced = false;  // a stray number is one that another turn lacks
  bool is_doubled = false;    // a number comes twice, with the same move
  bool starts_again = false;
  std::optional<Ply> leap;  // the last one, unless it is rather a mistyped last number

  explicit NumberPattern(std::vector<NumberedMove> moves) {
    std::set<std::uint32_t> lacking;
    for (const NumberedMove& move : moves) {
      if (move.written != move.right.number()) lacking.insert(move.right.number());
    }
    std::erase_if(moves, [](const NumberedMove& move) { return !move.written; });
    // Numbers may start at 0, or after a FEN at 1.
    std::int64_t lasting = !moves.empty() && moves.front().written <= 1U ? moves.front().offset() : 0;
    std::set<std::pair<std::uint32_t, std::string_view>> seen;
    for (const NumberedMove& move : moves) {
      is_doubled |= move.right.is_white() && !seen.emplace(*move.written, move.text).second;
      if (move.offset() == lasting) continue;
      const bool is_last = &move == &moves.back();
      if (!is_last && move.offset() != (&move + 1)->offset()) {
        ++strays;
        is_displaced |= *move.written != move.right.number() && lacking.contains(*move.written);
        continue;
      }
      ++(move.offset() > lasting ? leaps : falls);
      if (move.offset() > lasting && (!is_last || move.offset() == lasting + 1)) leap = move.right;
      starts_again |= move.offset() < lasting && move.written <= 1U && move.right.is_white();
      lasting = move.offset();
    }
  }
};

class Renumberer {
 public:
  // With `keeps_first`, the first number is right whatever the tags say.
  Renumberer(const Tree& tree, bool keeps_first) : next(tree.root().ply), keeps_first_(keeps_first) {
    walk(tree.root(), 0);
  }

  Ply next;  // in the main line
  std::vector<NumberedMove> numbered;
  bool is_countable = true;        // its moves are all moves, and the sides take turns
  bool has_rival_numbers = false;  // before one move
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
        is_countable = false;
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
    if (!numbers.empty() && !std::exchange(has_numbers_, true) && keeps_first_) next = move.ply;
    if (numbers.empty() && (next.is_white() || !has_moves)) {
      edits.push_back({Span::at(move.span.begin), next.text() + " ", true});
      numbered.push_back({next, std::nullopt, move.text()});
    }
    for (const TreeNode* const number : numbers) {
      rewrite(*number, next);
      has_rival_numbers |= number->ply.number() != numbers.front()->ply.number();
      black_lags_ |= lags(*number, move);
    }
    if (!numbers.empty() && tells_more(numbers.front()->ply.number()))
      numbered.push_back({next, numbers.front()->ply.number(), move.text()});
    is_countable &= move.ply.side() == next.side();
    return static_cast<int>(std::exchange(next, next.next()) - move.ply);
  }

  // Black's number tells nothing new if it repeats White's, or lags it by one.
  bool tells_more(std::uint32_t written) const {
    if (next.is_white() || numbered.empty()) return true;
    const std::optional<std::uint32_t> whites = numbered.back().written;
    return whites != written && (whites != written + 1 || written == next.number());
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

  bool keeps_first_;
  bool has_numbers_ = false;
  bool black_lags_ = false;
};

const TreeNode* first_number_of(const Tree& tree) {
  for (const TreeNode& node : Children(tree.root())) {
    if (node.is(NodeKind::number)) return &node;
  }
  return nullptr;
}

// A lost turn seldom shows on the board at once. So the moves after a gap must be many, or a good part of the game.
Message doubt_of_gap(const Stage& game, std::optional<Ply> gap, Ply end) {
  constexpr std::int64_t enough = 40;
  if (!gap || game.ply_count()) return msg::numbers_have_gap();
  const std::uint32_t plies = game.game().plies;
  const bool would_show = end - *gap >= enough || (plies < enough && 4 * (end - *gap) >= plies);
  return would_show ? msg::numbers_have_gap() : msg::numbers_have_late_gap();
}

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

Renumbering plan_renumbering(const Stage& game, const ParseOptions& on_board) {
  const Tree tree = game.tree(on_board);
  const TreeNode* const first_number = first_number_of(tree);
  bool keeps_first = true;
  bool has_only_wrong_numbers = true;
  bool doubts_fen_side = false;
  for (const Diagnostic& fault : game.diagnostics()) {
    if (!is_numbering_fault(fault)) continue;
    const bool is_first = first_number == nullptr || fault.span.begin <= first_number->span.begin;
    keeps_first &= !is_first;
    has_only_wrong_numbers &= fault.code == Code::move_number;
    doubts_fen_side |= is_first && fault.code == Code::number_side && find_tag(tree.tags, "FEN") != nullptr;
  }
  const Renumberer line(tree, keeps_first);
  const NumberPattern pattern(line.numbered);
  // Where all other numbers agree with the count, they show by themselves that no move is lost.
  const bool is_plain_slip = has_only_wrong_numbers && line.is_countable && pattern.leaps + pattern.falls == 0 &&
                             pattern.strays <= 1 && (tree.game.replayed || !pattern.is_doubled);
  const auto doubt = [&]() -> Message {
    if (pattern.is_displaced || line.has_rival_numbers || (pattern.leaps > 0 && pattern.falls > 0))
      return msg::numbers_out_of_order();
    if (is_plain_slip) return {};
    if (pattern.is_doubled) return msg::numbers_doubled();
    if (pattern.starts_again) return msg::numbers_start_again();
    if (!tree.game.replayed) return msg::numbers_do_not_replay();
    if (line.edits.empty() || game.has_torn_number) return msg::numbers_change_reading();
    const bool shifts = pattern.leaps + pattern.falls > 0;
    if (!game.is_borne_out(line.edits, on_board, shifts ? line.edits.front().span.begin : game.text().end))
      return msg::numbers_do_not_fit();
    if (pattern.leaps == 0 && !doubts_fen_side) return {};
    return doubt_of_gap(game, pattern.leap, line.next);
  };
  return {line.edits, doubt()};
}

}  // namespace pgncheck
