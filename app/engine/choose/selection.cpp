#include "app/engine/choose/selection.h"

#include <fmt/format.h>

#include "app/engine/choose/messages.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

// Threads that only read the flag share its cache line.
void raise_flag(std::atomic<bool>& flag) {
  if (!flag.load(std::memory_order_relaxed)) flag = true;
}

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
  options.keep_tags |= !conditions_.empty() || !positions_.empty();
  options.keep_main_line |= !positions_.empty();
  if (conditions_.empty()) return;
  options.is_worth_replaying = [this](std::span<const Tag> tags) {
    return std::ranges::all_of(conditions_, [&](const Asked& each) {
      return !each.condition.needs_only_tags() || each.condition.test(tags, {}).holds;
    });
  };
}

bool Selection::takes(const Batch& batch, const Game& game, std::uint64_t index) const {
  bool holds = true;
  for (const Asked& each : conditions_) {
    const GameCondition::Answer answer = each.condition.test(batch.tags_of(game), game);
    raise_flag(each.has_found[static_cast<std::size_t>(answer.found)]);
    holds &= answer.holds;
  }
  if (!indexes_.empty()) {
    const auto range = std::ranges::lower_bound(indexes_, index, {}, [](const auto& each) { return each.second; });
    if (range == indexes_.end() || range->first > index) return false;
    raise_flag(met_index_);
  }
  return holds && std::ranges::all_of(positions_, [&](const WantedPosition& each) {
           return each.is_reached_by(batch.tags_of(game), batch.main_line_of(game));
         });
}

std::vector<Message> Selection::warnings() const {
  std::vector<Message> warnings;
  for (const auto& [condition, has_found] : conditions_) {
    const auto& [nothing, other_kind, value] = has_found;
    if (value || (!nothing && !other_kind)) continue;
    if (other_kind) {
      warnings.push_back(msg::no_game_has_kind(condition.scale == GameCondition::Scale::date, excerpt(condition.name)));
    } else {
      warnings.push_back(condition.field == GameCondition::Field::player ? msg::no_game_has_player()
                                                                         : absent_tag_message(condition.name));
    }
  }
  if (!indexes_.empty() && !met_index_) warnings.push_back(msg::no_file_has_game(indexes_.front().first));
  return warnings;
}

}  // namespace pgncheck
