#include "app/teach/grammar/derivations.h"

#include <algorithm>

namespace pgncheck {
namespace {

constexpr std::size_t longest_derivation = 1000;

// A grammar of n lines may need 2ⁿ steps, so a sum stops growing.
std::optional<std::size_t> plus(std::optional<std::size_t> first, std::optional<std::size_t> second) {
  if (!first || !second) return std::nullopt;
  return std::min(*first + *second, 100 * longest_derivation);
}

}  // namespace

// Applies the cheapest ways to a form, and keeps each step. A place is an index into the form.
class Derivations::Rewriter {
 public:
  struct TooLong {};

  Rewriter(const Derivations& ways, Form start) : ways_(ways), steps_{{std::move(start)}} {}

  const std::vector<DerivationStep>& steps() const { return steps_; }
  const Form& form() const { return steps_.back().form; }

  // Gives the length of the right side.
  std::size_t apply(std::size_t place, std::size_t production) {
    if (steps_.size() > longest_derivation || form().size() > longest_derivation) throw TooLong();
    const Form& right = ways_.analysis_.productions[production].right;
    Form next = form();
    next.insert(next.erase(next.begin() + place), right.begin(), right.end());
    steps_.push_back({std::move(next), production});
    return right.size();
  }

  void erase(std::size_t place, std::size_t count) {
    for (; count > 0; --count) erase(place, apply(place, ways_.way(Goal::vanish, form()[place]).production));
  }

  // Makes the `count` symbols at `place` start with the terminal.
  void lead(std::size_t place, std::size_t count, const std::string& terminal) {
    erase(place, ways_.starter(std::span(form()).subspan(place, count), terminal)->place);
    if (form()[place] == terminal) return;
    lead(place, apply(place, ways_.way(Goal::start, form()[place], terminal).production), terminal);
  }

  // These two begin at the start symbol, and give the place that `symbol` gets.
  std::size_t reach(const std::string& symbol) {
    const Way& way = ways_.way(Goal::appear, symbol);
    if (way.steps == 0) return 0;
    const std::size_t place = reach(left_of(way));
    apply(place, way.production);
    return place + way.place;
  }

  std::size_t reach_before(const std::string& symbol, const std::string& terminal) {
    const Way& way = ways_.way(Goal::precede, symbol, terminal);
    if (way.steps == 0) return 0;
    const std::size_t outer = way.is_followed_there ? reach(left_of(way)) : reach_before(left_of(way), terminal);
    const std::size_t after = apply(outer, way.production) - way.place - 1;
    const std::size_t place = outer + way.place;
    way.is_followed_there ? lead(place + 1, after, terminal) : erase(place + 1, after);
    return place;
  }

  // Turns the first `count` symbols into terminals, and gives how many those are.
  std::size_t finish(std::size_t count) {
    for (std::size_t place = 0; place < count;) {
      if (ways_.analysis_.find(form()[place]) == nullptr) {
        ++place;
      } else {
        count = count + apply(place, ways_.way(Goal::text, form()[place]).production) - 1;
      }
    }
    return count;
  }

 private:
  const std::string& left_of(const Way& way) const { return ways_.analysis_.productions[way.production].left; }

  const Derivations& ways_;
  std::vector<DerivationStep> steps_;
};

// The same fixed point as that of the sets, but each member remembers how it got in.
Derivations::Derivations(const Ll1Analysis& analysis) : analysis_(analysis) {
  const std::string& start = analysis.symbols.front().name;
  ways_[{Goal::appear, start, ""}] = ways_[{Goal::precede, start, std::string(end_of_input)}] = {};
  for (bool has_improved = true; has_improved;) {
    has_improved = false;
    // What a symbol derives is learned from those below it, and where it stands from those above.
    for (std::size_t index = analysis.productions.size(); index-- > 0;) has_improved |= improve_left(index);
    for (std::size_t index = 0; index < analysis.productions.size(); ++index) {
      for (std::size_t place = 0; place < analysis.productions[index].right.size(); ++place)
        has_improved |= improve_right(index, place);
    }
  }
}

std::optional<std::size_t> Derivations::cost(Goal goal, const std::string& symbol, const std::string& terminal) const {
  if (analysis_.find(symbol) == nullptr)
    return goal == Goal::text || (goal == Goal::start && symbol == terminal) ? std::optional(0U) : std::nullopt;
  const auto found = ways_.find({goal, symbol, terminal});
  return found == ways_.end() ? std::nullopt : std::optional(found->second.steps);
}

std::optional<std::size_t> Derivations::cost_of_all(Goal goal, std::span<const std::string> symbols) const {
  std::optional<std::size_t> sum = 0;
  for (auto symbol = symbols.begin(); sum && symbol != symbols.end(); ++symbol) sum = plus(sum, cost(goal, *symbol));
  return sum;
}

std::optional<Derivations::Way> Derivations::starter(std::span<const std::string> symbols,
                                                     const std::string& terminal) const {
  std::optional<Way> best;
  std::optional<std::size_t> erasing = 0;
  for (std::size_t place = 0; erasing && place < symbols.size(); ++place) {
    const std::optional<std::size_t> steps = plus(erasing, cost(Goal::start, symbols[place], terminal));
    if (steps && (!best || *steps < best->steps)) best = {.steps = *steps, .place = place};
    erasing = plus(erasing, cost(Goal::vanish, symbols[place]));
  }
  return best;
}

// `steps` come on top of the one that applies the production.
bool Derivations::offer(const Key& key, std::optional<std::size_t> steps, Way way) {
  if (!steps) return false;
  way.steps = *steps + 1;
  const auto [known, is_new] = ways_.emplace(key, way);
  if (!is_new && known->second.steps <= way.steps) return false;
  known->second = way;
  return true;
}

bool Derivations::improve_left(std::size_t production) {
  const auto& [left, right] = analysis_.productions[production];
  bool has_improved = false;
  for (const Goal goal : {Goal::text, Goal::vanish})
    has_improved |= offer({goal, left, ""}, cost_of_all(goal, right), {.production = production});
  for (const std::string& terminal : analysis_.find(left)->first) {
    if (const std::optional<Way> first = starter(right, terminal))
      has_improved |= offer({Goal::start, left, terminal}, first->steps, {.production = production});
  }
  return has_improved;
}

bool Derivations::improve_right(std::size_t production, std::size_t place) {
  const auto& [left, right] = analysis_.productions[production];
  const NonTerminal* const symbol = analysis_.find(right[place]);
  if (symbol == nullptr) return false;
  const std::span<const std::string> after = std::span(right).subspan(place + 1);
  bool has_improved = offer({Goal::appear, symbol->name, ""}, cost(Goal::appear, left), {0, production, place});
  for (const std::string& terminal : symbol->follow) {
    const Key key{Goal::precede, symbol->name, terminal};
    if (const std::optional<Way> first = starter(after, terminal))
      has_improved |= offer(key, plus(cost(Goal::appear, left), first->steps), {0, production, place, true});
    has_improved |=
        offer(key, plus(cost(Goal::precede, left, terminal), cost_of_all(Goal::vanish, after)), {0, production, place});
  }
  return has_improved;
}

std::vector<DerivationStep> Derivations::of_first(const std::string& symbol, const std::string& terminal) const try {
  Rewriter rewriter(*this, {symbol});
  terminal.empty() ? rewriter.erase(0, 1) : rewriter.lead(0, 1, terminal);
  return rewriter.steps();
} catch (const Rewriter::TooLong&) {
  return {};
}

std::vector<DerivationStep> Derivations::of_follow(const std::string& symbol, const std::string& terminal) const try {
  if (cost(Goal::precede, symbol, terminal) > longest_derivation) return {};
  Rewriter rewriter(*this, {analysis_.symbols.front().name, std::string(end_of_input)});
  rewriter.reach_before(symbol, terminal);
  return rewriter.steps();
} catch (const Rewriter::TooLong&) {
  return {};
}

std::vector<ConflictExample> Derivations::of_conflict(const NonTerminal& symbol, const std::string& lookahead) const
    try {
  const std::vector<std::size_t>& rivals = symbol.row.at(lookahead);
  const auto starts_with_it = [&](std::size_t rival) {
    return starter(analysis_.productions[rival].right, lookahead).has_value();
  };
  const bool needs_follow = !std::ranges::all_of(rivals, starts_with_it);
  const std::optional<std::size_t> steps =
      needs_follow ? cost(Goal::precede, symbol.name, lookahead) : cost(Goal::appear, symbol.name);
  if (!steps || *steps > longest_derivation) return {};
  Rewriter common(*this, {analysis_.symbols.front().name, std::string(end_of_input)});
  const std::size_t place =
      common.finish(needs_follow ? common.reach_before(symbol.name, lookahead) : common.reach(symbol.name));

  std::vector<ConflictExample> examples;
  for (const std::size_t rival : rivals) {
    Rewriter own(*this, common.form());
    const std::size_t count = own.apply(place, rival);
    starts_with_it(rival) ? own.lead(place, count, lookahead) : own.erase(place, count);
    own.finish(own.form().size());
    const Form& sentence = own.form();
    examples.push_back({{sentence.begin(), sentence.begin() + place}, {sentence.begin() + place, sentence.end()}});
  }
  return examples;
} catch (const Rewriter::TooLong&) {
  return {};
}

}  // namespace pgncheck
