#pragma once

#include <array>
#include <random>
#include <string>
#include <vector>

#include "parser/parse.h"

namespace pgncheck::test {

inline ParseOptions options_with(std::initializer_list<std::string_view> warnings, bool legal = false) {
  ParseOptions options{.legal = legal};
  for (const std::string_view flag : warnings) options.policy.apply(flag);
  return options;
}

// What is counted in one game.
struct Counts {
  std::uint32_t plies;
  std::uint32_t captures;
  Outcome outcome;
  bool valid;

  bool operator==(const Counts&) const = default;
};

inline std::vector<Counts> counts_of(std::string_view pgn, const ParseOptions& options = {}) {
  std::vector<Counts> all;
  for (const Game& game : parse(Text(pgn), options).games)
    all.push_back({game.plies, game.captures.count, game.outcome, game.valid});
  return all;
}

// A few games, some of them damaged.
inline std::string messy_text(unsigned seed) {
  constexpr std::array<std::string_view, 9> games = {
      "[Event \"a\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0",
      "1. e4 d5 {or 1... e5 {solid} 2. Nf3 Nc6 3. Nxe5} 2. exd5 Qxd5 (2... Nf6 3. c4 (3. d4 Nxd5) 3... c6) 3. Nc3 *",
      "A title\n[White \"J\xF6rg\"] [Result \"0-1\"]\n1.e2-e4! e7-e5 2.Ng1-f3 Nc6 3.Bb5 +- a6 4.0-0 (a note, Bxc6) 0-1 "
      "{end}",
      "{first} [Event \"b\"]\n[Result \"1/2-1/2\"]\n\n1. d4 {[%clk 0:01:00]} 1... d5 3. c4 dxc4 (3... e6 4. cxd5) 4. "
      "e3",
      "[FEN \"4k3/P7/8/8/8/8/8/4K3 b - - 0 40\"]\n\n40... Kf7 41. a8Q ; Qxa8 is not possible\nKe6 *",
      "[Event \"tags only\"]\n[Result \"*\"]",
      "e4 e5 Nf3 Nc6 Nxe5 Nxe5 1-0",
      "% escape\n[Site \"c\"]\n\n1. e4 $1 a6 2. e5 d5 3. exd6 e.p. (3. d4 is good, as is Nxa1) 3... cxd6 1/2",
      "[Site \"d\"]\n\n1. e4 {lost 1... e5 2. Nf3",
  };
  constexpr std::array<std::string_view, 30> scraps = {
      "{",  "}",   "(",    ")",    ";",    "\n",   "\n\n",  "\n%",      "[",        "]",
      "\"", " 7.", " 1.",  "...",  " 0-0", " 1-0", " Nxe4", " prose ",  "\xC2\xA0", "\xE9",
      "!",  "+",   " $14", "\r\n", "\t",   ",",    " -- ",  "[%emt 3]", "\\",       "\n[Round \"1\"]\n"};
  constexpr std::array<std::string_view, 5> gaps = {"\n\n", "\n\n", "\n", " ", "\r\n\r\n"};
  std::mt19937 random(seed);
  std::string text = random() % 8 == 0 ? "\xEF\xBB\xBF" : "";
  for (auto count = 1 + random() % 4; count > 0; --count) {
    std::string game(games[random() % games.size()]);
    for (auto faults = random() % 3; faults > 0; --faults) {
      const std::size_t at = random() % game.size();
      if (random() % 3 == 0) {
        game.erase(at, 1 + random() % 3);
      } else {
        game.insert(at, scraps[random() % scraps.size()]);
      }
    }
    text += game;
    if (count > 1 || random() % 2 == 0) text += gaps[random() % gaps.size()];
  }
  return text;
}

}  // namespace pgncheck::test
