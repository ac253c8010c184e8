#include "app/engine/fix/question.h"

#include "app/engine/fix/messages.h"
#include "diagnostics/messages.h"
#include "lexer/spelling/spellings.h"
#include "parser/board.h"
#include "parser/chess/explain.h"
#include "parser/repairs/repair_text.h"

namespace pgncheck {
namespace {

// Where a typed move could stand: in place of one that is written, or in a gap.
struct Slot {
  Ply ply;
  const chess::Position* position;
  const TreeNode* move;
};

std::vector<Slot> slots_for(const Question& question, const Tree& tree, std::optional<Ply> number) {
  const Diagnostic& fault = question.fault;
  std::vector<const TreeNode*> lines = tree.path_to(fault.span.end);
  std::erase_if(lines, [](const TreeNode* node) { return node->kind > NodeKind::variation; });
  std::vector<Slot> slots;
  const auto add = [&](auto is_wanted) {
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
      for (const TreeNode& node : Children(**line)) {
        if (node.is_move() && is_wanted(node)) return slots.push_back({node.ply, tree.before(node), &node});
      }
    }
  };
  if (fault.code == Code::missing_move && fault.span.empty()) {
    Slot gap{lines.back()->ply, tree.before(*lines.back()), nullptr};
    for (const TreeNode& node : Children(*lines.back())) {
      if (node.is_move() && node.span.begin < fault.span.begin) gap = {node.ply.next(), tree.after(node), nullptr};
    }
    if (!number || gap.ply == number) slots.push_back(gap);
  }
  if (number) {
    add([&](const TreeNode& node) { return node.ply == number; });
    return slots;
  }
  add([&](const TreeNode& node) { return node.span.begin == fault.span.begin; });
  for (const Repair& repair : fault.repairs)
    add([&](const TreeNode& node) { return node.span.begin == repair.edits.front().span.begin; });
  return slots;
}

Choice choice_of(const Question& question, const Tree& tree, const Slot& slot, const std::string& san) {
  if (slot.move == nullptr)
    return {msg::repair_added_move(slot.ply.text(), san), {{question.fault.span, " " + san + record_of({})}}};
  const Span written = with_check_sign(tree, *slot.move);
  return {msg::repair_changed_move(slot.ply.text(), written, san),
          {{written, san}, {Span::at(tree.with_signs(*slot.move).end), record_of(written)}}};
}

}  // namespace

std::variant<Choice, Message> typed_move(const Question& question, std::string_view typed) {
  const Tree tree = question.game.tree(question.on_board);
  const Text text(typed);
  const char* at = text.begin();
  std::optional<Ply> number;
  if (const ReadNumber read = read_number(text, at); is_digit(*at) && read.dots > 0) {
    number = Ply(read.value, read.dots > 1 ? Side::black : Side::white);
    at = text.skip_blanks(read.end);
  }
  const std::optional<ReadMove> move = read_move(text, at, {.language = tree.game.language});
  if (!move || Span{move->end, text.end()}.text().find_first_not_of("+#!?") != std::string_view::npos)
    return msg::typed_no_move(excerpt(typed));

  const chess::PieceLetters letters = letters_of(*tree.game.language);
  std::vector<Choice> legal;
  Message refusal;
  for (const Slot& slot : slots_for(question, tree, number)) {
    if (slot.position == nullptr) continue;
    if (const std::optional<chess::Move> meant = slot.position->resolve(pattern_of(move->spelling))) {
      legal.push_back(choice_of(question, tree, slot, chess::san(*slot.position, *meant, letters)));
    } else if (refusal.empty()) {
      refusal = msg::typed_unplayable(slot.ply.text(), Span{at, move->end},
                                      chess::explain(*slot.position, pattern_of(move->spelling), letters).reason);
    }
  }
  for (const Choice& choice : legal) {
    const Fix& edit = choice.edits.front();
    for (const Repair& repair : question.fault.repairs) {
      if (repair.edits.front().span.begin == edit.span.begin && repair.edits.front().text == edit.text) return choice;
    }
  }
  if (!legal.empty()) return legal.front();
  return refusal.empty() ? msg::typed_beyond_replay() : refusal;
}

}  // namespace pgncheck
