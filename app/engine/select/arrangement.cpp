#include "app/engine/select/arrangement.h"

#include <fmt/format.h>

#include <numeric>

#include "app/engine/select/messages.h"

namespace pgncheck {
namespace {

void take_facts(ShelvedGame::Facts& facts, const Game& game) {
  facts.plies = game.plies;
  facts.outcome = game.outcome;
  facts.has_diagnostics = game.diagnostics.begin != game.diagnostics.end;
}

}  // namespace

Arrangement::Address Arrangement::address_of(std::span<const Tag> tags, const Game& game) const {
  return {options_.order.key_of(tags, game), options_.split.values_of(tags, game)};
}

Shelf::Label Arrangement::label_of(const Address& address) {
  return {groups_.try_emplace(address.values, groups_.size()).first->second, address.key};
}

void Arrangement::begin_document(const Document& document, const std::string& name, const ParseOptions* parse) {
  sources_.push_back(
      {name, {.encoding = document.encoding, .has_byte_order_mark = document.has_byte_order_mark}, parse});
  is_in_large_game_ = false;
}

void Arrangement::add(const Section& section, std::optional<std::string> bytes, std::uint64_t index,
                      const Address& address, std::optional<std::uint32_t> original) {
  const bool is_piece = section.game == nullptr;
  ShelvedGame game{{.document = sources_.size() - 1,
                    .index = index,
                    .origin = section.origin,
                    .is_faulty = section.is_faulty,
                    .goes_on = std::exchange(is_in_large_game_, is_piece) && is_piece},
                   section.text,
                   std::move(bytes)};
  if (!is_piece) take_facts(game.facts, *section.game);
  if (!is_piece && (options_.merge || options_.fold)) {
    originals_.push_back(options_.fold ? 0 : original.value_or(places_.size()));
    places_.push_back(static_cast<std::uint32_t>(shelf_.size()));
  }
  shelf_.add(game, label_of(address));
}

// A copy's original may be a copy too. The best of all has none, and names the group.
void Arrangement::merge(SetAside* set_aside) {
  std::vector<std::uint32_t> by_group(places_.size());
  std::iota(by_group.begin(), by_group.end(), 0);
  for (std::uint32_t& best : originals_) {
    while (originals_[best] != best) best = originals_[best];
  }
  std::ranges::stable_sort(by_group, {}, [&](std::uint32_t game) { return originals_[game]; });
  std::vector<std::uint32_t> places;
  for (std::size_t at = 0; at < by_group.size(); ++at) {
    places.push_back(places_[by_group[at]]);
    if (at + 1 < by_group.size() && originals_[by_group[at + 1]] == originals_[by_group[at]]) continue;
    if (places.size() > 1) merge_places(places, set_aside);
    places.clear();
    listener_.advance(SelectStage::merging, at + 1, by_group.size());
  }
}

void Arrangement::merge_places(std::span<const std::uint32_t> places, SetAside* set_aside) {
  std::vector<ShelvedGame> games;
  std::vector<GameText> texts;
  for (const std::uint32_t place : places) {
    const ShelvedGame& game = games.emplace_back(shelf_.at(place));
    texts.push_back({game.text, sources_[game.facts.document].parse});
  }
  const MergeResult result = options_.fold ? fold_lines(texts) : merge_copies(texts);
  for (const MergedGames& merged : result.merged) take_merged(merged, places, games, set_aside);
  for (const auto& [game, other] : result.refused) {
    note(games[game], options_.fold ? msg::is_not_folded(games[game].facts.index)
                                    : about_pair(msg::is_not_merged, games[game], games[other]));
  }
  listener_.end_window();
}

void Arrangement::take_merged(const MergedGames& merged, std::span<const std::uint32_t> places,
                              std::span<const ShelvedGame> games, SetAside* set_aside) {
  const ShelvedGame& first = games[merged.games.front()];
  for (const std::size_t at : std::span(merged.games).subspan(1)) {
    const ShelvedGame& game = games[at];
    shelf_.remove(places[at]);
    ++totals_.copies;
    --totals_.kept;
    totals_.kept_with_errors -= game.facts.is_faulty ? 1 : 0;
    if (!options_.fold) note(game, about_pair(msg::is_merged, game, first));
    if (set_aside == nullptr) continue;
    Game facts;
    set_aside->begin_document(sources_[game.facts.document].document);
    set_aside->add(game.section(facts), game.bytes);
    set_aside->end_document();
  }
  totals_.tag_choices += merged.choices.size();
  for (const MergedGames::Choice& choice : merged.choices) {
    const ShelvedGame& game = games[choice.game];
    note(game,
         msg::tag_chosen(game.facts.index, excerpt(choice.name), printable(choice.other), printable(choice.kept)));
  }
  if (merged.text.empty()) return;
  const Window read = whole_window(merged.text, {.reading = sources_[first.facts.document].parse->reading});
  const Game& game = read.batch.games.front();
  ShelvedGame made{first.facts, merged.text};
  take_facts(made.facts, game);
  totals_.kept_with_errors -= std::exchange(made.facts.is_faulty, false) ? 1 : 0;
  shelf_.replace(places[merged.games.front()], made, label_of(address_of(read.batch.tags_of(game), game)));
}

void Arrangement::note(const ShelvedGame& game, Message message) {
  if (++totals_.notes <= options_.most_notes)
    listener_.note(sources_[game.facts.document].name, {game.facts.origin, std::move(message)});
}

Message Arrangement::about_pair(const TemplateOf<4>& words, const ShelvedGame& game, const ShelvedGame& other) const {
  return words(game.facts.index, printable(sources_[other.facts.document].name), other.facts.origin.line,
               other.facts.index);
}

std::vector<Arrangement::Part> Arrangement::sort() {
  listener_.advance(SelectStage::sorting, 0, shelf_.size());
  shelf_.sort([this](std::size_t done) { listener_.advance(SelectStage::sorting, done, shelf_.size()); });
  if (options_.split.is_empty()) return {{"", 0, shelf_.size()}};
  std::vector<const std::string*> values(groups_.size());
  for (const auto& [text, group] : groups_) values[group] = &text;
  FileNamer namer(options_.split);
  std::vector<Part> parts;
  const std::uint64_t most = options_.split.games_per_file();
  for (std::size_t begin = 0, end = 0; begin < shelf_.size();) {
    while (end < shelf_.size() && shelf_.group_at(end) == shelf_.group_at(begin)) ++end;
    // With zeros before them, the numbers sort as text.
    const std::size_t digits = std::to_string((end - begin - 1) / most + 1).size();
    for (std::uint64_t number = 1; begin < end; begin = parts.back().end, ++number) {
      std::size_t last = begin + std::min<std::uint64_t>(most, end - begin);
      while (last < end && shelf_.at(last).facts.goes_on) ++last;
      parts.push_back(
          {namer.path_of(*values[shelf_.group_at(begin)], fmt::format("{:0{}}", number, digits)), begin, last});
    }
  }
  return parts;
}

bool Arrangement::has_mark(const Part& part) const {
  return part.begin < part.end && sources_[shelf_.at(part.begin).facts.document].document.has_byte_order_mark;
}

void Arrangement::write(const Part& part, OutputText& text, const Sink& out) {
  std::optional<std::pair<std::uint64_t, std::uint64_t>> next;  // in the input, as a document and an index
  for (std::size_t place = part.begin; place < part.end; ++place) {
    const ShelvedGame game = shelf_.at(place);
    const Source& source = sources_[game.facts.document];
    // Games that stay neighbours keep what stood between them.
    if (!game.facts.goes_on && next != std::pair(game.facts.document, game.facts.index))
      text.begin_document(source.document);
    next = {game.facts.document, game.facts.index + 1};
    Game facts;
    const OutputText::Added added = text.add(game.section(facts), game.bytes);
    out(added.bytes);
    if (added.is_marked) listener_.note(source.name, {game.facts.origin, msg::marked_apart()});
    listener_.advance(SelectStage::writing, place + 1, shelf_.size());
  }
  listener_.end_window();
}

}  // namespace pgncheck
