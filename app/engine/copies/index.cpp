#include "app/engine/copies/index.h"

#include <numeric>

#include "app/engine/meaning/player_name.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {

IndexEntry::IndexEntry(const GameRecord& game, std::span<const Tag> tags)
    : plies(static_cast<std::uint32_t>(game.meaning.moves.size())),
      notes(static_cast<std::uint16_t>(std::min<std::size_t>(game.meaning.notes.size(), UINT16_MAX))),
      is_finished(game.meaning.result != Outcome::unfinished),
      is_sound(game.is_sound) {
  const Meaning& meaning = game.meaning;
  line = static_cast<std::uint32_t>(
      plies == 0 ? meaning.tags
                 : std::accumulate(meaning.moves.begin(), meaning.moves.end(), meaning.start, hash_with));
  const auto is_known = [](const Tag& tag) { return !is_unknown_value(tag.value.text()); };
  known_tags = static_cast<std::uint8_t>(std::min<std::ptrdiff_t>(std::ranges::count_if(tags, is_known), UINT8_MAX));

  for (const Part side : {white, black}) {
    const auto [likely, other] = surname_keys(game.identity.players[side]);
    keys[side] = key_of(likely);
    other_surnames[side] = key_of(other);
  }
  constexpr std::pair<Part, Identity::Fact> parts[] = {{year, Identity::year},
                                                       {month, Identity::month},
                                                       {day, Identity::day},
                                                       {round, Identity::round},
                                                       {game_in_round, Identity::game_in_round},
                                                       {utc_time, Identity::utc_time},
                                                       {start_time, Identity::start_time},
                                                       {url, Identity::url},
                                                       {number, Identity::number},
                                                       {event, Identity::event},
                                                       {site, Identity::site}};
  const auto& facts = game.identity.facts;
  for (const auto& [part, fact] : parts) keys[part] = key_of(facts[fact]);
  // Either may be all that parts a million games.
  keys[round_high] = keys[round] == 0 ? 0 : key_of(1 + facts[Identity::round] / UINT16_MAX);
  keys[url_high] = key_of(facts[Identity::url] / UINT16_MAX);
  if (plies >= telling_plies) keys[event] = keys[site] = 0;
  keys[result] = is_finished ? static_cast<Key>(meaning.result) : 0;
  keys[last_note] = meaning.notes.empty() ? 0 : key_of(meaning.notes.back());
}

}  // namespace pgncheck
