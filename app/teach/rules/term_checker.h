#pragma once

#include "app/teach/rules/rule_set.h"

namespace pgncheck::rules {

// Looks up the names in the terms of one production, and gives each term its type. `current` is the child that a term
// is about, if any: the one that inherits the value, or the one that a sum has reached.
class TermChecker {
 public:
  TermChecker(RuleSet& rules, Symbol production) : rules_(rules), production_(production) {}

  Type check_as(Term& term, Places current, Type wanted);
  void check_constant(Term& term, Type wanted);
  // What the left side of an equation names. Null after an error.
  const Declared* check_target(Term& target);
  // The repeated child that a term names outside any sum, if there is one.
  Places subject_of(const Term& term, Places ignored = 0) const;

 private:
  // term_checker.cpp: names and operators
  Type check(Term& term, Places current);
  Type check_bare_name(Term& term);
  Type check_attribute(Term& term, Places current);
  Type check_operator(Term& term, Places current);
  Type check_alike(std::span<Term> terms, Places current);
  bool find_places(Term& term);
  bool find_attribute(Term& term);
  void report_unknown_attribute(const Term& term, bool is_target);
  Type fit(const Term& term, Type wanted);
  Type report_type(const Term& term, const Message& wanted);

  // call_checker.cpp: functions
  Type check_call(Term& term, Places current);
  Type check_function(Term& term, Places current);
  Type check_fold(Term& term, Places current);
  Type check_pool(Term& term, Places current);
  Type check_symbols(Term& term, Places current);
  Type check_previous(Term& term, Places current);
  Type check_children(Term& term, Places current);
  Type type_of_fold(const Term& term, Type item);
  bool has_arguments(const Term& term, std::size_t least, std::size_t most);
  bool names_child(Term& symbol, const Term& call);
  void list_children(const Term& term, bool looks_left, std::vector<Places>& named) const;
  void share(Term& fold, Places current);

  RuleSet& rules_;
  Symbol production_;
  bool must_be_constant_ = false;
};

// The default rule of a synthesized attribute: it combines the attribute of that name and type of all children.
Term fold_of_children(const RuleSet& rules, Symbol production, const Declared& attribute);

}  // namespace pgncheck::rules
