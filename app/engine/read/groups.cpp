#include "app/engine/read/groups.h"

#include "lexer/tags/tag_lines.h"

namespace pgncheck {
namespace {

// Whether such text is a game of its own depends on what follows it.
bool ends_with_stray_text(const Batch& batch, const Game& game) {
  const std::span<const Diagnostic> faults = batch.diagnostics_of(game);
  return std::any_of(faults.begin(), faults.end(), [&](const Diagnostic& each) {
    return each.code == Code::stray_text && each.span.begin > game.start && each.outside_game;
  });
}

// `next` is null if the game that follows has not been read.
bool ends_group(const Text& text, const Batch& batch, const Game& last, const Game* next, bool has_open_bracket) {
  const char* const at = last.span.end;
  if (!text.is_first_on_line(at)) return false;
  const bool is_plainly_game = (*last.start == '[' || text.has(last.start, "1.")) && !ends_with_stray_text(batch, last);
  if (last.valid && !has_open_bracket &&
      ((next != nullptr && next->valid && *at != '[' && is_plainly_game) || starts_whole_tag(text, at)))
    return true;
  // Without the roster only the next game's first move ends the bracket, and a repair may take that away.
  if (has_open_bracket && (next == nullptr || !next->valid) && !(*at == '[' && starts_roster(text, at))) return false;
  const bool has_left_its_tags = last.plies > 0 || last.outcome != Outcome::missing;
  return has_left_its_tags && text.line_breaks_before(at) > 1 && starts_whole_tag(text, at) &&
         read_tag_run(text, at).opens_game;
}

// Returns how many games are in groups that are known to end.
template <class Receiver>
std::size_t for_each_group(const Text& text, const Batch& batch, Receiver receiver) {
  const std::span<const Game> games = batch.games;
  std::size_t first = 0;
  bool has_open_bracket = false;
  for (std::size_t end = 1; end <= games.size(); ++end) {
    const Game& last = games[end - 1];
    has_open_bracket |= !batch.diagnostics_of(last).empty() && leaves_bracket_open(last.span.text());
    if (!ends_group(text, batch, last, end < games.size() ? &games[end] : nullptr, has_open_bracket)) continue;
    receiver(games.subspan(first, end - first));
    first = end;
    has_open_bracket = false;
  }
  return first;
}

}  // namespace

std::vector<std::span<const Game>> groups_of(const Text& text, const Batch& batch) {
  std::vector<std::span<const Game>> groups;
  const std::size_t grouped =
      for_each_group(text, batch, [&](std::span<const Game> group) { groups.push_back(group); });
  if (grouped < batch.games.size()) groups.push_back(std::span(batch.games).subspan(grouped));
  return groups;
}

void drop_unfinished_group(const Text& text, Batch& batch) {
  // A group is held in memory several times over, so a longer one is cut where the window ends.
  constexpr std::size_t largest_group = std::size_t{2} << 20;
  if (text.ends_input()) return;
  const std::size_t kept = for_each_group(text, batch, [](std::span<const Game> /*group*/) {});
  if (kept == batch.games.size() || Span{batch.games[kept].span.begin, batch.end}.size() > largest_group) return;
  batch.end = batch.games[kept].span.begin;
  batch.diagnostics.resize(batch.games[kept].diagnostics.begin);
  batch.games.resize(kept);
  batch.totals = {};
  for (const Game& game : batch.games) batch.totals += game;
}

bool leaves_bracket_open(std::string_view text) {
  const auto count = [&](char bracket) { return std::count(text.begin(), text.end(), bracket); };
  return count('{') > count('}') || count('(') > count(')');
}

}  // namespace pgncheck
