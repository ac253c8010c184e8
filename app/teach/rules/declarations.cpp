#include "app/teach/rules/declarations.h"

#include <algorithm>

#include "app/teach/rules/messages.h"
#include "app/teach/rules/term_checker.h"

namespace pgncheck::rules {
namespace {

constexpr std::size_t most_attributes = 250;

bool can_combine(Operation operation, Type type) {
  switch (operation) {
    case Operation::sum: return type != boolean_type;
    case Operation::max:
    case Operation::min: return type == number_type;
    case Operation::all:
    case Operation::any: return type == boolean_type;
    default: return true;
  }
}

Operation combination_of(RuleSet& rules, const Declaration& declaration) {
  constexpr std::string_view names[] = {"sum", "max", "min", "all", "any", "first", "last"};
  const Span name = declaration.combination;
  const Operation usual = declaration.type == boolean_type ? Operation::any : Operation::sum;
  if (name.empty()) return usual;
  const Message unfit = msg::cannot_combine(declaration.type.text(), name);
  if (declaration.flow == Flow::inherited) {
    rules.file.report(FaultKind::syntax, name, msg::inherited_combined());
  } else if (std::ranges::count(names, name.text()) == 0) {
    rules.file.report_unknown(FaultKind::unknown_function, name, unfit, names);
  } else if (!can_combine(*function_named(name.text()), declaration.type)) {
    rules.file.report(FaultKind::wrong_type, name, unfit);
  }
  return function_named(name.text()).value_or(usual);
}

const Term* start_of(RuleSet& rules, Declaration& declaration) {
  if (!declaration.start) return nullptr;
  Term& start = rules.start_values.emplace_back(std::move(*declaration.start));
  if (declaration.flow == Flow::synthesized)
    rules.file.report(FaultKind::syntax, start.span, msg::synthesized_started());
  TermChecker(rules, Symbol::file).check_constant(start, declaration.type);
  return &start;
}

bool file_defines(const RuleText& text, Span name) {
  return std::ranges::any_of(text.blocks, [&](const Block& block) {
    return std::ranges::any_of(block.statements, [&](const Statement& one) {
      return one.target && one.target->symbol.text() == symbol_name(Symbol::file) &&
             one.target->name.text() == name.text();
    });
  });
}

// File sums up all games, which costs memory. So it has an attribute only if the rules ask for that.
std::vector<Symbol> owners_of(RuleSet& rules, const RuleText& text, const Declaration& declaration, Span name) {
  std::vector<Symbol> owners;
  for (const Span written : declaration.symbols) {
    if (const std::optional<Symbol> symbol = look_up_symbol(rules, written)) owners.push_back(*symbol);
  }
  for (std::size_t index = file_defines(text, name) ? 0 : 1; declaration.symbols.empty() && index < symbol_count;
       ++index)
    owners.push_back(static_cast<Symbol>(index));
  return owners;
}

void give(RuleSet& rules, Symbol owner, const Declared& attribute) {
  SymbolRules& own = rules.of(owner);
  const Span name = attribute.name;
  if (owner == Symbol::file && attribute.flow == Flow::inherited) {
    rules.file.report(FaultKind::misplaced_equation, name, msg::file_inherits(name));
  } else if (const std::size_t earlier = own.find(name.text()); earlier != no_cell) {
    rules.file.report(FaultKind::repeated_declaration, name, msg::declared_twice(symbol_name(owner), name))
        .note(own.attributes[earlier].name, msg::declared_here(name));
  } else {
    own.attributes.push_back(attribute);
  }
}

}  // namespace

std::optional<Symbol> look_up_symbol(RuleSet& rules, Span name) {
  const std::optional<Symbol> symbol = symbol_named(without_subscript(name.text()));
  if (!symbol)
    rules.file.report_unknown(FaultKind::unknown_symbol, name, msg::no_such_nonterminal(name), symbol_names());
  rules.mentions_variation |= symbol == Symbol::variation;
  return symbol;
}

void declare_attributes(RuleSet& rules, RuleText& text) {
  std::size_t count = 0;
  for (Declaration& declaration : text.declarations) {
    const Operation combination = combination_of(rules, declaration);
    const Term* const start = start_of(rules, declaration);
    for (const Span name : declaration.names) {
      if (++count > most_attributes) {
        rules.file.report(FaultKind::syntax, name, msg::too_many_attributes(most_attributes));
        return;
      }
      for (const Symbol owner : owners_of(rules, text, declaration, name))
        give(rules, owner, {name, declaration.flow, declaration.type, combination, start, declaration.symbols.empty()});
    }
  }
  if (count == 0 && std::ranges::all_of(text.blocks, [](const Block& block) { return block.statements.empty(); }))
    rules.file.report(FaultKind::syntax, Span::at(rules.file.text().begin), msg::no_rules());

  for (std::size_t index = 0; index < symbol_count; ++index) {
    const auto production = static_cast<Symbol>(index);
    for (std::size_t place = 0; place < places_of(production).size(); ++place)
      rules.of(production).equations.emplace_back(rules.attributes_at(production, place).size());
  }
}

}  // namespace pgncheck::rules
