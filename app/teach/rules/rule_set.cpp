#include "app/teach/rules/rule_set.h"

#include <utility>

#include "app/teach/rules/declarations.h"
#include "app/teach/rules/dependencies.h"
#include "app/teach/rules/equations.h"

namespace pgncheck::rules {

std::size_t SymbolRules::find(std::string_view name) const {
  const Declared* const found = find_by(
      attributes, [](const Declared& one) { return one.name.text(); }, name);
  return found == nullptr ? no_cell : found - attributes.data();
}

// A pass runs only if those before it found no error, so that one cause gives one error.
RuleSet::RuleSet(NotationFile written) : file(std::move(written)) {
  RuleText text = parse_rules(file);
  dialect = text.dialect;
  if (!file.has_errors()) declare_attributes(*this, text);
  if (!file.has_errors()) add_written_rules(*this, text);
  if (!file.has_errors()) add_default_rules(*this, text);
  if (!file.has_errors()) report_cycle(*this);
  if (!file.has_errors()) classify(*this);
}

std::span<const Declared> RuleSet::attributes_at(Symbol production, std::size_t place) const {
  const std::optional<Symbol> symbol = places_of(production)[place].symbol;
  if (!symbol) return {};
  return of(*symbol).attributes;
}

std::string RuleSet::name_of(Symbol symbol, std::size_t attribute) const {
  return std::string(symbol_name(symbol)) + "." + printable(of(symbol).attributes[attribute].name.text());
}

}  // namespace pgncheck::rules
