#include "app/teach/suite/goals.h"

#include <fmt/format.h>

#include <functional>
#include <set>
#include <utility>

namespace pgncheck::suite {
namespace {

using Names = std::set<std::string_view>;
using NamePairs = std::set<std::pair<std::string_view, std::string_view>>;

// What can stand at either end of something.
struct Ends {
  Names first;
  Names last;
  bool nullable = true;

  bool operator==(const Ends&) const = default;
};

using SymbolEnds = std::function<Ends(std::string_view symbol)>;

void add_pairs(const Names& before, const Names& after, NamePairs& pairs) {
  for (const std::string_view first : before) {
    for (const std::string_view second : after) pairs.emplace(first, second);
  }
}

// It adds what may meet at each joint inside `part` to `pairs`.
Ends ends_of(const Expression& part, const SymbolEnds& of_symbol, NamePairs& pairs) {
  using Kind = Expression::Kind;
  if (part.kind == Kind::symbol) return of_symbol(part.text);
  Ends all{.nullable = part.kind != Kind::choice};
  for (const Expression& inner : part.parts) {
    const Ends next = ends_of(inner, of_symbol, pairs);
    const bool is_sequence = part.kind == Kind::sequence;
    if (is_sequence) add_pairs(all.last, next.first, pairs);
    if (!is_sequence || all.nullable) all.first.insert(next.first.begin(), next.first.end());
    if (is_sequence && !next.nullable) all.last.clear();
    all.last.insert(next.last.begin(), next.last.end());
    all.nullable = is_sequence ? all.nullable && next.nullable : all.nullable || next.nullable;
  }
  if (part.kind == Kind::repetition) add_pairs(all.last, all.first, pairs);
  return all;
}

Ends itself(std::string_view symbol) { return {{symbol}, {symbol}, false}; }

// The productions that `start` leads to, without going into `end`.
void add_reached(const Grammar& grammar, std::string_view start, std::string_view end, Names& reached) {
  const Production* const production = grammar.find(start);
  if (production == nullptr || start == end || !reached.insert(start).second) return;
  for (const std::string_view symbol : symbols_of(production->right)) add_reached(grammar, symbol, end, reached);
}

Topic topic_of(std::string_view production) {
  if (production == "File" || production == "Game" || production == "Result") return Topic::results;
  if (production == "Move" || production == "Suffix") return Topic::moves;
  if (production.starts_with("Tag")) return Topic::tags;
  return production.starts_with("Turn") || production == "Reply" ? Topic::numbers : Topic::comments;
}

}  // namespace

Goals::Goals(const Grammar& grammar) {
  for (const Production& production : grammar.productions) {
    branches_[{&production.right, 0}] =
        add(GoalKind::production, topic_of(production.name), translatable("production"), std::string(production.name));
  }
  for (const Production& production : grammar.productions) add_branches(production, production.right);
  for (const Production& production : grammar.productions) {
    NamePairs pairs;
    ends_of(production.right, itself, pairs);
    for (const auto& [first, second] : pairs) {
      children_[{production.name, first, second}] = add(GoalKind::pair, Topic::neighbours, translatable("children"),
                                                        fmt::format("{} → … {} {} …", production.name, first, second));
    }
  }
  add_token_pairs(grammar);
}

std::size_t Goals::add(GoalKind kind, Topic topic, std::string_view phrase, const std::string& symbols) {
  goals_.push_back({kind, topic, fmt::format("{}: {}", phrase, symbols)});
  return goals_.size() - 1;
}

void Goals::add_branches(const Production& production, const Expression& part) {
  using Kind = Expression::Kind;
  const auto branch = [&](const Expression& taken, std::size_t times, std::string_view phrase) {
    const Topic topic = notation_of(taken) == "Comment"             ? Topic::comments
                        : notation_of(taken) == "Game" && times > 0 ? Topic::games
                                                                    : topic_of(production.name);
    branches_[{&taken, times}] =
        add(GoalKind::branch, topic, phrase, fmt::format("{} → … {} …", production.name, taken.text));
  };
  if (part.kind == Kind::option || part.kind == Kind::repetition) {
    branch(part, 0, translatable("without"));
    branch(part, 1, translatable("with"));
  }
  if (part.kind == Kind::repetition) branch(part, 2, translatable("with several"));
  for (const Expression& inner : part.parts) {
    if (part.kind != Kind::sequence && part.parts.size() > 1) branch(inner, 1, translatable("alternative"));
    add_branches(production, inner);
  }
}

void Goals::add_token_pairs(const Grammar& grammar) {
  std::map<std::string_view, Ends> known;
  for (const Production& production : grammar.productions) known[production.name].nullable = false;
  const SymbolEnds of_symbol = [&](std::string_view symbol) {
    return known.contains(symbol) ? known.at(symbol) : itself(symbol);
  };
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (const Production& production : grammar.productions) {
      NamePairs unused;
      const Ends ends = ends_of(production.right, of_symbol, unused);
      has_grown |= std::exchange(known[production.name], ends) != ends;
    }
  }
  const std::string_view start = grammar.productions.front().name;
  for (const bool is_in_comment : {false, true}) {
    Names productions;
    NamePairs pairs;
    add_reached(grammar, is_in_comment ? "Comment" : start, is_in_comment ? "" : "Comment", productions);
    for (const std::string_view name : productions) ends_of(grammar.find(name)->right, of_symbol, pairs);
    if (!is_in_comment) add_pairs({""}, known[start].first, pairs);
    if (!is_in_comment) add_pairs(known[start].last, {end_of_input}, pairs);
    for (const auto& [first, second] : pairs) {
      const std::string_view phrase = is_in_comment   ? translatable("tokens in a comment")
                                      : first.empty() ? translatable("first token")
                                                      : translatable("tokens");
      tokens_[{first, second, is_in_comment}] = add(GoalKind::pair, Topic::neighbours, phrase,
                                                    fmt::format("{}{}{}", first, first.empty() ? "" : " ", second));
    }
  }
}

}  // namespace pgncheck::suite
