#pragma once

#include "lexer/spelling/language.h"

namespace pgncheck {

enum class Dialect : std::uint8_t { standard, simple };

// What decides how a word is read. The options set it, and a game's tags may change it for that game.
struct Reading {
  Dialect dialect = Dialect::standard;
  const Language* language = &english;
  bool finds_language = false;  // of each game, from its moves
  bool descriptive = false;     // P-K4, besides e4
  bool other_rules = false;     // any word that looks like a move is one
  bool drops = false;           // N@f3, as in Crazyhouse
  bool king_promotion = false;  // e8=K, as in Antichess
  bool double_forfeit = false;  // a last "0-0" is a result

  // By a language's code, or "auto".
  void choose_pieces(std::string_view code) {
    finds_language = find_language(code) == nullptr;
    language = finds_language ? &english : find_language(code);
  }

  bool operator==(const Reading&) const = default;
};

}  // namespace pgncheck
