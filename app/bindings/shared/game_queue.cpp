#include "app/bindings/shared/game_queue.h"

#include "app/bindings/shared/game.h"
#include "app/engine/tabulate/chosen.h"
#include "parser/tree_builder.h"

namespace pgncheck {

GameQueue::GameQueue(const NamedSource& source, const api::Options& options)
    : windows_(source, options), in_full_(windows_.options().parse) {
  windows_.selection().prepare(in_full_);
  ParseOptions& at_first = windows_.options().parse;
  at_first.keep_lists = at_first.finds_repairs = false;
}

bool GameQueue::read_more() {
  const Window* const window = windows_.next_games();
  if (window == nullptr) return false;
  std::vector<std::optional<PublicLine>> lines(window->batch.games.size());
  bool is_wanted = false;
  for (const ChosenGame& chosen : chosen_games(*window, windows_.selection())) {
    lines[chosen.index - window->games_before - 1].emplace();
    is_wanted = true;
  }
  if (!is_wanted) return true;

  std::size_t count = 0;
  TreeBuilder builder([&](const Tree& tree) {
    if (std::optional<PublicLine>& line = lines.at(count++)) line = public_main_line(tree);
  });
  Batch again;
  if (!window->is_passed_over) window->parse_again(in_full_, again, builder);
  const Batch& batch = window->is_passed_over ? window->batch : again;
  Locator locator = window->locator();
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (std::optional<PublicLine>& line = lines[at]) {
      games_.push_back(public_game({batch, batch.games.at(at), window->games_before + at + 1}, std::move(*line),
                                   windows_.file(), locator));
    }
  }
  return true;
}

api::Game GameQueue::take_game() {
  api::Game game = std::move(games_.front());
  games_.pop_front();
  return game;
}

}  // namespace pgncheck
