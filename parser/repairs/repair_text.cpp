#include "parser/repairs/repair_text.h"

#include "diagnostics/messages.h"

namespace pgncheck {
namespace {

using chess::Change;

class Editor {
 public:
  Editor(const Text& text, const Tree& tree, const LineScore& line, const chess::Solution& solution, Span gap,
         bool records)
      : text_(text), tree_(tree), line_(line), changes_(solution.changes), gap_(gap), records_(records) {
    has_numbers_ = std::any_of(tree.nodes.begin(), tree.nodes.end(),
                               [](const TreeNode& node) { return node.is(NodeKind::number); });
  }

  // In order, and none touches another.
  std::vector<Fix> edits() {
    for (const Change& change : changes_) {
      if (change.shifts()) continue;
      const TreeNode& move = *line_.nodes[change.index];
      const Span written = with_check_sign(tree_, move);
      put(written, san_of(change));
      for (const TreeNode* sign = &move + 1; sign != tree_.root().next_sibling() && sign->is_sign(); ++sign) {
        if (sign->is(NodeKind::check) && sign->span.begin > move.span.end) put(sign->span, "");
      }
      if (records_) put(Span::at(tree_.with_signs(move).end), record_of(written));
    }
    if (std::any_of(changes_.begin(), changes_.end(), [](const Change& each) { return each.shifts(); }))
      renumber(*line_.line, 0);
    std::stable_sort(edits_.begin(), edits_.end(), [](const Fix& one, const Fix& other) {
      return std::pair(one.span.begin, one.span.end) < std::pair(other.span.begin, other.span.end);
    });
    std::vector<Fix> joined;
    for (const Fix& edit : edits_) {
      if (joined.empty() || joined.back().span.end < edit.span.begin) {
        joined.push_back(edit);
      } else {
        joined.back() = {{joined.back().span.begin, edit.span.end}, joined.back().text + edit.text};
      }
    }
    return joined;
  }

 private:
  std::string san_of(const Change& change) const { return chess::san(change.before, change.move, line_.score.letters); }
  void put(Span span, std::string text) { edits_.push_back({span, std::move(text), false}); }
  void remove(Span span) { put({span.begin, text_.skip_spaces(span.end)}, ""); }

  // Adds and takes out moves, and gives the others their numbers. A variation moves with the move that it replaces.
  void renumber(const TreeNode& line, int shift) {
    std::optional<Ply> next;
    std::vector<const TreeNode*> numbers;  // those of the coming move
    bool follows_move = false;             // with no note between
    for (const TreeNode& node : Children(line)) {
      if (node.is(NodeKind::number)) numbers.push_back(&node);
      if (node.is(NodeKind::variation) && shift != 0) renumber(node, shift);
      if (node.is(NodeKind::comment) && node.span.begin < taken_out_until_) continue;
      if (!node.is_leaf()) follows_move = false;
      if (!node.is_move()) continue;
      if (!next) next = node.ply.with(line.ply.side()) + shift;
      const bool stays = change_before(node, numbers, *next, follows_move);
      if (stays) number(node, numbers, *next, follows_move);
      shift = static_cast<int>(*next - node.ply);
      if (stays) next = next->next();
      follows_move = stays || (follows_move && !records_);
      numbers.clear();
    }
  }

  // Whether the move itself stays.
  bool change_before(const TreeNode& move, std::vector<const TreeNode*>& numbers, Ply& next, bool& follows_move) {
    bool stays = true;
    for (const Change& change : changes_) {
      if (line_.nodes[change.index] != &move || !change.shifts()) continue;
      if (change.takes_out()) {
        take_out(change, numbers);
        stays = false;
      } else if (numbers.size() > 1 && numbers.front()->ply == next) {  // its number is still there
        put(Span::at(numbers.front()->span.end), " " + san_of(change) + (records_ ? record_of({}) : ""));
        numbers.erase(numbers.begin());
        next = next.next();
        follows_move = false;
      } else {
        add(change, std::exchange(next, next.next()), numbers.empty() ? move : *numbers.front(), follows_move);
        follows_move = !records_;
      }
    }
    return stays;
  }

  void add(const Change& change, Ply ply, const TreeNode& before, bool follows_move) {
    const bool needs_number = has_numbers_ && (ply.is_white() || !follows_move);
    const std::string move = (needs_number ? ply.text() + " " : "") + san_of(change) + (records_ ? record_of({}) : "");
    // The notes of a missing move may still stand there.
    const bool is_gap = gap_.empty() && !follows_move && change.index > 0 && gap_.begin < before.span.begin &&
                        gap_.begin >= line_.nodes[change.index - 1]->span.end;
    is_gap ? put(gap_, " " + move + (is_blank(*gap_.begin) ? "" : " ")) : put(Span::at(before.span.begin), move + " ");
  }

  // Its comments go with a move that is written twice, if they are written twice too.
  void take_out(const Change& change, const std::vector<const TreeNode*>& numbers) {
    for (const TreeNode* const number : numbers) remove(number->span);
    const Span written = tree_.with_signs(*line_.nodes[change.index]);
    const Span whole = with_comments(change.index);
    const auto repeats = [&](std::size_t back) {
      return change.index >= back && with_comments(change.index - back).text() == whole.text();
    };
    taken_out_until_ = repeats(1) || repeats(2) ? whole.end : written.end;
    const Span gone{written.begin, taken_out_until_};
    records_ ? put(gone, record_of(written).substr(1)) : remove(gone);
  }

  Span with_comments(std::size_t index) const {
    Span all = line_.nodes[index]->span;
    for (const TreeNode* node = line_.nodes[index] + 1;
         node != line_.line->next_sibling() &&
         (node->is_sign() || node->is(NodeKind::nag) || node->is(NodeKind::comment));
         node = node->next_sibling())
      all.end = node->span.end;
    return all;
  }

  void number(const TreeNode& move, const std::vector<const TreeNode*>& numbers, Ply ply, bool follows_move) {
    if (numbers.empty() && ply.is_white() && has_numbers_) put(Span::at(move.span.begin), ply.text() + " ");
    for (const TreeNode* const number : numbers) {
      if (number->ply == ply) continue;
      const bool is_glued =
          number->span.end == move.span.begin && (number->span.begin == text_.begin() || number->span.begin[-1] != ' ');
      ply.is_white() || !follows_move || is_glued ? put(number->span, ply.text()) : remove(number->span);
    }
  }

  const Text& text_;
  const Tree& tree_;
  const LineScore& line_;
  const std::vector<Change>& changes_;
  Span gap_;
  bool records_;
  bool has_numbers_;
  const char* taken_out_until_ = nullptr;
  std::vector<Fix> edits_;
};

Message message_of(const Tree& tree, const LineScore& line, const chess::Solution& solution) {
  const auto written = [&](const Change& change) {
    const TreeNode& move = *line.nodes[change.index];
    return msg::numbered_move(move.ply.text(), with_check_sign(tree, move));
  };
  const auto san = [&](const Change& change) { return chess::san(change.before, change.move, line.score.letters); };
  std::vector<Message> parts;
  for (auto change = solution.changes.begin(); change != solution.changes.end(); ++change) {
    const Change& first = *change;
    const auto takes_next = [&] {
      const bool belongs = change + 1 != solution.changes.end() && change[1].kind == first.kind &&
                           change[1].index <= change->index + (first.kind == Change::Kind::added ? 0 : 2);
      if (belongs) ++change;
      return belongs;
    };
    switch (first.kind) {
      case Change::Kind::added: {
        const std::string moves = san(first) + (takes_next() ? " " + san(*change) : "");
        parts.push_back(msg::may_be_left_out(moves, written(first)));
        break;
      }
      case Change::Kind::written_twice:
        parts.push_back(takes_next() ? msg::turn_may_be_doubled(written(first)) : msg::may_be_doubled(written(first)));
        break;
      case Change::Kind::removed: parts.push_back(msg::may_not_belong(written(first))); break;
      case Change::Kind::king_in_centre:
        while (takes_next()) continue;
        parts.push_back(msg::may_have_ended_before(written(first)));
        break;
      default:
        parts.push_back(first.kind == Change::Kind::exchanged && takes_next()
                            ? msg::may_be_exchanged(written(first), written(*change))
                            : msg::may_be(written(first), san(first)));
    }
  }
  const Message all = parts.size() == 1 ? parts.front() : joined(msg::both_reasons, parts);
  return solution.fails_at ? msg::goes_on_to(all, line.nodes[*solution.fails_at]->ply.number()) : all;
}

}  // namespace

// It must stay one command, whatever a garbled word held.
std::string record_of(Span written) {
  std::string text = written.empty() ? "nothing" : to_utf8(written.text());
  std::replace_if(
      text.begin(), text.end(), [](char byte) { return byte == '[' || byte == ']' || byte == '"'; }, '?');
  return " {[%written " + text + "]}";
}

Repair repair_of(const Text& text, const Tree& tree, const LineScore& line, const chess::Solution& solution,
                 Span fault) {
  return {.message = message_of(tree, line, solution),
          .edits = Editor(text, tree, line, solution, fault, false).edits(),
          .recording_edits = Editor(text, tree, line, solution, fault, true).edits(),
          .changes_game = solution.changes.size() > 1 || solution.changes.front().kind != Change::Kind::respelled};
}

}  // namespace pgncheck
