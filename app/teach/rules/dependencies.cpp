#include "app/teach/rules/dependencies.h"

#include "app/teach/rules/messages.h"

namespace pgncheck::rules {
namespace {

// `bound` are the places of the child that the term is about, and `which` is how that child is chosen.
void add_reads(const Term& term, Places bound, Read::Which which, std::vector<Read>& reads) {
  if (term.kind == Term::Kind::attribute || term.kind == Term::Kind::fact || term.kind == Term::Kind::symbol) {
    const bool is_bound = (term.places & bound) != 0;
    for_each_place(is_bound ? term.places & bound : term.places, [&](std::size_t place) {
      reads.push_back({place, is_bound ? which : Read::Which::any, &term});
    });
    return;
  }
  if (term.operation == Operation::nearest || term.operation == Operation::index) return;
  for (const Term& operand : term.operands) {
    if (term.kind == Term::Kind::fold) {
      add_reads(operand, term.places, Read::Which::any, reads);
    } else if (term.operation == Operation::previous && &operand == &term.operands.front()) {
      add_reads(operand, term.places, which == Read::Which::any ? which : Read::Which::earlier, reads);
    } else {
      add_reads(operand, bound, which, reads);
    }
  }
}

// In the order of the choices of msg::neither_attributed.
enum class Obstacle : std::uint8_t { parent_incomplete, to_the_right, itself_incomplete, includes_right };

// Why a parser that reads from left to right would not have this value when it calls the child at `target`.
std::optional<Obstacle> obstacle_of(const RuleSet& rules, Symbol production, std::size_t target, const Read& read) {
  const Term& term = *read.term;
  const bool is_known_at_start =
      term.kind == Term::Kind::attribute
          ? rules.attributes_at(production, read.place)[term.cell].flow == Flow::inherited
          : term.fact == Fact::line || term.fact == Fact::column || term.kind == Term::Kind::symbol;
  const Place& source = places_of(production)[read.place];
  const Place& child = places_of(production)[target];
  if (read.which == Read::Which::earlier) return std::nullopt;
  if (read.place == 0) return is_known_at_start ? std::nullopt : std::optional(Obstacle::parent_incomplete);
  if (read.place == target && (read.which == Read::Which::same || !child.is_repeated))
    return is_known_at_start ? std::nullopt : std::optional(Obstacle::itself_incomplete);
  if (source.rank < child.rank) return std::nullopt;
  return source.rank == child.rank ? Obstacle::includes_right : Obstacle::to_the_right;
}

// False if the equation is not L-attributed.
bool judge(RuleSet& rules, const Equation& equation, std::size_t target) {
  for (const Read& read : reads_of(equation.term, target)) {
    const std::optional<Obstacle> obstacle = obstacle_of(rules, equation.production, target, read);
    if (!obstacle) continue;
    const Term& term = *read.term;
    const std::string needed = term.span.empty()
                                   ? rules.name_of(*places_of(equation.production)[read.place].symbol, term.cell)
                                   : excerpt(term.span.text());
    rules.kind = RuleClass::neither;
    rules.reason = msg::neither_attributed(rules.file.locator().locate(equation.span.begin).line, equation.target,
                                           needed, *obstacle);
    return false;
  }
  // A written equation is a better example than a default one.
  if (rules.kind == RuleClass::s_attributed || !equation.is_default) rules.reason = msg::l_attributed(equation.target);
  rules.kind = RuleClass::l_attributed;
  return true;
}

}  // namespace

std::vector<Read> reads_of(const Term& term, std::size_t target) {
  std::vector<Read> reads;
  add_reads(term, only(target) & ~left_side, Read::Which::same, reads);
  return reads;
}

void classify(RuleSet& rules) {
  rules.reason = msg::s_attributed();
  for (const SymbolRules& production : rules.symbols) {
    for (std::size_t place = 1; place < production.equations.size(); ++place) {
      for (const std::vector<const Equation*>& alternatives : production.equations[place]) {
        for (const Equation* const equation : alternatives) {
          if (!judge(rules, *equation, place)) return;
        }
      }
    }
  }
}

}  // namespace pgncheck::rules
