#pragma once

// Some damage leaves the very text that another sound game would have after a slip which fix must mend. A game that
// lost its last line, for one, is a shorter game that lost only its result. No program can tell the two apart.

#include <string_view>

namespace pgncheck::test {

struct Slips {
  int most = 1;
  bool of_signs = false;     // a move may lack x, + or #, and its origin may be needless, or missing for a pawn
  bool of_brackets = false;  // a comment or a variation may lack one
};

// Whether so many slips, white space aside, turn the `sound` text into the `damaged` one. These always count as slips:
//   - a number that is lost or has the wrong dots, at most one that is mistyped, and a stray dot;
//   - a lost result, and after mate a wrong Result tag;
//   - a tag that is repeated, or has lost a bracket, a quote or a backslash.
// A lost number or result is none where PlyCount shows that more is lost, nor a result where the text ends in mid-line.
bool slips_explain(std::string_view sound, std::string_view damaged, Slips slips);

}  // namespace pgncheck::test
