#pragma once

// Edits of one game, sound or broken. Each gives the game's new text, in which all else is spelled and laid out as it
// was. That text is read back first: unless it says just what was asked for, with no new error, they throw Refusal.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "lexer/reading.h"

namespace pgncheck::edit {

struct Subject {
  std::string_view text;
  Reading reading;
  bool is_replayed = false;  // when it is read; new moves are checked on a board in any case
};

// Indexes from 0: of a move in the main line, of one of its variations, of a move in that, and so on. So a path of odd
// length leads to a move, and one of even length to a line.
using Path = std::span<const std::size_t>;

inline constexpr std::string_view new_game =
    "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n"
    "[Result \"*\"]\n\n*\n\n";

// Both take all tags of that name, in any letter case. Result also sets the result, and FEN brings a SetUp tag.
std::string set_tag(const Subject& game, std::string_view name, std::string_view value);
std::string remove_tag(const Subject& game, std::string_view name);
// With the Result tag, if there is one.
std::string set_result(const Subject& game, std::string_view result);

// Those after a move, or before the first move of a line.
std::string set_comments(const Subject& game, Path path, std::span<const std::string> comments);
std::string set_nags(const Subject& game, Path move, std::span<const unsigned> nags);

// Moves are in SAN or UCI. A PlyCount tag that was right stays right.
std::string add_moves(const Subject& game, Path line, std::span<const std::string> moves);
// In place of a move and the rest of its line, with their notes. A variation that is left without a move goes.
std::string replace_moves(const Subject& game, Path first, std::span<const std::string> moves);
std::string add_variation(const Subject& game, Path move, std::span<const std::string> moves);
std::string remove_variation(const Subject& game, Path variation);

}  // namespace pgncheck::edit
