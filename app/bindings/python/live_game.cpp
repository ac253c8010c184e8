#include "app/bindings/python/live_game.h"

#include <algorithm>
#include <atomic>

#include "app/bindings/shared/game_data.h"

namespace pgncheck::python {
namespace {

std::atomic<std::uint64_t> games_made = 0;

// False if the path is removed too.
bool outlives(api::Path& path, const api::Path& removed) {
  if (path.size() < removed.size() || !std::equal(removed.begin(), removed.end() - 1, path.begin())) return true;
  std::size_t& index = path[removed.size() - 1];
  if (index < removed.back()) return true;
  const bool is_later_variation = removed.size() % 2 == 0 && index > removed.back();
  index -= is_later_variation ? 1 : 0;
  return is_later_variation;
}

}  // namespace

GamePart::GamePart(api::Game game) : stretch_(std::make_shared<Stretch>(std::move(game), ++games_made)) {}

// A long chain must not be freed by recursion.
GamePart::Stretch::~Stretch() {
  while (next.use_count() == 1) next = std::shared_ptr(std::move(next->next));
}

void GamePart::catch_up() {
  while (stretch_->next && !is_removed_) {
    api::Path later = path_;
    for (const api::Path& removed : stretch_->removed) is_removed_ = is_removed_ || !outlives(later, removed);
    if (is_removed_) return;
    path_ = std::move(later);
    stretch_ = std::shared_ptr(stretch_->next);
  }
}

const api::Game& GamePart::game() {
  catch_up();
  return stretch_->game;
}

const api::Path& GamePart::path() {
  catch_up();
  return path_;
}

bool GamePart::is_removed() {
  catch_up();
  return is_removed_;
}

const api::Variation& GamePart::line_within(std::size_t steps) {
  const api::Variation* line = &game().data().main;
  for (std::size_t step = 0; step < steps; step += 2)
    line = &line->moves.at(path_[step]).variations.at(path_[step + 1]);
  return *line;
}

const api::Variation& GamePart::line() { return line_within(path_.size()); }

const api::Move& GamePart::move() {
  const api::Variation& line = line_within(path_.size() - 1);
  return line.moves.at(path_.back());
}

GamePart GamePart::child(std::size_t index) {
  catch_up();
  GamePart made = *this;
  made.path_.push_back(index);
  return made;
}

GamePart GamePart::whole() {
  if (is_removed()) return GamePart(game());
  GamePart made = *this;
  made.path_.clear();
  return made;
}

void GamePart::replace_game(api::Game edited, std::vector<api::Path> removed) {
  catch_up();
  if (removed.empty()) {
    stretch_->game = std::move(edited);
    return;
  }
  stretch_->removed = std::move(removed);
  stretch_->next = std::make_shared<Stretch>(std::move(edited), identity());
}

}  // namespace pgncheck::python
