#pragma once

#include <array>
#include <optional>
#include <random>
#include <string>
#include <string_view>

namespace pgncheck::test {

enum class Fault {
  lost_open_brace,
  lost_close_brace,
  lost_open_paren,
  lost_close_paren,
  lost_quote,
  lost_close_tag,
  lost_result,
  lost_turn,
  lost_black_move,
  brace_as_paren,
  wrong_number,
  garbled_move,
};

inline constexpr std::array<std::string_view, 12> fault_names = {
    "lost `{`",    "lost `}`",  "lost `(`",        "lost `)`",         "lost quote",   "lost `]`",
    "lost result", "lost turn", "lost Black move", "`}` typed as `)`", "wrong number", "garbled move"};

struct Planted {
  std::string text;
  std::size_t fault;      // offsets in `text`
  std::size_t left_open;  // the bracket that the fault leaves open, or else the fault again
};

// Plants one fault at a random place of a sound game, if it has such a place. Brackets are lost at any depth. Numbers
// and moves are those of the main line, since in a variation their faults are warnings.
std::optional<Planted> plant(Fault fault, std::string_view game, std::mt19937& random);

}  // namespace pgncheck::test
