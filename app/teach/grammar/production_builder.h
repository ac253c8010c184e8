#pragma once

#include <algorithm>
#include <utility>

#include "app/teach/grammar/grammar.h"

namespace pgncheck {

inline Source own(Symbol symbol, AttributeId id) { return {Source::Pick::own, {{symbol, id}}}; }
inline Source each(Reference child) { return {Source::Pick::each, {child}}; }
inline Source latest(std::vector<Reference> children, std::optional<Reference> otherwise = {}) {
  return {Source::Pick::latest, std::move(children), otherwise};
}

class ProductionBuilder {
 public:
  using Sources = std::vector<Source>;

  ProductionBuilder(Symbol symbol, std::string_view notation)
      : symbol_(symbol), production_{.name = symbol_name(symbol), .notation = notation} {}

  ProductionBuilder& inherits(AttributeId id, std::string_view type, std::string_view meaning,
                              Prominence prominence = Prominence::detail) {
    production_.attributes.push_back({Flow::inherited, id, attribute_name(id), type, meaning, prominence});
    return *this;
  }
  ProductionBuilder& yields(AttributeId id, std::string_view type, std::string_view meaning,
                            Prominence prominence = Prominence::detail) {
    production_.attributes.push_back({Flow::synthesized, id, attribute_name(id), type, meaning, prominence});
    return *this;
  }
  // A later rule for the same attribute replaces the earlier one.
  ProductionBuilder& rule(Reference defines, std::string formula, Sources sources = {}) {
    Rule* const earlier = find_by(production_.rules, &Rule::defines, defines);
    (earlier != nullptr ? *earlier : production_.rules.emplace_back()) = {defines, std::move(formula),
                                                                          std::move(sources)};
    return *this;
  }
  ProductionBuilder& copies(Reference defines, Reference from) {
    return rule(defines, from.text(), {from.symbol() == symbol_ ? own(symbol_, *from.attribute) : latest({from})});
  }
  ProductionBuilder& demands(Condition condition, std::string_view formula, std::string_view meaning) {
    production_.conditions.push_back({condition, formula, meaning});
    return *this;
  }
  ProductionBuilder& decides(std::string_view how) {
    production_.decision = how;
    return *this;
  }

  ProductionBuilder& yields_captures() {
    return yields(AttributeId::capture_count, "count", "how many captures it holds", Prominence::drawn)
        .yields(AttributeId::capture_text, "list", "those captures, in file order");
  }
  // The children that stand at most once, and those that may be repeated.
  ProductionBuilder& sums_captures(const std::vector<Symbol>& single, const std::vector<Symbol>& repeated = {}) {
    std::string sum;
    Sources counts;
    Sources lists;
    const auto add = [&](Symbol child, std::string_view sign) {
      sum.append(sum.empty() ? "" : " + ").append(sign).append(symbol_name(child));
      sum.append(child == symbol_ ? "₁" : "").append(".capture_count");
      counts.push_back(each({child, AttributeId::capture_count}));
      lists.push_back(each({child, AttributeId::capture_text}));
    };
    for (const Symbol child : single) add(child, "");
    for (const Symbol child : repeated) add(child, "Σ ");
    return rule({symbol_, AttributeId::capture_count}, sum.empty() ? "0" : sum, counts)
        .rule({symbol_, AttributeId::capture_text}, sum.empty() ? "[]" : "the lists of the same children, joined",
              lists)
        .yields_captures();
  }

  ProductionBuilder& inherits_position() {
    return inherits(AttributeId::position, "board?",
                    "its line's board, by reference: each Move plays on it; none once the replay has stopped",
                    Prominence::position);
  }

  ProductionBuilder& holds_comments(std::string annotates, Sources sources = {}) {
    return rule({Symbol::comment, AttributeId::annotates}, std::move(annotates), std::move(sources))
        .rule({Symbol::comment, AttributeId::depth}, "1")
        .rule({Symbol::comment, AttributeId::in_force}, "none");
  }
  // The rules for the comments and variations that `notes` stands for.
  ProductionBuilder& holds_notes(const std::string& anchor, const Sources& anchor_sources, Sources position_sources) {
    const std::string depth = symbol_ == Symbol::game        ? "1"
                              : symbol_ == Symbol::variation ? "Variation₀.depth + 1"
                                                             : "1 + the depth of the Variation around it, if any";
    const Source around{Source::Pick::enclosing, {{Symbol::variation, AttributeId::depth}}};
    return holds_comments(anchor, anchor_sources)
        .rule({Symbol::comment, AttributeId::depth}, depth, {around})
        .rule({Symbol::variation, AttributeId::replaces}, anchor, anchor_sources)
        .rule({Symbol::variation, AttributeId::depth}, depth, {around})
        .rule({Symbol::variation, AttributeId::position}, "a new board, as it stood before the move that it replaces",
              std::move(position_sources));
  }

  // What goes down comes first, and the children in the order in which they are written.
  Production done() {
    for (Rule& one : production_.rules) {
      const AttributeId id = *one.defines.attribute;
      const Attribute* const left = one.defines.symbol() == symbol_ ? production_.attribute(id) : nullptr;
      if (left != nullptr) one.flow = left->flow;
      one.target = one.defines.text();
      // The one symbol that can be its own child.
      if (left != nullptr && symbol_ == Symbol::variation)
        one.target.insert(production_.name.size(), one.flow == Flow::inherited ? "₁" : "₀");
    }
    const auto rank = [&](const Rule& one) {
      if (one.flow == Flow::synthesized) return std::string_view::npos;
      return std::min(production_.notation.find(symbol_name(one.defines.symbol())), production_.notation.size());
    };
    std::stable_sort(production_.rules.begin(), production_.rules.end(),
                     [&](const Rule& left, const Rule& right) { return rank(left) < rank(right); });
    std::stable_partition(production_.attributes.begin(), production_.attributes.end(),
                          [](const Attribute& one) { return one.flow == Flow::inherited; });
    return std::move(production_);
  }

 private:
  Symbol symbol_;
  Production production_;
};

}  // namespace pgncheck
