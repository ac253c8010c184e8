#include "app/engine/select/shelf.h"

#include "app/engine/copies/messages.h"

namespace pgncheck {
namespace {

constexpr std::size_t key_part_size = 16;
// Keys that fit this much memory are sorted there as a whole.
constexpr std::size_t room_for_keys = std::size_t{64} << 20;

}  // namespace

Section ShelvedGame::section(Game& game) const {
  game = {.plies = facts.plies, .outcome = facts.outcome, .diagnostics = {0, facts.has_diagnostics ? 1U : 0U}};
  return {
      .game = facts.index != 0 ? &game : nullptr, .origin = facts.origin, .text = text, .is_faulty = facts.is_faulty};
}

void Shelf::Entry::take_key_part(std::string_view rest_of_key) {
  key_part = {};
  for (std::size_t at = 0; at < std::min(key_part_size, rest_of_key.size()); ++at)
    key_part[at / 8] |= std::uint64_t{byte_at(&rest_of_key[at])} << (56 - at % 8 * 8);
}

Shelf::Entry Shelf::stored(const ShelvedGame& game, const Label& label, std::size_t place) {
  if (place >= UINT32_MAX) throw Failure(msg::too_many_to_compare());
  const std::uint64_t text_size = game.text.size();
  std::string record = label.key;
  record.append(reinterpret_cast<const char*>(&game.facts), sizeof game.facts)
      .append(reinterpret_cast<const char*>(&text_size), sizeof text_size)
      .append(game.text);
  if (game.bytes) record += *game.bytes;
  Entry entry{.offset = spool_.size(),
              .size = static_cast<std::uint32_t>(record.size() - label.key.size()),
              .key_size = static_cast<std::uint32_t>(label.key.size()),
              .group = label.group,
              .ordinal = static_cast<std::uint32_t>(place)};
  entry.take_key_part(label.key);
  spool_.add(record);
  return entry;
}

void Shelf::add(const ShelvedGame& game, const Label& label) { entries_.push_back(stored(game, label, size())); }

void Shelf::replace(std::size_t place, const ShelvedGame& game, const Label& label) {
  entries_[place] = stored(game, label, place);
}

ShelvedGame Shelf::at(std::size_t place) const {
  const Entry& entry = entries_[place];
  const std::string record = spool_.read(entry.offset + entry.key_size, entry.size);
  ShelvedGame game{load<ShelvedGame::Facts>(record.data())};
  const auto text_size = load<std::uint64_t>(record.data() + sizeof game.facts);
  const std::string_view rest = std::string_view(record).substr(sizeof game.facts + sizeof text_size);
  game.text = rest.substr(0, text_size);
  if (rest.size() > text_size) game.bytes = rest.substr(text_size);
  return game;
}

void Shelf::sort(const std::function<void(std::size_t)>& tell) {
  std::erase_if(entries_, [](const Entry& entry) { return entry.size == 0; });
  sort_run(entries_.begin(), entries_.end(), 0, tell);
}

// The keys of the run are alike up to `depth`, and each entry has the part of its key from there on.
void Shelf::sort_run(const Entries::iterator& first, const Entries::iterator& last, std::size_t depth,
                     const std::function<void(std::size_t)>& tell) {
  const auto order_of = [](const Entry& each) {
    return std::tie(each.group, each.key_part[0], each.key_part[1], each.ordinal);
  };
  std::sort(first, last, [&](const Entry& one, const Entry& other) { return order_of(one) < order_of(other); });
  depth += key_part_size;
  for (auto run = first, end = first; run != last; run = end) {
    std::size_t key_bytes = 0;
    for (; end != last && end->group == run->group && end->key_part == run->key_part; ++end)
      key_bytes += end->key_size + sizeof(Entry) + 2 * sizeof(std::string);
    if (run->key_size <= depth || end - run == 1) continue;
    // The depth of the stack is bounded too, for keys of megabytes.
    if (key_bytes <= room_for_keys || depth > 64 * key_part_size) {
      sort_by_whole_keys(run, end);
    } else {
      std::for_each(run, end, [&](Entry& each) {
        each.take_key_part(spool_.read(each.offset + depth, std::min(key_part_size, each.key_size - depth)));
      });
      sort_run(run, end, depth, tell);
    }
    tell(end - entries_.begin());
  }
}

void Shelf::sort_by_whole_keys(const Entries::iterator& first, const Entries::iterator& last) {
  std::vector<std::pair<std::string, Entry>> keyed;
  keyed.reserve(last - first);
  std::for_each(first, last,
                [&](const Entry& each) { keyed.emplace_back(spool_.read(each.offset, each.key_size), each); });
  std::ranges::stable_sort(keyed, {}, &std::pair<std::string, Entry>::first);
  std::ranges::transform(keyed, first, &std::pair<std::string, Entry>::second);
}

}  // namespace pgncheck
