#include <fmt/format.h>

#include <utility>

#include "diagnostics/messages.h"
#include "lexer/spelling/spellings.h"
#include "parser/checks/export_format.h"

namespace pgncheck {
namespace {

class MovetextCheck {
 public:
  explicit MovetextCheck(Context& context) : context_(context) {}

  void check(const TreeNode& node) {
    switch (node.kind) {
      case NodeKind::number: return number(node);
      case NodeKind::move: return move(node);
      case NodeKind::annotation: return annotation(node);
      case NodeKind::nag: black_number_is_optional_ = true; return;
      case NodeKind::comment: return comment(node);
      case NodeKind::open:
      case NodeKind::close: moves_without_number_ = 0; return;
      default: return;
    }
  }

 private:
  void report(const TreeNode& node, Code code, Message message) {
    context_.faults.report(code, node.span, std::move(message));
  }

  // Once for a game: its numbers are written by one habit.
  void report_numbers(const TreeNode& node, Message message) {
    if (!std::exchange(reported_numbers_, true)) report(node, Code::export_numbers, std::move(message));
  }

  void number(const TreeNode& node) {
    if (node.text() != node.ply.text() || !is_blank(*node.span.end)) {
      report_numbers(node, msg::export_number(node.ply.text()));
    } else if (!node.ply.is_white() && moves_without_number_ > 0 && !black_number_is_optional_) {
      report_numbers(node, msg::export_needless_number());
    }
    moves_without_number_ = node.ply.is_white() ? 2 : 1;
  }

  void move(const TreeNode& node) {
    if (moves_without_number_ == 0) report_numbers(node, msg::export_missing_number());
    moves_without_number_ = std::max(moves_without_number_ - 1, 0);
    black_number_is_optional_ = false;
    const MoveSpelling& move = node.move;
    if (node.flaw != Code::none || move.kind == MoveKind::drop) return;
    const std::string standard = spell(move);
    if (move.kind == MoveKind::null) {
      report(node, Code::export_spelling, msg::export_null_move());
    } else if (standard != node.text()) {
      // Translating some moves and not the comments would leave a game in two languages.
      const bool is_certain = context_.options.reading.language == &english && !context_.header.is_replayed;
      context_.faults.report(diagnose(Code::export_spelling, node.span, msg::export_spelling(node.span, standard))
                                 .fix(node.span, standard, certain_if(is_certain)));
    } else if (move.is_odd_pawn_move()) {
      report(node, Code::export_spelling, msg::export_pawn_move());
    }
  }

  void annotation(const TreeNode& node) {
    black_number_is_optional_ = true;
    const std::string_view nag = nag_of_annotation(node.text());
    if (nag.empty()) return;
    const bool is_apart = is_blank(node.span.begin[-1]);
    context_.faults.report(
        diagnose(Code::export_spelling, node.span, msg::export_spelling(node.text(), nag))
            .fix(node.span, fmt::format("{}{}{}", is_apart ? "" : " ", nag, is_alphanumeric(*node.span.end) ? " " : ""),
                 Certainty::certain));
  }

  void comment(const TreeNode& node) {
    moves_without_number_ = 0;
    const TreeNode& opener = (&node)[1];
    const std::string_view inside = node.inside().text();
    if (opener.text() == "(") {
      report(opener, Code::prose_in_parentheses, msg::prose_in_parentheses());
    } else if (opener.text() == "{" && inside.find('}') != std::string_view::npos) {
      context_.faults.report(Code::nested_braces, Span::of(inside.substr(inside.find('{'), 1)), msg::nested_braces());
    }
  }

  Context& context_;
  int moves_without_number_ = 0;  // that may still follow
  bool black_number_is_optional_ = false;
  bool reported_numbers_ = false;
};

}  // namespace

std::string_view nag_of_annotation(std::string_view annotation) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> nags = {
      {{"!", "$1"}, {"?", "$2"}, {"!!", "$3"}, {"??", "$4"}, {"!?", "$5"}, {"?!", "$6"}}};
  const auto found = std::find_if(nags.begin(), nags.end(), [&](const auto& each) { return each.first == annotation; });
  return found == nags.end() ? std::string_view() : found->second;
}

void check_export_movetext(Context& context, const Game& game, const Tree& tree) {
  MovetextCheck movetext(context);
  const std::string standard(outcome_text(game.outcome));
  for (const TreeNode* node : movetext_of(tree, context.header.movetext)) {
    movetext.check(*node);
    if (!node->is(NodeKind::result) || node->flaw != Code::none || node->text() == standard || is_forfeit(node->text()))
      continue;
    context.faults.report(diagnose(Code::export_spelling, node->span, msg::export_result(standard))
                              .fix(node->span, standard, Certainty::certain));
  }
}

void check_export_format(Context& context, const Game& game, const Tree& tree) {
  check_export_tags(context, game, tree);
  check_export_layout(context, game, tree);
  // After an error the tokens are not what they seem.
  if (!context.faults.has_error()) check_export_movetext(context, game, tree);
}

}  // namespace pgncheck
