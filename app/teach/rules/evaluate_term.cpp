// The part of Evaluation that gives a term its value, once the attributes that it reads have theirs.

#include "app/teach/rules/evaluation.h"
#include "app/teach/rules/operations.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck::rules {
namespace {

std::string_view moved_piece(const MoveSpelling& move) {
  if (move.kind == MoveKind::null) return "";
  if (move.kind == MoveKind::short_castle || move.kind == MoveKind::long_castle) return piece_name(Piece::king);
  return piece_name(move.head.piece == Piece::none ? Piece::pawn : move.head.piece);
}

std::string target_square(const MoveSpelling& move) {
  if (move.kind != MoveKind::normal && move.kind != MoveKind::drop) return "";
  return {static_cast<char>('a' + move.to_file), static_cast<char>('1' + move.to_rank)};
}

}  // namespace

// There is at most one in the core language. The default dialect may have two comments or numbers where that has one.
std::vector<NodeIndex> Evaluation::nodes_named(const Term& term, Site site) const {
  if (term.places == left_side) return {site.left};
  if (site.current != no_node && (term.places & only(tree_[site.current].place)) != 0) return {site.current};
  return tree_.children_among(site.left, term.places);
}

// A default rule has an operand for each place.
const Term& Evaluation::operand_for(const Term& fold, NodeIndex child) const {
  return fold.operands.size() == 1 ? fold.operands.front()
                                   : *find_by(fold.operands, &Term::places, only(tree_[child].place));
}

Datum Evaluation::evaluate(const Term& term, Site site) {
  switch (term.kind) {
    case Term::Kind::literal:
      return term.text.empty() ? Datum{Datum::empty(term.type).kind, term.number} : store_.text(term.text);
    case Term::Kind::symbol: return Datum::of_truth(true);  // for `count`
    case Term::Kind::attribute: return evaluate_attribute(term, site);
    case Term::Kind::fact: {
      if (term.fact == Fact::dialect) return store_.text(std::string(dialect_name(dialect_)));
      const std::vector<NodeIndex> nodes = nodes_named(term, site);
      return nodes.empty() ? Datum::empty(term.type) : fact_of(tree_[nodes.front()], term.fact);
    }
    case Term::Kind::fold: {
      if (term.cell == no_cell) return evaluate_fold(term, site.left);
      Cell& shared = cell({site.left, term.cell});
      if (shared.state != State::known) shared = {evaluate_fold(term, site.left), State::known};
      return shared.value;
    }
    default: return evaluate_call(term, site);
  }
}

// A child that is absent gives 0, false, "" or [].
Datum Evaluation::evaluate_attribute(const Term& term, Site site) {
  const std::vector<NodeIndex> nodes = nodes_named(term, site);
  if (nodes.empty()) return Datum::empty(term.type);
  const Declared& attribute = attributes_of(nodes.front())[term.cell];
  if (nodes.size() == 1 || attribute.flow == Flow::inherited) return value({nodes.front(), term.cell});
  std::vector<Datum> values;
  values.reserve(nodes.size());
  for (const NodeIndex node : nodes) values.push_back(value({node, term.cell}));
  return folded(store_, attribute.combination, std::move(values), term.type);
}

Datum Evaluation::evaluate_fold(const Term& term, NodeIndex left) {
  std::vector<Datum> values;
  for (const NodeIndex child : tree_.children_among(left, term.places))
    values.push_back(evaluate(operand_for(term, child), {left, child}));
  if (term.is_default_rule && values.size() == 1) return values.front();
  if (term.is_default_rule && values.empty() && term.operation != Operation::all) return Datum::empty(term.type);
  return folded(store_, *term.operation, std::move(values), term.type);
}

Datum Evaluation::evaluate_call(const Term& term, Site site) {
  const auto operand = [&](std::size_t index) { return evaluate(term.operands[index], site); };
  switch (term.operation.value_or(Operation::list)) {
    case Operation::both: return Datum::of_truth(truth_of(operand(0)) && truth_of(operand(1)));
    case Operation::either: return Datum::of_truth(truth_of(operand(0)) || truth_of(operand(1)));
    case Operation::choose: return operand(truth_of(operand(0)) ? 1 : 2);
    case Operation::otherwise: {
      const Datum first = operand(0);
      return first.is_none() ? operand(1) : first;
    }
    case Operation::present: return Datum::of_truth(tree_.has_child(site.left, term.places));
    case Operation::index:
      return Datum::of_number(static_cast<std::int64_t>(tree_.count_before(site.current, term.places)) + 1);
    case Operation::nearest: {
      const NodeIndex earlier = tree_.before(site.current, term.places);
      return store_.text(std::string(earlier == no_node ? "" : unquoted(tree_.name_of(earlier))));
    }
    case Operation::previous: {
      const NodeIndex earlier = tree_.before(site.current, term.places);
      if (earlier != no_node) return evaluate(term.operands.front(), {site.left, earlier});
      return term.operands.size() > 1 ? operand(1) : Datum::empty(term.type);
    }
    default: break;
  }
  std::vector<Datum> values;
  for (std::size_t index = 0; index < term.operands.size(); ++index) values.push_back(operand(index));
  return term.kind == Term::Kind::list ? store_.list(std::move(values))
                                       : apply(store_, *term.operation, values, term.type);
}

Datum Evaluation::fact_of(const TreeNode& node, Fact fact) {
  switch (fact) {
    case Fact::line: return Datum::of_number(static_cast<std::int64_t>(node.location.line));
    case Fact::column: return Datum::of_number(static_cast<std::int64_t>(node.location.column));
    case Fact::number: return Datum::of_number(node.ply.number());
    case Fact::side: return store_.text(node.ply.is_white() ? "white" : "black");
    case Fact::captures: return Datum::of_truth(node.move.head.captures);
    case Fact::piece: return store_.text(std::string(moved_piece(node.move)));
    case Fact::to: return store_.text(target_square(node.move));
    case Fact::inside: return store_.text(to_utf8(inside_quotes(node.span).text()));
    case Fact::unescaped: return store_.text(to_utf8(unescaped(inside_quotes(node.span))));
    default: return store_.text(to_utf8(node.span.text()));
  }
}

}  // namespace pgncheck::rules
