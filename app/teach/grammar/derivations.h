#pragma once

// The evidence for what ll1.h computes: why a terminal is in a set, and an input that meets a conflict.

#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "app/teach/grammar/ll1.h"

namespace pgncheck {

using Form = std::vector<std::string>;

// One ⇒.
struct DerivationStep {
  Form form;
  std::optional<std::size_t> production;  // that made it; none for the form that a derivation starts from
};

// A sentence, with the parser's place in it.
struct ConflictExample {
  Form read;
  Form unread;
};

// Each answer is one of the fewest steps. It is empty if even that would be too long to read.
class Derivations {
 public:
  explicit Derivations(const Ll1Analysis& analysis);

  // Whether the symbol derives any text.
  bool ends(const std::string& symbol) const { return cost(Goal::text, symbol).has_value(); }

  // symbol ⇒* terminal …, or symbol ⇒* ε if `terminal` is empty.
  std::vector<DerivationStep> of_first(const std::string& symbol, const std::string& terminal) const;
  // start $ ⇒* … symbol terminal …
  std::vector<DerivationStep> of_follow(const std::string& symbol, const std::string& terminal) const;
  // For each production in a cell of the table, a sentence that needs it there. All have read the same text.
  std::vector<ConflictExample> of_conflict(const NonTerminal& symbol, const std::string& lookahead) const;

 private:
  // What a symbol can be made to do.
  enum class Goal : std::uint8_t {
    text,    // turn into terminals
    vanish,  // turn into nothing
    start,   // turn into something that starts with a terminal
    appear,  // stand in a form that the start symbol derives
    precede  // stand there just before a terminal
  };
  using Key = std::tuple<Goal, std::string, std::string>;  // the goal, the symbol, and any terminal

  // The cheapest way to a goal.
  struct Way {
    std::size_t steps = 0;
    std::size_t production = 0;
    std::size_t place = 0;           // of the symbol that matters, in that production
    bool is_followed_there = false;  // `precede`: the terminal comes from this production, and not from further out
  };

  class Rewriter;

  const Way& way(Goal goal, const std::string& symbol, const std::string& terminal = {}) const {
    return ways_.at({goal, symbol, terminal});
  }
  std::optional<std::size_t> cost(Goal goal, const std::string& symbol, const std::string& terminal = {}) const;
  std::optional<std::size_t> cost_of_all(Goal goal, std::span<const std::string> symbols) const;
  // The cheapest of `symbols` to bring `terminal` to their front.
  std::optional<Way> starter(std::span<const std::string> symbols, const std::string& terminal) const;
  bool offer(const Key& key, std::optional<std::size_t> steps, Way way);
  bool improve_left(std::size_t production);
  bool improve_right(std::size_t production, std::size_t place);

  const Ll1Analysis& analysis_;
  std::map<Key, Way> ways_;
};

}  // namespace pgncheck
