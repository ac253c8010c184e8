#pragma once

#include <functional>

#include "app/teach/rules/datum.h"
#include "app/teach/rules/parse_tree.h"
#include "app/teach/rules/rule_set.h"

namespace pgncheck::rules {

// One attribute of one node; or, with `no_cell`, the node as a whole.
struct Slot {
  NodeIndex node;
  std::size_t cell;

  bool operator==(const Slot&) const = default;
};

// What is wrong with a game, by the rules.
struct RuleFault {
  FaultKind kind;
  NodeIndex node;
  Span rule;  // in the rule file; it may be empty
  Message message;
  NodeIndex production = no_node;  // whose condition it is

  Severity severity() const { return kind == FaultKind::unmentioned_variation ? Severity::warning : Severity::error; }
  std::string_view name() const { return fault_entries()[static_cast<std::size_t>(kind)].name; }
};

struct CheckOutcome {
  const Check* check;
  NodeIndex production;
  NodeIndex subject;  // the child that it was checked for, or else the production's node
  bool holds;
};

// The values of one tree. Each is computed once, after those that it needs, so the order of the equations does not
// matter. A chain of values may be as long as the game, so a list of waiting values takes the place of recursion.
class Evaluation {
 public:
  Evaluation(const RuleSet& rules, const ParseTree& tree, Dialect dialect, Store& store);

  // Gives a value that is not to be computed.
  void set(Slot slot, Datum value);
  // Computes the attributes of these nodes and checks their conditions. It stops at a value that cannot be computed.
  void run(NodeIndex first, NodeIndex end);

  const ParseTree& tree() const { return tree_; }
  bool is_complete() const { return is_complete_; }
  const std::vector<RuleFault>& faults() const { return faults_; }
  const std::vector<CheckOutcome>& outcomes() const { return outcomes_; }
  void add_fault(RuleFault fault) { faults_.push_back(std::move(fault)); }

  std::span<const Declared> attributes_of(NodeIndex node) const;
  bool has_value(Slot slot) const { return !cells_.empty() && cell(slot).state == State::known; }
  const Datum& value(Slot slot) const { return cell(slot).value; }
  // Null if the default dialect has a child that the rules give no value.
  const Equation* equation_of(Slot slot) const;
  // What that equation reads.
  std::vector<Slot> sources_of(Slot slot) const;

 private:
  enum class State : std::uint8_t { untouched, waiting, ready, known };  // a shared fold is ready before it is known

  struct Cell {
    Datum value;
    State state = State::untouched;
  };

  // Where a term is evaluated.
  struct Site {
    NodeIndex left;
    NodeIndex current = no_node;
  };

  struct Task {
    Slot slot;
    const Term* fold = nullptr;  // if the slot is that of a shared fold
    bool has_asked = false;      // for what it needs
  };

  // Takes something that a term reads. For a shared fold, true means "look inside it".
  using Visit = std::function<bool(Slot, const Term* fold)>;

  Cell& cell(Slot slot) { return cells_[first_cell_[slot.node] + slot.cell]; }
  const Cell& cell(Slot slot) const { return cells_[first_cell_[slot.node] + slot.cell]; }
  Site site_of(Slot slot) const;
  std::string name_of(Slot slot) const { return rules_.name_of(*tree_[slot.node].symbol, slot.cell); }

  // evaluation.cpp: the order
  void compute(Slot wanted);
  void ask_for_sources(const Task& task);
  [[noreturn]] void fail_in_cycle(Slot again) const;
  void visit_sources(const Term& term, Site site, const Visit& visit) const;
  void visit_fold(const Term& fold, NodeIndex left, const Visit& visit) const;
  void check_conditions(NodeIndex node);

  // evaluate_term.cpp: the values
  std::vector<NodeIndex> nodes_named(const Term& term, Site site) const;
  const Term& operand_for(const Term& fold, NodeIndex child) const;
  Datum evaluate(const Term& term, Site site);
  Datum evaluate_call(const Term& term, Site site);
  Datum evaluate_fold(const Term& term, NodeIndex left);
  Datum evaluate_attribute(const Term& term, Site site);
  Datum fact_of(const TreeNode& node, Fact fact);

  const RuleSet& rules_;
  const ParseTree& tree_;
  Dialect dialect_;
  Store& store_;
  std::vector<std::size_t> first_cell_;
  std::vector<Cell> cells_;
  std::vector<Task> tasks_;
  struct {
    Slot slot;
    Span rule;
  } at_work_{};  // for the report of a failure
  std::vector<RuleFault> faults_;
  std::vector<CheckOutcome> outcomes_;
  bool is_complete_ = false;
};

}  // namespace pgncheck::rules
