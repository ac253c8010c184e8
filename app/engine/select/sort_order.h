#pragma once

#include <atomic>
#include <deque>

#include "app/engine/choose/condition.h"

namespace pgncheck {

// A tag or a count by which games are put in order, or into files. Several threads may ask at once.
class GameField {
 public:
  // `name` is a part of `whole`. Throws QueryError.
  GameField(std::string_view whole, std::string_view name);

  const std::string& name() const { return name_; }
  // As UTF-8, and empty if it is unknown.
  std::string value_in(std::span<const Tag> tags, const Game& game) const;
  // If games were asked, and none had the tag.
  void add_warning(std::vector<Message>& warnings) const;

 private:
  std::string name_;
  GameCondition::Field field_;
  mutable std::array<std::atomic<bool>, 2> has_met_{};  // a game without the tag, and one with it
};

class SortOrder {
 public:
  // "Date,-WhiteElo". Throws QueryError.
  void add(std::string_view list);
  bool is_empty() const { return fields_.empty(); }

  // Bytes that compare as the games do. No key is the start of another.
  std::string key_of(std::span<const Tag> tags, const Game& game) const;
  void add_warnings(std::vector<Message>& warnings) const;

 private:
  std::deque<GameField> fields_;
  std::vector<bool> descends_;
};

}  // namespace pgncheck
