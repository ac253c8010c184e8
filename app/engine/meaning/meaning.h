#pragma once

#include <functional>
#include <utility>

#include "app/engine/meaning/hash.h"
#include "lexer/spelling/spellings.h"
#include "parser/board.h"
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
  bool board = false;    // it is quicker without, but "Nf3" and "Ngf3" are then two moves
  bool numbers = true;   // a variation may number its moves otherwise than its place does
  bool origins = false;  // of the moves in comments: the piece, and where it starts
  std::function<bool(std::string_view name)> tags;
};

// Moves in comments are the same in all languages only if the tree's builder split the comments.
Meaning meaning_of(const Text& text, const Tree& tree, const Omitted& omitted = {});

// Whether two games have one Meaning. Where they are written nearly alike, that is quicker than making both.
bool mean_the_same(const Text& text, const Tree& tree, const Text& other_text, const Tree& other_tree,
                   const Omitted& omitted);

// Plays a move, if there is a board. After an illegal one there may be none.
Step play_step(std::optional<Board>& board, const MoveSpelling& move);
// Its counters do not matter.
Hash hash_of_position(const chess::Position& position);

// Without white space at its ends, and with one space for each run of it, so that line breaks do not count.
std::string with_single_spaces(std::string_view text);

// A move of a comment as it is written, but with the piece letters of `language`.
std::string mention_in(const TreeNode& mention, const Language& language);

// Goes through the text of a comment: each "[%name operands]", and the prose around those, which may be empty.
void for_each_stretch(const Text& text, Span inside, const auto& take_prose, const auto& take_command) {
  for (const char* at = inside.begin; (at = std::find(at, inside.end, '[')) != inside.end;) {
    const char* const end = at[1] == '%' ? command_end(text, at, inside.end) : nullptr;
    if (end != nullptr) {
      take_prose(Span{std::exchange(inside.begin, end), at});
      take_command(Span{at, end});
    }
    at = end != nullptr ? end : at + 1;
  }
  take_prose(inside);
}

std::string_view name_of_command(std::string_view command);
bool is_clock(std::string_view command);

}  // namespace pgncheck
