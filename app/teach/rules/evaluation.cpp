#include "app/teach/rules/evaluation.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/teach/rules/messages.h"
#include "app/teach/rules/operations.h"
#include "diagnostics/failure.h"

namespace pgncheck::rules {
namespace {

// Of 32 bytes each.
constexpr std::size_t most_cells = 30'000'000;
constexpr std::size_t longest_message = 500;
constexpr std::size_t most_cycle_names = 40;

}  // namespace

Evaluation::Evaluation(const RuleSet& rules, const ParseTree& tree, Dialect dialect, Store& store)
    : rules_(rules), tree_(tree), dialect_(dialect), store_(store) {
  std::size_t count = 0;
  for (NodeIndex node = 0; node < tree.size() && count <= most_cells; ++node) {
    first_cell_.push_back(count);
    if (tree[node].symbol) count += attributes_of(node).size() + rules.of(*tree[node].symbol).shared_folds;
  }
  if (count <= most_cells) cells_.resize(count + 1);
}

std::span<const Declared> Evaluation::attributes_of(NodeIndex node) const {
  if (!tree_[node].symbol) return {};
  return rules_.of(*tree_[node].symbol).attributes;
}

void Evaluation::set(Slot slot, Datum value) {
  if (!cells_.empty()) cell(slot) = {value, State::known};
}

void Evaluation::run(NodeIndex first, NodeIndex end) {
  if (cells_.empty()) return add_fault({FaultKind::failed_evaluation, first, {}, msg::too_much_work()});
  try {
    for (NodeIndex node = first; node < end; ++node) {
      for (std::size_t index = 0; index < attributes_of(node).size(); ++index) compute({node, index});
    }
    for (NodeIndex node = first; node < end; ++node) check_conditions(node);
    is_complete_ = true;
  } catch (const Failure& failure) {
    const Message what = tasks_.empty() ? msg::the_condition() : msg::text_as_is(name_of(at_work_.slot));
    add_fault({FaultKind::failed_evaluation, at_work_.slot.node, at_work_.rule,
               msg::cannot_evaluate(what, failure.message())});
  }
  std::ranges::stable_sort(faults_, {}, &RuleFault::node);
}

// A synthesized attribute is defined in its own node's production, and an inherited one in its parent's.
Evaluation::Site Evaluation::site_of(Slot slot) const {
  if (attributes_of(slot.node)[slot.cell].flow == Flow::synthesized) return {slot.node};
  return {tree_[slot.node].parent, slot.node};
}

const Equation* Evaluation::equation_of(Slot slot) const {
  const Site site = site_of(slot);
  const std::size_t place = site.current == no_node ? 0 : tree_[slot.node].place;
  for (const Equation* const equation : rules_.of(*tree_[site.left].symbol).equations[place][slot.cell]) {
    if (equation->alternative == 0 || tree_.has_child(site.left, equation->alternative)) return equation;
  }
  return nullptr;
}

void Evaluation::compute(Slot wanted) {
  tasks_.push_back({wanted});
  while (!tasks_.empty()) {
    const Task task = tasks_.back();
    Cell& own = cell(task.slot);
    if (own.state == State::untouched) {
      own.state = State::waiting;
      tasks_.back().has_asked = true;
      ask_for_sources(task);
      continue;
    }
    if (own.state == State::waiting && task.fold != nullptr) own.state = State::ready;
    if (own.state == State::waiting) {
      const Equation& equation = *equation_of(task.slot);
      at_work_ = {task.slot, equation.span};
      own = {evaluate(equation.term, site_of(task.slot)), State::known};
    }
    tasks_.pop_back();
  }
}

void Evaluation::ask_for_sources(const Task& task) {
  const std::size_t waiting = tasks_.size();
  const Visit ask = [&](Slot source, const Term* fold) {
    store_.charge(1);
    if (source.cell == no_cell) return false;
    if (cell(source).state == State::waiting) fail_in_cycle(source);
    if (cell(source).state == State::untouched) tasks_.push_back({source, fold});
    return false;
  };
  if (task.fold != nullptr) {
    visit_fold(*task.fold, task.slot.node, ask);
  } else {
    const Equation* const equation = equation_of(task.slot);
    const Site site = site_of(task.slot);
    at_work_ = {task.slot, equation != nullptr ? equation->span : attributes_of(task.slot.node)[task.slot.cell].name};
    if (equation == nullptr) throw Failure(msg::no_equation_beyond_core(tree_.name_of(site.left)));
    visit_sources(equation->term, site, ask);
  }
  // The leftmost comes first, so that the first error in the text is the one reported.
  std::reverse(tasks_.begin() + waiting, tasks_.end());
}

void Evaluation::fail_in_cycle(Slot again) const {
  std::vector<std::string> names;
  bool is_on_cycle = false;
  for (const Task& task : tasks_) {
    is_on_cycle |= task.has_asked && task.slot == again;
    if (is_on_cycle && task.has_asked && task.fold == nullptr && names.size() <= most_cycle_names)
      names.push_back(names.size() < most_cycle_names ? name_of(task.slot) : "…");
  }
  throw Failure(msg::cycle(names.front(), fmt::format("{} → {}", fmt::join(names, " → "), names.front())));
}

void Evaluation::visit_sources(const Term& term, Site site, const Visit& visit) const {
  if (term.kind == Term::Kind::attribute || term.kind == Term::Kind::fact || term.kind == Term::Kind::symbol) {
    for (const NodeIndex node : nodes_named(term, site)) visit({node, term.cell}, nullptr);
  } else if (term.kind == Term::Kind::fold) {
    if (term.cell == no_cell || visit({site.left, term.cell}, &term)) visit_fold(term, site.left, visit);
  } else if (term.operation == Operation::previous) {
    const NodeIndex earlier = tree_.before(site.current, term.places);
    if (earlier != no_node) return visit_sources(term.operands.front(), {site.left, earlier}, visit);
    if (term.operands.size() > 1) visit_sources(term.operands.back(), site, visit);
  } else if (term.operation == Operation::present) {
    for_each_place(term.places, [&](std::size_t place) {
      if (tree_.has_child(site.left, only(place)))
        visit({tree_.children_at(site.left, place).front(), no_cell}, nullptr);
    });
  } else if (term.operation == Operation::nearest) {
    if (const NodeIndex earlier = tree_.before(site.current, term.places); earlier != no_node)
      visit({earlier, no_cell}, nullptr);
  } else {
    for (const Term& operand : term.operands) visit_sources(operand, site, visit);
  }
}

void Evaluation::visit_fold(const Term& fold, NodeIndex left, const Visit& visit) const {
  for (const NodeIndex child : tree_.children_among(left, fold.places))
    visit_sources(operand_for(fold, child), {left, child}, visit);
}

std::vector<Slot> Evaluation::sources_of(Slot slot) const {
  std::vector<Slot> sources;
  visit_sources(equation_of(slot)->term, site_of(slot), [&](Slot source, const Term* fold) {
    if (fold == nullptr) sources.push_back(source);
    return true;
  });
  std::ranges::sort(sources, {}, [](const Slot& one) { return std::pair(one.node, one.cell); });
  sources.erase(std::unique(sources.begin(), sources.end()), sources.end());
  return sources;
}

void Evaluation::check_conditions(NodeIndex node) {
  if (!tree_[node].symbol) return;
  for (const Check& check : rules_.of(*tree_[node].symbol).checks) {
    if (check.alternative != 0 && !tree_.has_child(node, check.alternative)) continue;
    for (const NodeIndex subject : check.subject != 0 ? tree_.children_among(node, check.subject) : std::vector{node}) {
      const Site site{node, subject == node ? no_node : subject};
      at_work_ = {{subject, no_cell}, check.span};
      const bool holds = truth_of(evaluate(check.term, site));
      outcomes_.push_back({&check, node, subject, holds});
      if (holds) continue;
      const std::string words = check.message ? store_.text_of(evaluate(*check.message, site)) : "";
      add_fault({FaultKind::failed_condition, subject, check.span,
                 words.empty() ? msg::condition_fails(check.formula)
                               : msg::text_as_is(printable(words.substr(0, longest_message))),
                 node});
    }
  }
}

}  // namespace pgncheck::rules
