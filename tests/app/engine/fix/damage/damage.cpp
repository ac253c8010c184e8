#include "tests/app/engine/fix/damage/damage.h"

#include <span>

#include "tests/app/engine/fix/damage/oracle.h"

namespace pgncheck::test {
namespace {

// Stretches of a game, in order.
using Parts = std::vector<std::string_view>;
using Splitter = std::function<Parts(std::string_view game)>;

Parts split_at(std::string_view game, const std::vector<std::size_t>& starts) {
  Parts parts;
  for (std::size_t index = 1; index < starts.size(); ++index)
    parts.push_back(game.substr(starts[index - 1], starts[index] - starts[index - 1]));
  return parts;
}

Parts bytes_of(std::string_view game) {
  Parts parts;
  for (std::size_t at = 0; at < game.size(); ++at) parts.push_back(game.substr(at, 1));
  return parts;
}

Parts words_of(std::string_view game) {
  Parts parts;
  for (std::size_t at = 0; (at = game.find_first_not_of(" \r\n", at)) < game.size(); at += parts.back().size())
    parts.push_back(game.substr(at, game.find_first_of(" \r\n", at) - at));
  return parts;
}

// Of the main line, each with its notes.
Parts turns_of(std::string_view game) {
  std::vector<std::size_t> starts;
  for (const Item& item : items_of(game)) {
    const bool starts_turn = item.kind == Item::number && game[item.end - 2] != '.';
    if (item.depth == 0 && (starts_turn || item.kind == Item::result)) starts.push_back(item.begin);
  }
  return split_at(game, starts);
}

Parts lines_of(std::string_view game) {
  std::vector<std::size_t> starts{0};
  for (std::size_t at = 0; (at = game.find('\n', at)) < game.size();) starts.push_back(++at);
  return split_at(game, starts);
}

// The tags and the moves.
Parts halves_of(std::string_view game) {
  for (const Item& item : items_of(game)) {
    if (item.kind != Item::tag) return split_at(game, {0, item.begin, game.size()});
  }
  return {};
}

Parts games_of(std::string_view games) {
  std::vector<std::size_t> starts{0};
  for (const Item& item : items_of(games)) {
    if (item.kind == Item::result) starts.push_back(std::min(games.find_first_not_of("\r\n", item.end), games.size()));
  }
  return split_at(games, starts);
}

Splitter items_like(Item::Kind kind) {
  return [kind](std::string_view game) {
    Parts parts;
    for (const Item& item : items_of(game)) {
      if (item.kind == kind) parts.push_back(game.substr(item.begin, item.end - item.begin));
    }
    return parts;
  };
}

Splitter brackets_like(char bracket) {
  return [bracket](std::string_view game) {
    Parts parts;
    for (const Item& item : items_of(game)) {
      const std::size_t at = game[item.begin] == bracket ? item.begin : item.end - 1;
      if (game[at] == bracket) parts.push_back(game.substr(at, 1));
    }
    return parts;
  };
}

// One part of a game, and what can happen to it.
struct Victim {
  std::string_view game;
  const Parts& parts;
  std::size_t index;
  std::mt19937& random;

  std::string text() const { return std::string(parts[index]); }
  std::size_t begin() const { return parts[index].data() - game.data(); }
  Damage becomes(std::string text) const { return {begin(), begin() + parts[index].size(), std::move(text)}; }
  // This or one of the next few.
  std::string_view later(std::size_t least, std::size_t most) const {
    return parts[std::min(index + least + random() % (most - least + 1), parts.size() - 1)];
  }
  std::string_view through(std::string_view last) const { return {parts[index].data(), last.data() + last.size()}; }

  Damage lose() const { return becomes(""); }
  Damage lose_several() const { return {begin(), begin() + through(later(1, 4)).size(), ""}; }
  Damage repeat() const { return say_twice(text()); }
  Damage repeat_several() const { return say_twice(std::string(through(later(1, 4)))); }
  Damage say_twice(std::string run) const {
    const bool is_word = parts[index].size() > 1 && game[begin() + run.size() - 1] > ' ';
    return {begin(), begin(), is_word ? run + ' ' : std::move(run)};
  }
  Damage swap_with_next() const { return swap(later(1, 1)); }
  Damage swap_with_later() const { return swap(later(2, 6)); }
  Damage swap(std::string_view other) const {
    if (other.data() == parts[index].data()) return becomes(text());
    const std::string between(parts[index].data() + parts[index].size(), other.data());
    return {begin(), begin() + through(other).size(), std::string(other) + between + text()};
  }
  Damage lose_many() const { return {begin(), begin() + through(later(1, parts.size())).size(), ""}; }
  Damage cut() const { return {begin(), game.size(), ""}; }
  Damage cut_head() const { return {0, begin(), ""}; }

  Damage mistype_number() const {
    const int number = std::atoi(text().c_str());
    const int other = static_cast<int>(random() % 2 == 0 ? random() % 100 : number + random() % 5 - 2);
    return becomes(text().replace(0, text().find('.'), std::to_string(std::abs(other))));
  }
  Damage miscopy_square() const {
    std::string move = text();
    const std::size_t rank = move.find_last_of("12345678");
    if (rank == std::string::npos) return becomes(move);
    const std::size_t at = rank - random() % 2;
    move[at] = static_cast<char>((at == rank ? '1' : 'a') + random() % 8);
    return becomes(move);
  }
  Damage add_check() const {
    return becomes(text().find_first_of("+#!?") == std::string::npos ? text() + "+" : text());
  }
  Damage mistype_result() const { return becomes(text() == "*" ? "*" : text() == "1-0" ? "0-1" : "1-0"); }
  // As in a list of openings, where no line has a result.
  Damage start_again() const { return {begin(), begin(), "\n" + std::string(parts[0].data(), parts[index].data())}; }
};

using Accident = Damage (Victim::*)() const;

DamageKind kind_of(std::string name, Accident accident, const Splitter& split) {
  return {std::move(name), [=](std::string_view game, std::mt19937& random) -> std::optional<Damage> {
            const Parts parts = split(game);
            if (parts.empty()) return std::nullopt;
            return (Victim{game, parts, random() % parts.size(), random}.*accident)();
          }};
}

std::vector<DamageKind> make_kinds() {
  const std::pair<std::string, Accident> accidents[] = {
      {"lose", &Victim::lose},           {"lose several", &Victim::lose_several},
      {"double", &Victim::repeat},       {"double several", &Victim::repeat_several},
      {"swap", &Victim::swap_with_next}, {"swap distant", &Victim::swap_with_later},
      {"cut tail", &Victim::cut},        {"cut head", &Victim::cut_head}};
  const std::pair<std::string, Splitter> sizes[] = {
      {"byte", bytes_of}, {"word", words_of}, {"turn", turns_of}, {"line", lines_of}};
  std::vector<DamageKind> kinds;
  for (const auto& [verb, accident] : accidents) {
    for (const auto& [size, split] : sizes) kinds.push_back(kind_of((verb + ": ").append(size), accident, split));
  }
  kinds.push_back(kind_of("lose: tags or moves", &Victim::lose, halves_of));
  kinds.push_back(kind_of("double: tags or moves", &Victim::repeat, halves_of));
  kinds.push_back(kind_of("swap: tags and moves", &Victim::swap_with_next, halves_of));
  for (const char bracket : std::string_view("{}()[]"))
    kinds.push_back(kind_of(std::string("lose: ") + bracket, &Victim::lose, brackets_like(bracket)));
  kinds.push_back(kind_of("lose: result", &Victim::lose, items_like(Item::result)));
  kinds.push_back(kind_of("lose: number", &Victim::lose, items_like(Item::number)));
  kinds.push_back(kind_of("lose: move", &Victim::lose, items_like(Item::move)));
  kinds.push_back(kind_of("mistype: number", &Victim::mistype_number, items_like(Item::number)));
  kinds.push_back(kind_of("mistype: square", &Victim::miscopy_square, items_like(Item::move)));
  kinds.push_back(kind_of("mistype: false check", &Victim::add_check, items_like(Item::move)));
  kinds.push_back(kind_of("mistype: result", &Victim::mistype_result, items_like(Item::result)));
  kinds.push_back(kind_of("start again", &Victim::start_again, turns_of));
  const std::size_t within_a_game = kinds.size();
  kinds.push_back(kind_of("lose: game", &Victim::lose, games_of));
  kinds.push_back(kind_of("double: game", &Victim::repeat, games_of));
  kinds.push_back(kind_of("swap: game", &Victim::swap_with_next, games_of));
  kinds.push_back(kind_of("cut across games: byte", &Victim::lose_many, bytes_of));
  kinds.push_back(kind_of("cut across games: line", &Victim::lose_many, lines_of));
  for (DamageKind& kind : std::span(kinds).subspan(within_a_game)) kind.spans_games = true;
  return kinds;
}

}  // namespace

const std::vector<DamageKind>& damage_kinds() {
  static const std::vector<DamageKind> kinds = make_kinds();
  return kinds;
}

}  // namespace pgncheck::test
