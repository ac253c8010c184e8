#pragma once

#include "app/engine/meaning/hash.h"
#include "parser/tree.h"

namespace pgncheck {

// A move. On a board, it is the same for every spelling.
using Step = std::uint32_t;

// What a game says, apart from how it is spelled, numbered, encoded and laid out.
struct Meaning {
  Hash tags = 0;  // those whose values are known, in any order
  Hash start = 0;
  std::vector<Step> moves;  // the main line
  // Each comment, command, NAG and move of a variation, together with the moves that lead to it.
  std::vector<Hash> notes;
  Outcome result = Outcome::unfinished;

  // Whether this has all the moves and notes of `other`, and its result if it has one. Tags do not count.
  bool holds(const Meaning& other) const;
  // Whether its main line is that of `other`, or goes on from it.
  bool continues(const Meaning& other) const;
  bool operator==(const Meaning& other) const;
};

// What to leave out of a Meaning.
struct Omitted {
  bool comments = false;
  bool variations = false;
  bool nags = false;
  bool clocks = false;
  bool board = false;   // it is quicker without, but "Nf3" and "Ngf3" are then two moves
  bool numbers = true;  // a variation may number its moves otherwise than its place does
};

// Moves in comments are the same in all languages only if the tree's builder split the comments.
Meaning meaning_of(const Text& text, const Tree& tree, Omitted omitted = {});

// Of a "[%name operands]".
bool is_clock(std::string_view command);

}  // namespace pgncheck
