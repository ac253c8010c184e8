#include "app/bindings/js/games_list.h"

#include <algorithm>
#include <numeric>

#include "app/engine/choose/query_error.h"
#include "app/engine/choose/selection.h"
#include "app/engine/tabulate/game_json.h"

namespace pgncheck::js {

// A query with a mistake leaves all games in the list, since most are only half typed.
void GamesList::choose(const editor::Analysis& analysis, const std::string& query) {
  query_ = query;
  remarks_.clear();
  is_refused_ = false;
  Selection selection;
  try {
    if (!query.empty()) selection.add_condition(query);
  } catch (const QueryError& mistake) {
    remarks_.emplace_back(mistake.what());
    is_refused_ = true;
  }
  indexes_.resize(selection.takes_all() ? analysis.totals().read.games : 0);
  std::iota(indexes_.begin(), indexes_.end(), 1);
  if (selection.takes_all()) return;

  ParseOptions options = analysis.options();
  options.finds_repairs = options.keep_lists = false;
  selection.prepare(options);
  Batch batch;
  std::uint64_t index = 0;
  for (const editor::CheckedSpan& part : analysis.checked()) {
    parse(analysis.text(), part.span, options, batch);
    for (const Game& game : batch.games) {
      if (selection.takes(batch, game, ++index)) indexes_.push_back(index);
    }
  }
  for (const Message& warning : selection.warnings()) remarks_.push_back(warning.text());
}

Json GamesList::rows(const editor::Draft& draft, const Json& details) {
  if (const std::string query = details.at("query"); query != query_) choose(draft.analysis(), query);
  const std::size_t count = std::min(details.at("count").get<std::size_t>(), indexes_.size());
  const std::size_t middle =
      std::ranges::lower_bound(indexes_, details.value("around", std::uint64_t{0})) - indexes_.begin();
  const std::size_t first =
      std::min(details.value("first", middle - std::min(middle, count / 2)), indexes_.size() - count);

  Locator locator = draft.locator();
  Json games = Json::array();
  const auto add_game = [&](const Batch& batch, const Game& game, std::uint64_t index) {
    Buffer text;
    append_game_json(text << "{", batch, game, index, locator);
    games.push_back(Json::parse(text.text()));
  };
  // Games that follow each other are read together.
  for (std::size_t row = first, start = first; row < first + count; ++row) {
    if (row + 1 < first + count && indexes_[row + 1] == indexes_[row] + 1) continue;
    draft.analysis().for_each_game(indexes_[start], indexes_[row], add_game);
    start = row + 1;
  }
  return {{"games", std::move(games)},
          {"first", first},
          {"total", indexes_.size()},
          {"remarks", remarks_},
          {"is_refused", is_refused_}};
}

}  // namespace pgncheck::js
