#include "app/engine/tabulate/json_values.h"
#include "app/teach/grammar/ll1.h"
#include "app/teach/grammar/print.h"
#include "app/teach/grammar/why.h"

namespace pgncheck {
namespace {

Json production_json(const Production& production) {
  Json object = {{"symbol", production.name},
                 {"alternatives", Json::array()},
                 {"attributes", Json::array()},
                 {"rules", Json::array()},
                 {"conditions", Json::array()}};
  for (const Expression& one : production.right.parts) object["alternatives"].push_back(notation_of(one));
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
                               {"formula", one.shown()}});
  }
  for (const Requirement& one : production.conditions) {
    object["conditions"].push_back(
        {{"name", condition_name(one.condition)}, {"formula", one.shown()}, {"meaning", translated(one.meaning)}});
  }
  if (!production.decision.empty()) object["decision"] = translated(production.decision);
  return object;
}

Json conflicts_json(const Ll1Analysis& analysis) {
  const Derivations derivations(analysis);
  Json all = Json::array();
  for (const NonTerminal& symbol : analysis.symbols) {
    for (const std::string& lookahead : analysis.in_order(Ll1Analysis::conflicts(symbol))) {
      Json examples = Json::array();
      for (const auto& [read, unread] : derivations.of_conflict(symbol, lookahead))
        examples.push_back({{"read", read}, {"unread", unread}});
      all.push_back({{"symbol", symbol.name},
                     {"lookahead", lookahead},
                     {"productions", symbol.row.at(lookahead)},
                     {"examples", std::move(examples)}});
    }
  }
  return all;
}

Json reason_json(const Reason& reason, const Ll1Analysis& analysis) {
  Json steps = Json::array();
  for (const auto& [form, production] : reason.steps)
    steps.push_back({{"form", form}, {"by", production ? Json(analysis.productions[*production].text()) : Json()}});
  return {{"set", reason.set}, {"member", reason.member}, {"steps", std::move(steps)}};
}

void add_analysis(Json& object, const Ll1Analysis& analysis, const GrammarParts& parts) {
  for (const NonTerminal& symbol : analysis.symbols) {
    if (symbol.is_bracket && !parts.table) continue;
    if (parts.first) {
      Json& first = object["first"][symbol.name] = analysis.in_order(symbol.first);
      if (symbol.nullable) first.push_back("ε");
    }
    if (parts.follow) object["follow"][symbol.name] = analysis.in_order(symbol.follow);
  }
  if (!parts.why.empty()) object["why"] = Json::array();
  for (const std::string& question : parts.why) {
    for (const Reason& reason : reasons_for(question, analysis)) object["why"].push_back(reason_json(reason, analysis));
  }
  if (!parts.table && !parts.conflicts) return;
  for (const PlainProduction& one : analysis.productions)
    object["bnf"].push_back({{"left", one.left}, {"right", one.right}});
  for (const NonTerminal& symbol : analysis.symbols) object["table"][symbol.name] = symbol.row;
  object["ll1"] = analysis.conflict_count() == 0;
  object["conflicts"] = conflicts_json(analysis);
}

}  // namespace

std::string grammar_json(const Grammar& grammar, const GrammarParts& parts) {
  Json object = {{"schema", 1},
                 {"dialect", grammar.dialect ? Json(dialect_name(*grammar.dialect)) : Json()},
                 {"start", grammar.productions.front().name}};
  object["terminals"] = Json::array();
  for (const Terminal& one : grammar.terminals)
    object["terminals"].push_back({{"name", one.name}, {"meaning", translated(one.meaning)}});
  for (const Production& one : grammar.productions) object["productions"].push_back(production_json(one));
  if (parts.any()) add_analysis(object, analyse(grammar), parts);
  return json_text(object);
}

}  // namespace pgncheck
