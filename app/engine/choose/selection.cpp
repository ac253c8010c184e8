#include "app/engine/choose/selection.h"

#include <fmt/format.h>

#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

std::uint64_t read_index(std::string_view list, std::string_view part) {
  const std::optional<std::uint32_t> index = read_count(trimmed(part));
  if (!index) throw QueryError(msg::expected_game_index(), list, part);
  if (*index == 0) throw QueryError(msg::games_count_from_one(), list, part, "1");
  return *index;
}

}  // namespace

void Selection::add_indexes(std::string_view list) {
  auto all = std::move(indexes_);
  for (const std::string_view part : parts_of(list, ',')) {
    const std::size_t dash = part.find('-');
    const std::uint64_t first = read_index(list, part.substr(0, dash));
    const std::uint64_t last = dash == std::string_view::npos           ? first
                               : trimmed(part.substr(dash + 1)).empty() ? UINT64_MAX
                                                                        : read_index(list, part.substr(dash + 1));
    if (last < first) throw QueryError(msg::range_runs_backwards(), list, part, fmt::format("{}-{}", last, first));
    all.emplace_back(first, last);
  }
  std::ranges::sort(all);
  indexes_ = {all.front()};
  for (const auto& [first, last] : all) {
    if (first > indexes_.back().second) indexes_.emplace_back(first, last);
    indexes_.back().second = std::max(indexes_.back().second, last);
  }
}

void Selection::prepare(ParseOptions& options) const {
  if (query_.is_empty()) return;
  options.keep_tags = true;
  options.keep_main_line |= query_.needs_main_line();
  options.is_worth_replaying = [this](std::span<const Tag> tags) { return query_.may_take(tags); };
}

bool Selection::takes(const Batch& batch, const Game& game, std::uint64_t index) const {
  if (!indexes_.empty()) {
    const auto range = std::ranges::lower_bound(indexes_, index, {}, [](const auto& each) { return each.second; });
    if (range == indexes_.end() || range->first > index) {
      query_.notice({batch.tags_of(game), &game});
      return false;
    }
    // Threads that only read the flag share its cache line.
    if (!met_index_.load(std::memory_order_relaxed)) met_index_ = true;
  }
  return query_.takes({batch.tags_of(game), &game, batch.main_line_of(game)});
}

std::vector<Message> Selection::warnings() const {
  std::vector<Message> warnings = query_.warnings();
  if (!indexes_.empty() && !met_index_) warnings.push_back(msg::no_file_has_game(indexes_.front().first));
  return warnings;
}

}  // namespace pgncheck
