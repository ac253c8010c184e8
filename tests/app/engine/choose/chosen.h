#pragma once

#include <string>

#include "app/engine/choose/selection.h"
#include "parser/parse.h"

namespace pgncheck::test {

// The indexes of the chosen games, as "13".
inline std::string chosen(const Selection& selection, std::string_view pgn,
                          ParseOptions options = {.keep_lists = false}) {
  selection.prepare(options);
  const Text text(pgn);
  const Batch batch = parse(text, options);
  std::string indexes;
  for (std::size_t index = 1; index <= batch.games.size(); ++index)
    indexes += selection.takes(batch, batch.games[index - 1], index) ? std::to_string(index) : "";
  return indexes;
}

inline std::string where(std::string_view condition, std::string_view pgn) {
  Selection selection;
  selection.add_condition(condition);
  return chosen(selection, pgn);
}

// A game for each value, and a last one without the tag.
inline std::string games_with(const std::string& tag, std::initializer_list<const char*> values) {
  std::string pgn;
  for (const char* const value : values) pgn += "[" + tag + " \"" + value + "\"]\n\n1. e4 *\n\n";
  return pgn + "[Other \"x\"]\n\n1. e4 *\n";
}

// "9 => → >=": where the fault is, its text, and what may have been meant.
inline std::string fault_in(std::string_view query) {
  try {
    read_query(query);
  } catch (const QueryError& error) {
    return std::to_string(error.offset) + " " + std::string(query.substr(error.offset, error.length)) + " → " +
           error.suggestion;
  }
  return "none";
}

}  // namespace pgncheck::test
