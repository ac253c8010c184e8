#include "app/engine/tabulate/json_values.h"
#include "app/teach/grammar/ll1.h"
#include "app/teach/grammar/print.h"

namespace pgncheck {
namespace {

Json production_json(const Production& production) {
  Json object = {{"symbol", production.name},
                 {"alternatives", Json::array()},
                 {"attributes", Json::array()},
                 {"rules", Json::array()},
                 {"conditions", Json::array()}};
  for (const Expression& one : production.right.parts) object["alternatives"].push_back(one.text);
  for (const Attribute& one : production.attributes) {
    object["attributes"].push_back({{"name", one.name},
                                    {"kind", flow_name(one.flow)},
                                    {"type", one.type},
                                    {"meaning", translated(one.meaning)},
                                    {"drawn", one.prominence == Prominence::drawn}});
  }
  for (const Rule& one : production.rules) {
    object["rules"].push_back({{"symbol", symbol_name(one.defines.symbol())},
                               {"attribute", attribute_name(*one.defines.attribute)},
                               {"kind", flow_name(one.flow)},
                               {"target", one.target},
                               {"formula", translated(one.formula)}});
  }
  for (const Requirement& one : production.conditions) {
    object["conditions"].push_back({{"name", condition_name(one.condition)},
                                    {"formula", translated(one.formula)},
                                    {"meaning", translated(one.meaning)}});
  }
  if (!production.decision.empty()) object["decision"] = translated(production.decision);
  return object;
}

void add_analysis(Json& object, const Ll1Analysis& analysis, GrammarParts parts) {
  for (const NonTerminal& symbol : analysis.symbols) {
    if (symbol.name != symbol.origin->name && !parts.table) continue;
    if (parts.first) {
      Json& first = object["first"][symbol.name] = analysis.in_order(symbol.first);
      if (symbol.nullable) first.push_back("ε");
    }
    if (parts.follow) object["follow"][symbol.name] = analysis.in_order(symbol.follow);
  }
  if (!parts.table) return;
  for (const PlainProduction& one : analysis.productions)
    object["bnf"].push_back({{"left", one.left}, {"right", one.right}});
  for (const NonTerminal& symbol : analysis.symbols) object["table"][symbol.name] = symbol.row;
  object["ll1"] = analysis.conflict_count() == 0;
}

}  // namespace

std::string grammar_json(const Grammar& grammar, GrammarParts parts) {
  Json object = {
      {"schema", 1}, {"dialect", dialect_name(grammar.dialect)}, {"start", grammar.productions.front().name}};
  for (const Terminal& one : grammar.terminals)
    object["terminals"].push_back({{"name", one.name}, {"meaning", translated(one.meaning)}});
  for (const Production& one : grammar.productions) object["productions"].push_back(production_json(one));
  if (parts.any()) add_analysis(object, analyse(grammar), parts);
  return json_text(object);
}

}  // namespace pgncheck
