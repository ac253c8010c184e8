#include "app/engine/copies/merge.h"

#include <deque>
#include <map>
#include <numeric>

#include "app/engine/copies/record.h"
#include "app/engine/copies/tag_union.h"
#include "app/engine/fix/repair.h"
#include "app/engine/fmt/format.h"
#include "app/engine/meaning/tree_union.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

// One text that is one game, with its tree.
class LoneGame {
 public:
  LoneGame(std::string_view text, const ParseOptions& options) : builder_({}, true) {
    is_one_ = read_alone(window_, text, options, &builder_);
  }

  bool is_one() const { return is_one_; }
  bool is_sound() const { return is_one_ && window_.batch.games.front().valid; }
  const Tree& tree() const { return builder_.tree(); }
  Meaning meaning(const Omitted& omitted = {}) const { return meaning_of(window_.text, tree(), omitted); }

 private:
  TreeBuilder builder_;
  Window window_;
  bool is_one_;
};

// Empty if it would only be copied.
std::string laid_out(std::string_view text, const ParseOptions& options, const FormatOptions& format) {
  const Window window = whole_window(text, options);
  std::vector<Section> sections = Formatter(options, format).rewrite(window);
  return window.batch.games.size() == 1 && sections.back().is_laid_out ? std::move(sections.back().text) : "";
}

// With English letters. None unless it can be written again with the same Meaning.
std::optional<MoveTree> move_tree_of(std::string_view text, const Reading& reading) {
  const std::string plain = laid_out(text, {.reading = reading}, {.width = 0});
  const LoneGame read(plain, {});
  std::optional<MoveTree> tree = read.is_sound() ? MoveTree::of(read.tree()) : std::nullopt;
  if (!tree) return std::nullopt;
  const LoneGame again(tree->text(), {});
  const Omitted nothing{.numbers = false};
  return again.is_sound() && again.meaning(nothing) == read.meaning(nothing) ? tree : std::nullopt;
}

// What is known of one text, which many of the games may have.
struct Mergeable {
  explicit Mergeable(const GameText& game) {
    ParseOptions options = *game.options;
    options.finds_repairs = false;
    std::optional<LoneGame> read(std::in_place, game.text, options);
    std::string mended;
    if (!read->is_sound() && LoneGame(mended = repaired(game.text, options), options).is_sound())
      read.emplace(mended, options);
    if (!read->is_one()) return;
    record = {{}, read->is_sound(), identity_of(read->tree().tags), read->meaning()};
    reading = options.reading;
    reading.choose_pieces(read->tree().game.language->code);
    if (read->is_sound()) tree = move_tree_of(mended.empty() ? game.text : mended, reading);
    for (const Tag& tag : read->tree().tags) {
      if (!is_unknown_value(tag.value.text()))
        tags.push_back(case_folded(tag.name.text()) + " " + to_utf8(tag.value.text()));
    }
    std::ranges::sort(tags);
  }

  auto merits() const {
    return record ? std::tuple(record->meaning.moves.size(), record->meaning.notes.size(),
                               record->meaning.result != Outcome::unfinished, record->is_sound, tags.size())
                  : std::tuple<std::size_t, std::size_t, bool, bool, std::size_t>();
  }

  // Whether it can be one with a better copy, with nothing lost.
  bool can_join(const Mergeable& host) const {
    return (tree && host.tree) || (host.record->replaces(*record) && std::ranges::includes(host.tags, tags));
  }

  std::optional<GameRecord> record;
  std::optional<MoveTree> tree;
  Reading reading;
  std::vector<std::string> tags;  // the known ones, sorted
};

class Merger {
 public:
  explicit Merger(std::span<const GameText> games) : games_(games) {
    std::map<std::pair<std::string_view, const ParseOptions*>, const Mergeable*> by_text;
    for (const GameText& game : games) {
      const Mergeable*& known = by_text[{game.text, game.options}];
      if (known == nullptr) known = &distinct_.emplace_back(game);
      read_.push_back(known);
    }
  }

  MergeResult merge() {
    for (const Cluster& cluster : clusters()) {
      if (cluster.games.size() > 1) merge_cluster(cluster.games);
    }
    return std::move(result_);
  }

  MergeResult fold() {
    std::map<Hash, std::vector<std::size_t>> by_start;
    for (std::size_t game = 0; game < games_.size(); ++game) {
      if (read_[game]->tree) {
        by_start[read_[game]->record->meaning.start].push_back(game);
      } else {
        result_.refused.emplace_back(game, game);
      }
    }
    for (const auto& [start, games] : by_start) {
      if (games.size() > 1) fold_games(games);
    }
    return std::move(result_);
  }

 private:
  struct Cluster {
    GameRecord record;               // with what all of them say of the game, so that two that differ cannot both join
    std::vector<std::size_t> games;  // the best first
  };

  std::vector<Cluster> clusters() {
    std::vector<std::size_t> best_first(games_.size());
    std::iota(best_first.begin(), best_first.end(), 0);
    std::ranges::stable_sort(best_first, std::greater(), [&](std::size_t game) { return read_[game]->merits(); });
    std::vector<Cluster> all;
    for (const std::size_t game : best_first) {
      const Mergeable& one = *read_[game];
      if (!one.record) continue;
      const auto is_same = [&](const Cluster& cluster) { return cluster.record.is_same_game(*one.record); };
      const auto found = std::ranges::find_if(
          all, [&](const Cluster& cluster) { return is_same(cluster) && one.can_join(*read_[cluster.games.front()]); });
      if (found != all.end()) {
        found->games.push_back(game);
        found->record.identity.learn_from(one.record->identity);
        if (found->record.meaning.result == Outcome::unfinished)
          found->record.meaning.result = one.record->meaning.result;
        continue;
      }
      if (const auto same = std::ranges::find_if(all, is_same); same != all.end())
        result_.refused.emplace_back(game, same->games.front());
      all.push_back({*one.record, {game}});
    }
    return all;
  }

  void merge_cluster(const std::vector<std::size_t>& games) {
    const Mergeable& best = *read_[games.front()];
    const auto is_same_text = [&](std::size_t game) {
      return trimmed(games_[game].text) == trimmed(games_[games.front()].text) && read_[game]->reading == best.reading;
    };
    // Adding the same games to a file again must not change it.
    if (!best.tree || std::ranges::all_of(games, is_same_text)) return result_.merged.push_back({games});
    MergedGames merged{games};
    std::ranges::sort(merged.games);
    std::vector<const MoveTree*> trees;
    std::vector<std::size_t> owners;
    for (const std::size_t game : merged.games) {
      if (!read_[game]->tree || std::ranges::count(trees, &*read_[game]->tree) > 0) continue;
      trees.push_back(&*read_[game]->tree);
      owners.push_back(game);
    }
    TreeUnion all(*best.tree);
    for (const MoveTree* const tree : trees) all.add(*tree);
    merged.choices = unite_tags(all.tree(), trees);
    for (MergedGames::Choice& choice : merged.choices) choice.game = owners[choice.game];
    keep_if_whole(std::move(merged), all.tree(), trees);
  }

  void fold_games(const std::vector<std::size_t>& games) {
    std::vector<MoveTree> lines;
    lines.reserve(games.size());
    for (const std::size_t game : games) lines.push_back(*read_[game]->tree);
    part_tags(lines);
    TreeUnion all(lines.front());
    std::vector<const MoveTree*> trees;
    for (const MoveTree& line : lines) all.add(*trees.emplace_back(&line));
    keep_if_whole({games}, all.tree(), trees);
  }

  void keep_if_whole(MergedGames merged, const MoveTree& tree, std::span<const MoveTree* const> parts) {
    const std::size_t first = merged.games.front();
    const FormatOptions format{.crlf = games_[first].text.find("\r\n") != std::string::npos,
                               .written_for = read_[first]->reading};
    // The copies may spell their moves in many ways, and a board makes that one.
    const std::string text = tree.text();
    merged.text = laid_out(text, {.legal = true, .finds_repairs = false}, format);
    if (merged.text.empty()) merged.text = laid_out(text, {}, format);
    if (std::optional<MoveTree> again = move_tree_of(merged.text, format.written_for)) {
      TreeUnion check(std::move(*again));
      if (std::ranges::none_of(parts, [&](const MoveTree* part) { return check.add(*part); }))
        return result_.merged.push_back(std::move(merged));
    }
    for (const std::size_t game : std::span(merged.games).subspan(1)) result_.refused.emplace_back(game, first);
  }

  std::span<const GameText> games_;
  std::deque<Mergeable> distinct_;
  std::vector<const Mergeable*> read_;  // by game
  MergeResult result_;
};

}  // namespace

MergeResult merge_copies(std::span<const GameText> games) { return Merger(games).merge(); }
MergeResult fold_lines(std::span<const GameText> games) { return Merger(games).fold(); }

}  // namespace pgncheck
