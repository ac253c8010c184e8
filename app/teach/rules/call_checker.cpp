// The part of TermChecker that knows the functions.

#include <algorithm>
#include <utility>

#include "app/teach/rules/messages.h"
#include "app/teach/rules/term_checker.h"

namespace pgncheck::rules {
namespace {

constexpr std::size_t any_count = -1;

bool is_extreme(Operation operation) { return operation == Operation::max || operation == Operation::min; }

Term call_of(Operation operation, Term operand) {
  Term made{.kind = Term::Kind::call, .span = operand.span, .name = operand.name, .operation = operation};
  made.type = operand.type;
  made.operands.push_back(std::move(operand));
  return made;
}

// `value`, or `fallback` if that is none.
Term with_fallback(Term value, Term fallback) {
  Term made = call_of(Operation::otherwise, std::move(value));
  made.operands.push_back(std::move(fallback));
  return made;
}

Term zero() { return {.type = number_type}; }

}  // namespace

Term fold_of_children(const RuleSet& rules, Symbol production, const Declared& attribute) {
  Term fold{.kind = Term::Kind::fold, .operation = attribute.combination, .type = attribute.type};
  const std::vector<Place>& places = places_of(production);
  for (std::size_t place = 1; place < places.size(); ++place) {
    if (!places[place].symbol) continue;
    const SymbolRules& child = rules.of(*places[place].symbol);
    const std::size_t cell = child.find(attribute.name.text());
    if (cell == no_cell || child.attributes[cell].flow == Flow::inherited ||
        child.attributes[cell].type != attribute.type)
      continue;
    fold.places |= only(place);
    fold.operands.push_back(
        {.kind = Term::Kind::attribute, .type = attribute.type, .places = only(place), .cell = cell});
  }
  fold.is_default_rule = true;
  return fold;
}

Type TermChecker::check_call(Term& term, Places current) {
  if (!term.operation) term.operation = function_named(term.name.text());
  if (!term.operation) {
    rules_.file.report_unknown(FaultKind::unknown_function, term.name, msg::no_such_function(term.name),
                               function_names);
    return {};
  }
  switch (*term.operation) {
    case Operation::max:
    case Operation::min: return has_arguments(term, 1, any_count) ? check_pool(term, current) : Type();
    case Operation::first:
    case Operation::last: {
      if (!has_arguments(term, 1, 2)) return {};
      if (term.operands.size() == 1) return check_fold(term, current);
      Term fallback = std::move(term.operands.back());
      term.operands.pop_back();
      const Type type = check_as(fallback, current, check_fold(term, current));
      term = with_fallback(std::move(term), std::move(fallback));
      return type;
    }
    case Operation::present:
    case Operation::index:
    case Operation::nearest: return check_symbols(term, current);
    case Operation::previous: return check_previous(term, current);
    case Operation::children: return check_children(term, current);
    default:
      if (!is_fold(*term.operation)) return check_function(term, current);
      return has_arguments(term, 1, 1) ? check_fold(term, current) : Type();
  }
}

Type TermChecker::check_function(Term& term, Places current) {
  const Operation function = *term.operation;
  const std::size_t count = function <= Operation::abs || function == Operation::lower ? 1 : 2;
  if (!has_arguments(term, count, count)) return {};
  for (Term& operand : term.operands) check(operand, current);
  const Term& first = term.operands.front();
  const Term& second = term.operands.back();
  const bool is_sequence = first.type.is_list() || unified(first.type, text_type).has_value();
  switch (function) {
    case Operation::length: return is_sequence ? number_type : report_type(first, msg::sequence());
    case Operation::text: return text_type;
    case Operation::number: fit(first, text_type); return number_type;
    case Operation::abs: return fit(first, number_type);
    case Operation::lower: return fit(first, text_type);
    case Operation::contains:
      is_sequence ? fit(second, first.type.item()) : report_type(first, msg::sequence());
      return boolean_type;
    case Operation::join: fit(first, Type().list()); return fit(second, text_type);
    case Operation::at: fit(second, number_type); return fit(first, Type().list()).item();
    default:
      fit(first, text_type);
      fit(second, text_type);
      return boolean_type;
  }
}

// sum(Turn.checks) runs over children, and sum(Game.lengths) over the items of one list.
Type TermChecker::check_fold(Term& term, Places current) {
  Term& operand = term.operands.front();
  if (term.operation == Operation::count && !operand.symbol.empty() && operand.kind != Term::Kind::attribute) {
    if (!names_child(operand, term)) return {};
    term.kind = Term::Kind::fold;
    term.places = operand.places;
    share(term, current);
    return number_type;
  }
  std::vector<Places> named;
  list_children(operand, false, named);
  const Places repeated = subject_of(operand);
  const Places range = repeated != 0 ? repeated : named.empty() ? 0 : named.front();
  const Type type = check(operand, range != 0 ? range : current);
  if (repeated == 0 && (range == 0 || (type.is_list() && term.operation != Operation::list))) {
    if (!type.is_list() && !type.is_unknown()) return report_type(operand, msg::list_or_child());
    if (term.operation != Operation::count) return term.type = type_of_fold(term, type.item());
    term.operation = Operation::length;
    return number_type;
  }
  term.kind = Term::Kind::fold;
  term.places = range;
  share(term, current);
  return term.type = type_of_fold(term, type);
}

Type TermChecker::type_of_fold(const Term& term, Type item) {
  const Term value{.span = term.operands.front().span, .type = item};
  switch (*term.operation) {
    case Operation::sum:
      if (item == boolean_type) rules_.file.report(FaultKind::wrong_type, term.name, msg::count_truths());
      return item == boolean_type ? Type() : item;
    case Operation::max:
    case Operation::min: return fit(value, number_type);
    case Operation::all:
    case Operation::any: return fit(value, boolean_type);
    case Operation::count: fit(value, boolean_type); return number_type;
    case Operation::list: return item.list();
    default: return item;
  }
}

// max(a, b) takes plain values, and runs over each repeated child that an argument names. It is 0 if there is no value.
Type TermChecker::check_pool(Term& term, Places current) {
  if (term.operands.size() == 1) {
    check_fold(term, current);
  } else {
    Term pool{.kind = Term::Kind::list, .span = term.span, .operands = std::exchange(term.operands, {})};
    for (Term& operand : pool.operands) {
      if (subject_of(operand, current) == 0) {
        check_as(operand, current, number_type);
      } else {
        operand = call_of(*term.operation, std::move(operand));
        check_fold(operand, current);
      }
    }
    term.operands.push_back(std::move(pool));
  }
  term = with_fallback(std::move(term), zero());
  return number_type;
}

Type TermChecker::check_symbols(Term& term, Places current) {
  if (!has_arguments(term, 1, term.operation == Operation::nearest ? any_count : 1)) return {};
  for (Term& symbol : term.operands) {
    if (!names_child(symbol, term)) return {};
    term.places |= symbol.places;
  }
  if (term.operation == Operation::present) return boolean_type;
  if (term.operation == Operation::index && (current == 0 || (current & ~term.places) != 0)) {
    rules_.file.report(FaultKind::repeated_child, term.span, msg::index_of_nothing(term.operands.front().symbol));
  } else if (current == 0) {
    rules_.file.report(FaultKind::repeated_child, term.name, msg::previous_of_nothing(term.name));
  }
  return term.operation == Operation::index ? number_type : text_type;
}

bool TermChecker::names_child(Term& symbol, const Term& call) {
  const bool is_name = !symbol.symbol.empty() && symbol.kind != Term::Kind::attribute;
  if (is_name && !find_places(symbol)) return false;
  symbol.kind = Term::Kind::symbol;
  if (is_name && symbol.places != left_side) return true;
  const std::string_view function =
      function_names[static_cast<int>(*call.operation) - static_cast<int>(Operation::sum)];
  rules_.file.report(FaultKind::wrong_type, symbol.span, msg::wants_child(function));
  return false;
}

// previous(Turn.next, Turns.expected)
Type TermChecker::check_previous(Term& term, Places current) {
  if (!has_arguments(term, 1, 2)) return {};
  Term& value = term.operands.front();
  std::vector<Places> named;
  list_children(value, true, named);
  term.places = subject_of(value) != 0 ? subject_of(value) : named.empty() ? 0 : named.front();
  const Type type = check(value, term.places);
  if (term.places == 0) {
    if (!type.is_unknown()) rules_.file.report(FaultKind::wrong_type, value.span, msg::wants_child(term.name));
  } else if (current == 0) {
    rules_.file.report(FaultKind::repeated_child, term.name, msg::previous_of_nothing(term.name));
  }
  return term.operands.size() == 1 ? type : check_as(term.operands.back(), current, type);
}

// children(depth) is what the default rule would give.
Type TermChecker::check_children(Term& term, Places current) {
  if (!has_arguments(term, 1, 1)) return {};
  const Span name = term.operands.front().span;
  std::vector<std::string_view> known;
  for (std::size_t place = 1; place < places_of(production_).size() && !must_be_constant_; ++place) {
    for (const Declared& attribute : rules_.attributes_at(production_, place)) {
      if (attribute.flow == Flow::inherited) continue;
      known.push_back(attribute.name.text());
      if (attribute.name.text() != name.text()) continue;
      const Span whole = term.span;
      term = fold_of_children(rules_, production_, attribute);
      term.span = whole;
      share(term, current);
      return attribute.type;
    }
  }
  rules_.file.report_unknown(FaultKind::unknown_attribute, name, msg::nobody_has(name), known);
  return {};
}

bool TermChecker::has_arguments(const Term& term, std::size_t least, std::size_t most) {
  if (term.operands.size() >= least && term.operands.size() <= most) return true;
  rules_.file.report(FaultKind::wrong_type, term.span,
                     least == 1 && most == 2 ? msg::argument_range(term.name) : msg::argument_count(least, term.name));
  return false;
}

// A sum inside the term has children of its own. So has `previous`, but it needs a child to start from.
void TermChecker::list_children(const Term& term, bool looks_left, std::vector<Places>& named) const {
  const bool is_call = term.kind == Term::Kind::call;
  const std::optional<Operation> function =
      is_call && !term.operation ? function_named(term.name.text()) : term.operation;
  const bool is_pool = function && is_extreme(*function) && term.operands.size() > 1;
  if (function && ((is_fold(*function) && !is_pool) || function == Operation::nearest)) return;
  if (function == Operation::previous && !looks_left) return;
  const Term& naming = function == Operation::index && !term.operands.empty() ? term.operands.front() : term;
  if (&naming != &term || term.kind == Term::Kind::attribute) {
    const Places places = places_named(production_, naming.symbol.text()) & ~left_side;
    if (places != 0) named.push_back(places);
    return;
  }
  for (const Term& operand : term.operands) list_children(operand, looks_left, named);
}

Places TermChecker::subject_of(const Term& term, Places ignored) const {
  std::vector<Places> named;
  list_children(term, false, named);
  if (ignored == 0) list_children(term, true, named);
  const auto found = std::ranges::find_if(
      named, [&](Places places) { return (places & ignored) == 0 && may_stand_several_times(production_, places); });
  return found == named.end() ? 0 : *found;
}

// Each of many children may ask for the same sum. Its cell keeps the evaluation linear.
void TermChecker::share(Term& fold, Places current) {
  SymbolRules& own = rules_.of(production_);
  if (current != 0) fold.cell = own.attributes.size() + own.shared_folds++;
}

}  // namespace pgncheck::rules
