#pragma once

// What the valid files of a suite must cover. It is all computed from the grammar.

#include <bitset>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "app/teach/grammar/grammar.h"
#include "app/teach/suite/test_case.h"

namespace pgncheck::suite {

enum class GoalKind : std::uint8_t {
  production,
  branch,  // an alternative; an option taken or left out; a repetition 0, 1 or several times
  pair,    // two children side by side in a production, or two tokens side by side in the text
};

inline constexpr std::size_t goal_kinds = 3;

struct Goal {
  GoalKind kind;
  Topic topic;
  std::string tests;
};

// By their indexes. The core grammar has about half as many.
using GoalSet = std::bitset<512>;

// Two tokens are neighbours either outside all comments, or with a comment's inside between them.
struct TokenPair {
  std::string_view first;  // empty at the start of the file
  std::string_view second;
  bool is_in_comment;

  bool operator<(const TokenPair& other) const {
    return std::tie(first, second, is_in_comment) < std::tie(other.first, other.second, other.is_in_comment);
  }
};

class Goals {
 public:
  explicit Goals(const Grammar& grammar);

  const std::vector<Goal>& all() const { return goals_; }

  // Each gives an index into `all`.
  std::size_t of_production(const Production& production) const { return of_branch(production.right, 0); }
  // For an option or a repetition, how often it is taken, up to 2.
  std::size_t of_branch(const Expression& part, std::size_t times) const { return branches_.at({&part, times}); }
  std::size_t of_children(std::string_view left, std::string_view first, std::string_view second) const {
    return children_.at({left, first, second});
  }
  std::size_t of_tokens(const TokenPair& pair) const { return tokens_.at(pair); }

 private:
  std::size_t add(GoalKind kind, Topic topic, std::string_view phrase, const std::string& symbols);
  void add_branches(const Production& production, const Expression& part);
  void add_token_pairs(const Grammar& grammar);

  std::vector<Goal> goals_;
  std::map<std::pair<const Expression*, std::size_t>, std::size_t> branches_;
  std::map<std::tuple<std::string_view, std::string_view, std::string_view>, std::size_t> children_;
  std::map<TokenPair, std::size_t> tokens_;
};

}  // namespace pgncheck::suite
