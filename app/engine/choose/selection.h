#pragma once

#include <atomic>

#include "app/engine/choose/query.h"
#include "parser/options.h"

namespace pgncheck {

// Which games are wanted. Once it is built, several threads may ask at once.
class Selection {
 public:
  // Each throws QueryError. All queries must hold, all positions be reached, and the index be in some list.
  void add_condition(std::string_view text) { query_.add(read_query(text)); }
  void add_position(std::string_view fen) { query_.add(position_query(fen)); }
  void add_indexes(std::string_view list);  // "3,10-20,100-"

  bool takes_all() const { return query_.is_empty() && indexes_.empty(); }

  // Has the parser keep what `takes` reads, and replay no game that its tags rule out. It must outlive the options.
  void prepare(ParseOptions& options) const;
  // `index` counts from 1 in the game's document.
  bool takes(const Batch& batch, const Game& game, std::uint64_t index) const;

  // About conditions to which no game had an answer, and games that a condition could not judge.
  std::vector<Message> warnings() const;
  // For one who is about to ask about the same games again.
  void forget_counts() const { query_.forget_counts(); }

 private:
  Query query_;
  std::vector<std::pair<std::uint64_t, std::uint64_t>> indexes_;  // first and last; ascending and apart
  mutable std::atomic<bool> met_index_ = false;
};

}  // namespace pgncheck
