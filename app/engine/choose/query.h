#pragma once

// Conditions, joined by "and", "or" and "not".

#include <atomic>
#include <memory>

#include "app/engine/choose/condition.h"

namespace pgncheck {

// Once it is built, several threads may ask at once.
class Query {
 public:
  enum class Joint : std::uint8_t { all, any };

  explicit Query(Joint joint = Joint::all) : joint_(joint) {}
  explicit Query(GameCondition condition);

  void add(Query part);
  void negate() { is_negated_ = !is_negated_; }

  bool is_empty() const { return !asked_ && parts_.empty(); }
  bool needs_main_line() const;

  // False if its tags alone rule a game out.
  bool may_take(std::span<const Tag> tags) const;
  // A game is replayed only if its tags and counts leave the answer open. A condition that cannot judge it does not
  // fit.
  bool takes(const AskedGame& asked) const;
  // For a game that is left out for another reason: its tags still show that their names are no slips.
  void notice(const AskedGame& asked) const { judge(asked, GameCondition::Need::counts, nullptr); }

  std::vector<Message> warnings() const;
  void forget_counts() const;

 private:
  // A condition, and what the games have had to say to it.
  struct Asked {
    GameCondition condition;
    std::array<std::atomic<bool>, 4> has_found{};  // by GameCondition::Found
    std::atomic<bool> has_nearly_fit = false;
    std::atomic<std::uint64_t> unjudged = 0;  // of the games whose fate that decided

    Judgement judge(const AskedGame& asked);
    std::vector<Message> warnings() const;
  };

  // Asks the conditions that need no more than `most`, and adds those that are not sure to `doubts`.
  Judgement judge(const AskedGame& asked, GameCondition::Need most, std::vector<Asked*>* doubts) const;

  std::unique_ptr<Asked> asked_;  // or else it has parts
  std::vector<Query> parts_;      // the quickest first
  Joint joint_ = Joint::all;
  bool is_negated_ = false;
  GameCondition::Need need_ = GameCondition::Need::tags;
};

// Both throw QueryError.
Query read_query(std::string_view text);
Query position_query(std::string_view fen);

}  // namespace pgncheck
