#pragma once

#include <atomic>
#include <deque>

#include "app/engine/choose/condition.h"
#include "app/engine/choose/wanted_position.h"
#include "parser/options.h"

namespace pgncheck {

// Which games are wanted. Once it is built, several threads may ask at once.
class Selection {
 public:
  // Each throws QueryError. All conditions must hold, all positions be reached, and the index be in some list.
  void add_condition(std::string_view text) { conditions_.emplace_back(read_condition(text)); }
  void add_position(std::string_view fen) { positions_.emplace_back(fen); }
  void add_indexes(std::string_view list);  // "3,10-20,100-"

  bool takes_all() const { return conditions_.empty() && positions_.empty() && indexes_.empty(); }

  // Has the parser keep what `takes` reads, and replay no game that its tags rule out. It must outlive the options.
  void prepare(ParseOptions& options) const;
  // `index` counts from 1 in the game's document.
  bool takes(const Batch& batch, const Game& game, std::uint64_t index) const;

  // About conditions to which no game that was asked about had an answer.
  std::vector<Message> warnings() const;

 private:
  struct Asked {
    explicit Asked(GameCondition read) : condition(std::move(read)) {}

    GameCondition condition;
    mutable std::array<std::atomic<bool>, 3> has_found{};  // by GameCondition::Found
  };

  std::deque<Asked> conditions_;
  std::vector<WantedPosition> positions_;
  std::vector<std::pair<std::uint64_t, std::uint64_t>> indexes_;  // first and last; ascending and apart
  mutable std::atomic<bool> met_index_ = false;
};

}  // namespace pgncheck
