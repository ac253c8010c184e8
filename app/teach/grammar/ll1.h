#pragma once

// FIRST, FOLLOW and the LL(1) table, computed from the productions alone.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "app/teach/grammar/grammar.h"

namespace pgncheck {

// A production without brackets. An empty right side is ε.
struct PlainProduction {
  std::string left;
  std::vector<std::string> right;

  // "Turn → N. Move Reply"
  std::string text() const;
};

using Lookaheads = std::set<std::string>;

struct NonTerminal {
  std::string name;          // Reply, or Reply_2 for a pair of brackets in its production
  const Production* origin;  // Reply's, for both
  bool is_bracket = false;
  bool reachable = false;
  bool nullable = false;
  Lookaheads first;
  Lookaheads follow;
  std::map<std::string, std::vector<std::size_t>> row;  // the productions that each lookahead predicts
};

struct Ll1Analysis {
  std::vector<PlainProduction> productions;
  std::vector<NonTerminal> symbols;                        // the first is the start
  std::vector<std::string> terminals;                      // with the end of the input
  std::map<std::string, std::size_t, std::less<>> places;  // in `symbols`

  const NonTerminal* find(std::string_view name) const {
    const auto place = places.find(name);
    return place == places.end() ? nullptr : &symbols[place->second];
  }
  std::vector<std::string> in_order(const Lookaheads& lookaheads) const;
  // Those for which the row has more than one production.
  static Lookaheads conflicts(const NonTerminal& symbol);
  std::size_t conflict_count() const;
};

Ll1Analysis analyse(const Grammar& grammar);

}  // namespace pgncheck
