#include "app/engine/copies/record.h"

namespace pgncheck {
namespace {

void for_each_field(auto& record, auto value, auto list) {
  value(record.place);
  value(record.is_sound);
  value(record.identity.facts);
  value(record.meaning.tags);
  value(record.meaning.start);
  value(record.meaning.result);
  for (auto& player : record.identity.players) list(player);
  list(record.meaning.moves);
  list(record.meaning.notes);
}

}  // namespace

bool GameRecord::is_same_game(const GameRecord& other) const {
  const std::size_t plies = other.meaning.moves.size();
  const bool is_short = plies < telling_plies;
  const bool is_start = plies < meaning.moves.size();
  if (!meaning.continues(other.meaning) || identity.contradicts(other.identity, is_short)) return false;
  if (plies == 0) return !is_start && meaning.tags == other.meaning.tags && meaning.result == other.meaning.result;
  if (is_start && is_short && !(identity.has_full_date() && other.identity.has_full_date())) return false;
  return other.meaning.result == meaning.result || other.meaning.result == Outcome::unfinished ||
         (meaning.result == Outcome::unfinished && !is_start);
}

bool GameRecord::replaces(const GameRecord& other) const {
  const auto keeps_name = [](const std::string& ours, const std::string& theirs) {
    return !ours.empty() || theirs.empty();
  };
  return (is_sound || !other.is_sound) && std::ranges::equal(identity.players, other.identity.players, keeps_name) &&
         meaning.holds(other.meaning);
}

void GameRecord::write(std::string& bytes) const {
  const auto value = [&](const auto& field) { bytes.append(reinterpret_cast<const char*>(&field), sizeof field); };
  for_each_field(*this, value, [&](const auto& list) {
    value(list.size());
    bytes.append(reinterpret_cast<const char*>(list.data()), std::span(list).size_bytes());
  });
}

void GameRecord::read(std::string_view bytes) {
  identity.learnt_players.clear();
  const auto take = [&](void* into, std::size_t size) {
    bytes.remove_prefix(bytes.copy(static_cast<char*>(into), size));
  };
  const auto value = [&](auto& field) { take(&field, sizeof field); };
  for_each_field(*this, value, [&](auto& list) {
    std::size_t size = 0;
    value(size);
    list.resize(size);
    take(list.data(), std::span(list).size_bytes());
  });
}

}  // namespace pgncheck
