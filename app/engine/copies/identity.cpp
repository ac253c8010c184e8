#include "app/engine/copies/identity.h"

#include "app/engine/meaning/player_name.h"
#include "diagnostics/unicode.h"
#include "lexer/tags/tag_values.h"
#include "parser/batch.h"

namespace pgncheck {
namespace {

// Of two tags for one fact, the earlier is taken.
constexpr std::pair<std::string_view, Identity::Fact> plain_facts[] = {
    {"Event", Identity::event},          {"Site", Identity::site},
    {"UTCTime", Identity::utc_time},     {"Time", Identity::start_time},
    {"StartTime", Identity::start_time}, {"GameStartTime", Identity::start_time},
    {"EndTime", Identity::end_time},     {"GameEndTime", Identity::end_time},
    {"GameId", Identity::number},        {"GameNo", Identity::number},
    {"GameNumber", Identity::number},    {"FICSGamesDBGameNo", Identity::number},
    {"LichessId", Identity::number},     {"WhiteFideId", Identity::white_id},
    {"BlackFideId", Identity::black_id}, {"ChapterName", Identity::chapter}};

// A number, or else its letters and digits.
Hash fact_in(std::string_view value) {
  if (const std::optional<std::uint32_t> count = read_count(value)) return *count;
  std::string letters = case_folded(value, false);
  std::erase_if(letters, [](char byte) { return byte_at(&byte) < 0x80 && !is_alphanumeric(byte); });
  return letters.empty() ? 0 : hash_of(letters);
}

// The address of a server alone is no game's.
Hash url_in(std::string_view value) {
  if (const std::size_t scheme = value.find("://"); scheme != std::string_view::npos) value.remove_prefix(scheme + 3);
  if (value.starts_with("www.")) value.remove_prefix(4);
  // Lichess adds the side from which a game is seen, and Chess.com has had several paths to the same number.
  for (const std::string_view ending : {"/", "/white", "/black"}) {
    if (value.ends_with(ending)) value.remove_suffix(ending.size());
  }
  if (const std::string_view last = value.substr(value.rfind('/') + 1); value.starts_with("chess.com/"))
    return hash_of(last);
  const std::size_t path = value.find('/');
  return path != std::string_view::npos && value.find('.') < path && value.find(' ') > path ? hash_of(value) : 0;
}

}  // namespace

Identity identity_of(std::span<const Tag> tags) {
  const auto value_of = [&](std::string_view name) {
    const Tag* const tag = find_tag(tags, name);
    return tag == nullptr ? std::string_view() : trimmed(tag->value.text());
  };
  Identity made{.players = {folded_name(value_of("White")), folded_name(value_of("Black"))}};
  auto& facts = made.facts;
  for (const auto& [name, fact] : plain_facts) {
    if (const std::string_view value = facts[fact] == 0 ? value_of(name) : ""; !value.empty())
      facts[fact] = fact_in(value);
  }
  for (const std::string_view name : {"Link", "GameURL", "ChapterURL", "LichessURL", "URL", "Site"}) {
    if (facts[Identity::url] == 0) facts[Identity::url] = url_in(value_of(name));
  }

  const std::string_view round = value_of("Round");
  const std::size_t dot = std::min(round.find('.'), round.size());
  facts[Identity::round] = fact_in(round.substr(0, dot));
  facts[Identity::game_in_round] = fact_in(round.substr(std::min(dot + 1, round.size())));

  const std::string_view written = value_of("Date");
  const Date own = date_in(written);
  const Date utc = date_in(value_of("UTCDate"));
  const Date date = own.year == 0 && utc.year != 0 ? utc : own;
  facts[Identity::year] = date.year;
  facts[Identity::month] = date.month;
  facts[Identity::day] = date.day;
  // Of "03/04/2021" the day is not known, but "05/04/2021" is another.
  if (!read_date(written)) facts[Identity::other_date] = fact_in(written);
  if (utc.day != 0) facts[Identity::utc_date] = (utc.year * 100 + utc.month) * 100 + utc.day;
  return made;
}

bool Identity::contradicts(const Identity& other, bool with_place) const {
  with_place |= players == other.players && players[0].empty() && players[1].empty();
  for (std::size_t fact = 0; fact < (with_place ? fact_count : event); ++fact) {
    if (facts[fact] != other.facts[fact] && facts[fact] != 0 && other.facts[fact] != 0) return true;
  }
  const auto differ = [&](const auto& names) { return !std::ranges::equal(names, other.players, names_agree); };
  return differ(players) || std::ranges::any_of(learnt_players, differ);
}

void Identity::learn_from(const Identity& other) {
  for (std::size_t fact = 0; fact < fact_count; ++fact) {
    if (facts[fact] == 0) facts[fact] = other.facts[fact];
  }
  if (other.players != players && std::ranges::count(learnt_players, other.players) == 0)
    learnt_players.push_back(other.players);
}

}  // namespace pgncheck
