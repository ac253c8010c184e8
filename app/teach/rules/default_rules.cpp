#include <fmt/format.h>

#include <algorithm>

#include "app/teach/rules/equations.h"
#include "app/teach/rules/messages.h"
#include "app/teach/rules/term_checker.h"

namespace pgncheck::rules {
namespace {

class DefaultWriter {
 public:
  DefaultWriter(RuleSet& rules, Symbol production) : rules_(rules), production_(production) {}

  // `header` is where the production is written, if it is.
  void complete(std::optional<Span> header) {
    for (std::size_t place = 0; place < places_of(production_).size(); ++place) {
      const std::span<const Declared> attributes = rules_.attributes_at(production_, place);
      for (std::size_t index = 0; index < attributes.size(); ++index) {
        if ((place == 0) == (attributes[index].flow == Flow::synthesized)) complete(place, index);
      }
    }
    if (missing_.empty()) return;
    const Span name = first_missing_->name;
    if (production_ == Symbol::file && first_missing_->flow == Flow::inherited) {
      rules_.file.report(FaultKind::missing_equation, name, msg::no_start_value(name));
      return;
    }
    Diagnostic& made =
        rules_.file.report(FaultKind::missing_equation, header.value_or(name),
                           msg::no_equation(production_text(production_), fmt::to_string(fmt::join(missing_, ", "))));
    if (header) made.note(name, msg::declared_here(name));
  }

 private:
  void complete(std::size_t place, std::size_t index) {
    std::vector<const Equation*>& known = rules_.of(production_).equations[place][index];
    if (!known.empty() && known.front()->alternative == 0) return;
    const Place& owner = places_of(production_)[place];
    const Declared& attribute = rules_.of(*owner.symbol).attributes[index];
    const std::string target = rules_.name_of(*owner.symbol, index);
    std::optional<Equation> made = place == 0 ? combined_up(attribute) : copied_down(attribute);
    if (!made && place == 0 && covers_core(known)) made = Equation{.formula = "none"};
    if (made) {
      made->production = production_;
      made->span = attribute.name;
      made->is_default = true;
      made->target = target;
      known.push_back(&rules_.equations.emplace_back(std::move(*made)));
    } else if (owner.is_core && production_ != Symbol::variation && !covers_core(known)) {
      if (missing_.empty()) first_missing_ = &attribute;
      const bool is_second = place != place_of_child(production_, owner.name, false) && place != 0;
      if (!is_second || std::ranges::count(missing_, target) == 0) missing_.push_back(target);
    }
  }

  // Whether each alternative of the core language has its own equation.
  bool covers_core(const std::vector<const Equation*>& known) const {
    const Production* const core = grammar_of(Dialect::simple).find(symbol_name(production_));
    return !known.empty() && core != nullptr && std::ranges::all_of(core->right.parts, [&](const Expression& one) {
      return find_by(known, &Equation::alternative, places_named(production_, one.parts.front().text)) != nullptr;
    });
  }

  std::optional<Equation> copied_down(const Declared& attribute) const {
    const SymbolRules& parent = rules_.of(production_);
    const std::size_t own = parent.find(attribute.name.text());
    if (own != no_cell && parent.attributes[own].flow == Flow::inherited &&
        parent.attributes[own].type == attribute.type) {
      return Equation{
          .formula = rules_.name_of(production_, own),
          .term = {.kind = Term::Kind::attribute, .type = attribute.type, .places = left_side, .cell = own}};
    }
    if (attribute.start == nullptr) return std::nullopt;
    return Equation{.formula = excerpt(attribute.start->span.text()), .term = *attribute.start};
  }

  std::optional<Equation> combined_up(const Declared& attribute) const {
    Term all = fold_of_children(rules_, production_, attribute);
    const bool has_source = std::ranges::any_of(all.operands, [&](const Term& one) {
      return production_ == Symbol::variation || places_of(production_)[first_of(one.places)].is_core;
    });
    if (!has_source && !attribute.is_everywhere) return std::nullopt;
    return Equation{.formula = "children(" + printable(attribute.name.text()) + ")", .term = std::move(all)};
  }

  RuleSet& rules_;
  Symbol production_;
  std::vector<std::string> missing_;
  const Declared* first_missing_ = nullptr;
};

// By the default rules alone it would be 0 or empty in every game.
void report_unused_declarations(RuleSet& rules, const RuleText& text) {
  for (const Declaration& declaration : text.declarations) {
    for (const Span name : declaration.names) {
      const auto defines_it = [&](const Statement& one) {
        return one.target && one.target->name.text() == name.text();
      };
      const auto has_equation = [&](const Block& block) { return std::ranges::any_of(block.statements, defines_it); };
      if (!declaration.start && std::ranges::none_of(text.blocks, has_equation))
        rules.file.report(FaultKind::missing_equation, name, msg::never_defined(name));
    }
  }
}

}  // namespace

void add_default_rules(RuleSet& rules, const RuleText& text) {
  report_unused_declarations(rules, text);
  if (rules.file.has_errors()) return;
  for (std::size_t index = 0; index < symbol_count; ++index) {
    const auto production = static_cast<Symbol>(index);
    const Block* const block = find_by(
        text.blocks, [](const Block& one) { return without_subscript(one.left.text()); }, symbol_name(production));
    DefaultWriter(rules, production).complete(block != nullptr ? std::optional(block->left) : std::nullopt);
  }
}

}  // namespace pgncheck::rules
