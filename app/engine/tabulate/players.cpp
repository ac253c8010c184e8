#include "app/engine/tabulate/players.h"

#include <unordered_map>

#include "app/engine/meaning/meaning.h"
#include "app/engine/meaning/player_name.h"
#include "app/engine/tabulate/chosen.h"
#include "app/engine/tabulate/csv_row.h"
#include "diagnostics/composed.h"
#include "lexer/tags/tag_lines.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

struct ListedPlayer {
  std::string_view name;
  std::uint64_t games;
  std::string folded;
  std::vector<const ListedPlayer*> agreeing;
  std::vector<const ListedPlayer*> misspelled;

  // The greater is the better way to write it.
  auto fullness() const {
    const bool has_accent = std::ranges::any_of(name, [](char byte) { return byte_at(&byte) >= 0x80; });
    const bool has_both_cases = std::ranges::any_of(name, is_lower) && std::ranges::any_of(name, is_upper);
    return std::tuple(letters_in_name(folded), name.find(',') != std::string_view::npos, has_both_cases, has_accent,
                      games, name.find(", ") != std::string_view::npos, name);
  }
};

// "Kasparov, Gary" and "Kasparov, Garry"; but an initial or an account's number tells people apart.
bool differ_by_a_letter(std::string_view one, std::string_view other) {
  constexpr std::size_t shortest_given_name = 4;
  if (std::ranges::any_of(one, is_digit)) return false;
  if (one.size() < other.size()) std::swap(one, other);
  const std::size_t at = std::ranges::mismatch(one, other).in1 - one.begin();
  const std::size_t word = one.find_last_of(" ,.", at) + 1;
  return at < one.size() && std::min(one.find_first_of(" ,.", word), one.size()) - word >= shortest_given_name &&
         one.substr(at + 1) == other.substr(std::min(other.size(), at + (one.size() == other.size() ? 1 : 0)));
}

void compare_players(ListedPlayer& one, ListedPlayer& other) {
  const bool agree = names_agree(one.folded, other.folded);
  if (!agree && !differ_by_a_letter(one.folded, other.folded)) return;
  auto list = agree ? &ListedPlayer::agreeing : &ListedPlayer::misspelled;
  if (std::ranges::count(one.*list, &other) > 0) return;
  (one.*list).push_back(&other);
  (other.*list).push_back(&one);
}

// Only names that may have one surname are compared.
void find_variants(std::vector<ListedPlayer>& players) {
  std::unordered_map<Hash, std::vector<ListedPlayer*>> by_surname;
  for (ListedPlayer& player : players) {
    std::vector<ListedPlayer*>& earlier = by_surname[surname_keys(player.folded)[0]];
    for (ListedPlayer* const other : earlier) compare_players(player, *other);
    earlier.push_back(&player);
  }
  for (ListedPlayer& player : players) {
    const auto [likely, other_way] = surname_keys(player.folded);
    if (other_way == likely || player.name.find(',') != std::string_view::npos) continue;
    for (ListedPlayer* const other : by_surname[other_way]) compare_players(player, *other);
  }
}

// None if it is the best itself, or could stand for two people.
std::string_view fuller_name_of(const ListedPlayer& player) {
  const ListedPlayer* best = &player;
  for (const ListedPlayer* const other : player.agreeing) best = other->fullness() > best->fullness() ? other : best;
  const auto fits_best = [&](const ListedPlayer* other) { return names_agree(other->folded, best->folded); };
  return best != &player && std::ranges::all_of(player.agreeing, fits_best) ? best->name : "";
}

// "Mira Tal" stands beside "Tal, Mira".
std::string_view place_in_list(const ListedPlayer& player) {
  const auto has_comma = [](const ListedPlayer* each) { return each->name.find(',') != std::string_view::npos; };
  const auto found = std::ranges::find_if(player.agreeing, has_comma);
  return has_comma(&player) || found == player.agreeing.end() ? player.folded : (*found)->folded;
}

}  // namespace

std::string listed_name(std::string_view name) {
  std::string text = composed(name);
  constexpr std::string_view no_break_space = "\u00A0";
  for (std::size_t at = 0; (at = text.find(no_break_space, at)) != std::string::npos;)
    text.replace(at, no_break_space.size(), " ");
  return with_single_spaces(text);
}

class PlayerList::Counter : public WindowHandler {
 public:
  explicit Counter(PlayerList& list) : list_(list) {}

  void prepare(const Window& window) override {
    names_.clear();
    for (const ChosenGame& chosen : chosen_games(window, list_.selection_)) {
      for (const std::string_view side : {"White", "Black"}) {
        const Tag* const tag = find_tag(chosen.batch.tags_of(chosen.game), side);
        if (tag != nullptr && !is_unknown_player(trimmed(tag->value.text())))
          names_.push_back(listed_name(unescaped(tag->value)));
      }
    }
  }

  void emit(const Window& window) override {
    if (window.is_passed_over || window.batch.games.empty()) list_.notice(list_.name_, window);
    for (const std::string& name : names_) ++list_.games_by_name_[name];
  }

 private:
  PlayerList& list_;
  std::vector<std::string> names_;
};

void PlayerList::prepare(ParseOptions& options) const {
  options.keep_tags = options.packs_floods = true;
  selection_.prepare(options);
}

std::unique_ptr<WindowHandler> PlayerList::make_window_handler() { return std::make_unique<Counter>(*this); }

const char* PlayerList::find_unknown_byte(const Window& window) const {
  return first_unknown_byte(window.text, window.covered());
}

std::string PlayerList::table() const {
  std::vector<ListedPlayer> players;
  for (const auto& [name, games] : games_by_name_) players.push_back({name, games, folded_name(name)});
  find_variants(players);
  std::vector<std::pair<std::string_view, const ListedPlayer*>> in_order;
  in_order.reserve(players.size());
  for (const ListedPlayer& player : players) in_order.emplace_back(place_in_list(player), &player);
  std::ranges::sort(in_order);

  Buffer out;
  out << "old,new,games,similar\r\n";
  for (const auto& [place, player] : in_order) {
    std::string similar;
    for (const auto* const others : {&player->agreeing, &player->misspelled}) {
      for (const ListedPlayer* const other : *others) similar.append(similar.empty() ? "" : " / ").append(other->name);
    }
    CsvRow cells(out);
    cells.text(player->name);
    cells.text(fuller_name_of(*player));
    cells.number(player->games);
    cells.text(similar);
    cells.end();
  }
  return std::string(out.text());
}

}  // namespace pgncheck
