#include "app/teach/rules/term_checker.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/teach/rules/messages.h"
#include "diagnostics/nearest.h"

namespace pgncheck::rules {
namespace {

struct KnownFact {
  std::string_view symbol;  // empty for every symbol
  std::string_view name;
  Fact fact;
  Type type;
};

constexpr KnownFact known_facts[] = {
    {"", "text", Fact::text, text_type},           {"", "line", Fact::line, number_type},
    {"", "column", Fact::column, number_type},     {"N", "value", Fact::number, number_type},
    {"N", "side", Fact::side, text_type},          {"move", "captures", Fact::captures, boolean_type},
    {"move", "piece", Fact::piece, text_type},     {"move", "to", Fact::to, text_type},
    {"string", "inside", Fact::inside, text_type}, {"string", "value", Fact::unescaped, text_type},
};

// File is evaluated when the text of its games is gone.
bool has_fact(Symbol production, std::string_view symbol, const KnownFact& known) {
  return (known.symbol.empty() || known.symbol == symbol) && (production != Symbol::file || known.fact != Fact::text);
}

}  // namespace

Type TermChecker::check_as(Term& term, Places current, Type wanted) {
  check(term, current);
  return fit(term, wanted);
}

void TermChecker::check_constant(Term& term, Type wanted) {
  must_be_constant_ = true;
  check_as(term, 0, wanted);
  must_be_constant_ = false;
}

const Declared* TermChecker::check_target(Term& target) {
  if (!find_places(target)) return nullptr;
  const std::optional<Symbol> symbol = places_of(production_)[first_of(target.places)].symbol;
  if (!symbol) {
    rules_.file.report(FaultKind::misplaced_equation, target.span, msg::defines_token(target.symbol));
    return nullptr;
  }
  target.cell = rules_.of(*symbol).find(target.name.text());
  if (target.cell != no_cell) return &rules_.of(*symbol).attributes[target.cell];
  report_unknown_attribute(target, true);
  return nullptr;
}

Type TermChecker::check(Term& term, Places current) {
  switch (term.kind) {
    case Term::Kind::list: return term.type = check_alike(term.operands, current).list();
    case Term::Kind::symbol: return term.type = check_bare_name(term);
    case Term::Kind::attribute: return term.type = check_attribute(term, current);
    case Term::Kind::call: {
      const bool is_operator = term.operation && !is_fold(*term.operation);
      const Type type = is_operator ? check_operator(term, current) : check_call(term, current);
      return term.type = type;
    }
    default: return term.type;
  }
}

Type TermChecker::check_bare_name(Term& term) {
  constexpr std::string_view constants[] = {"true", "false", "none", "dialect"};
  if (term.symbol.text() == "dialect") {
    term.kind = Term::Kind::fact;
    term.fact = Fact::dialect;
    return text_type;
  }
  if (places_named(production_, term.symbol.text()) != 0) {
    rules_.file.report(FaultKind::wrong_type, term.symbol, msg::symbol_needs_attribute(term.symbol));
  } else {
    rules_.file.report_unknown(FaultKind::unknown_symbol, term.symbol, msg::symbol_is_no_value(term.symbol), constants);
  }
  return {};
}

Type TermChecker::check_attribute(Term& term, Places current) {
  if (!find_places(term) || !find_attribute(term)) return {};
  const bool is_current = current != 0 && (current & ~term.places) == 0;
  if (!is_current && may_stand_several_times(production_, term.places)) {
    rules_.file.report(FaultKind::repeated_child, term.span,
                       std::has_single_bit(term.places) ? msg::stands_several_times(term.symbol, term.span)
                                                        : msg::two_comments(term.span));
  }
  return term.type;
}

bool TermChecker::find_places(Term& term) {
  if (must_be_constant_) {
    rules_.file.report(FaultKind::misplaced_equation, term.span, msg::must_be_constant());
    return false;
  }
  term.places = places_named(production_, term.symbol.text());
  rules_.mentions_variation |= without_subscript(term.symbol.text()) == symbol_name(Symbol::variation);
  if (term.places != 0) return true;
  // Another symbol of the grammar is no slip of the pen.
  std::vector<std::string_view> known;
  for (const Place& place : places_of(production_)) {
    if (!symbol_named(term.symbol.text())) known.push_back(place.name);
  }
  rules_.file.report_unknown(FaultKind::unknown_symbol, term.symbol,
                             msg::not_in_production(term.symbol, production_text(production_)), known);
  return false;
}

// A declared attribute hides a fact of the same name.
bool TermChecker::find_attribute(Term& term) {
  const Place& place = places_of(production_)[first_of(term.places)];
  term.cell = place.symbol ? rules_.of(*place.symbol).find(term.name.text()) : no_cell;
  if (term.cell != no_cell) {
    term.type = rules_.of(*place.symbol).attributes[term.cell].type;
    return true;
  }
  for (const KnownFact& known : known_facts) {
    if (known.name != term.name.text() || !has_fact(production_, place.name, known)) continue;
    term.kind = Term::Kind::fact;
    term.fact = known.fact;
    term.type = known.type;
    return true;
  }
  report_unknown_attribute(term, false);
  return false;
}

void TermChecker::report_unknown_attribute(const Term& term, bool is_target) {
  const Place& place = places_of(production_)[first_of(term.places)];
  const Message unknown = msg::no_such_attribute(place.name, term.name);
  for (const SymbolRules& other : rules_.symbols) {
    const std::size_t index = other.find(term.name.text());
    if (index == no_cell || !place.symbol) continue;
    rules_.file.report(FaultKind::unknown_attribute, term.name, unknown)
        .note(other.attributes[index].name, msg::add_the_symbol(term.name, place.name));
    return;
  }
  const KnownFact* const elsewhere = find_by(known_facts, &KnownFact::name, term.name.text());
  if (elsewhere != nullptr && !elsewhere->symbol.empty() && place.symbol && !is_target) {
    rules_.file.report(FaultKind::unknown_attribute, term.name,
                       msg::fact_of_token(unknown, elsewhere->symbol, term.name));
    return;
  }
  std::vector<std::string_view> known;
  for (const Declared& one : rules_.attributes_at(production_, first_of(term.places))) known.push_back(one.name.text());
  for (const KnownFact& one : known_facts) {
    if (!is_target && has_fact(production_, place.name, one)) known.push_back(one.name);
  }
  const Message advice = place.symbol ? msg::declare_it(unknown, term.name)
                                      : msg::token_has(unknown, fmt::to_string(fmt::join(known, ", ")));
  const bool is_slip = !nearest_name(term.name.text(), known).empty();
  rules_.file.report_unknown(FaultKind::unknown_attribute, term.name, is_slip ? unknown : advice, known);
}

Type TermChecker::check_operator(Term& term, Places current) {
  const auto all_of_type = [&](Type wanted) {
    for (Term& operand : term.operands) check_as(operand, current, wanted);
    return wanted;
  };
  switch (*term.operation) {
    case Operation::add: {
      const Type type = check_alike(term.operands, current);
      return type == boolean_type ? report_type(term.operands.front(), msg::summable()) : type;
    }
    case Operation::equal:
    case Operation::unequal: check_alike(term.operands, current); return boolean_type;
    case Operation::less:
    case Operation::at_most:
    case Operation::greater:
    case Operation::at_least: {
      const Type type = check_alike(term.operands, current);
      if (type == boolean_type || type.is_list()) report_type(term.operands.front(), msg::ordered());
      return boolean_type;
    }
    case Operation::invert:
    case Operation::both:
    case Operation::either: return all_of_type(boolean_type);
    case Operation::choose:
      check_as(term.operands.front(), current, boolean_type);
      return check_alike(std::span(term.operands).subspan(1), current);
    default: return all_of_type(number_type);
  }
}

Type TermChecker::check_alike(std::span<Term> terms, Places current) {
  Type common;
  for (Term& term : terms) {
    check(term, current);
    if (!unified(term.type, common)) {
      fit(term, common);
      return {};
    }
    common = *unified(term.type, common);
  }
  return common;
}

Type TermChecker::fit(const Term& term, Type wanted) {
  if (const std::optional<Type> both = unified(term.type, wanted)) return *both;
  Message wrong = msg::wrong_type(wanted.text(), term.type.text());
  if (wanted == number_type && term.type == boolean_type) wrong = msg::count_truth(wrong);
  if (wanted == text_type) wrong = msg::convert_to_text(wrong);
  rules_.file.report(FaultKind::wrong_type, term.span, wrong);
  return wanted;
}

Type TermChecker::report_type(const Term& term, const Message& wanted) {
  rules_.file.report(FaultKind::wrong_type, term.span, msg::wrong_type(wanted, term.type.text()));
  return {};
}

}  // namespace pgncheck::rules
