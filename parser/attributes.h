#pragma once

// What the grammar's functions take and give.

#include <array>
#include <optional>

#include "lexer/token.h"
#include "parser/captures.h"
#include "parser/chess/ending.h"

namespace pgncheck {

class Board;

// ---- Inherited: passed down as parameters, together with a Ply ----

// The main line or a variation.
struct Line {
  Place place;
  Board* board = nullptr;                   // the position, while the line is replayed
  const char* opener = nullptr;             // a variation's "("
  Ply resumption;                           // what comes next in the line around a variation
  const char* last_number = nullptr;        // for the note "move 7 is here"
  const char* last_line_comment = nullptr;  // a ";" or "%", after which a result could not be added

  bool is_variation() const { return opener != nullptr; }
};

// Where in a line some comments, variations and NAGs stand.
struct Gap {
  Ply next;
  Ply anchor;  // the move that a comment here annotates and a variation here replaces: the last, or else the next

  bool follows_move() const { return anchor != next; }
};

// What stands next in a Gap.
enum class NoteKind : std::uint8_t {
  comment,
  variation,
  token,       // a NAG, or something else that is taken as it is
  none,        // the notes end here
  unexpected,  // it is for recovery to say
};

// Lines of text outside the moves that are no tags and no comment.
struct Title {
  Span text;
  Span first_line;
  bool is_among_tags;
};

// The inside of a comment.
struct CommentScope {
  std::optional<Ply> annotates;  // none between games
  Place place;
  Enclosure text;
};

// ---- Synthesized: returned ----

struct Suffix {
  char check_sign = 0;
  Span check;  // where that sign is, or would be
  Span annotation;
};

struct Move {
  Captures captures;
  Span text;
  bool exists = false;
};

struct Mention {
  Captures captures;
  std::optional<Ply> next;  // the number in force after it
};

struct Body {
  Captures captures;
};

struct Comment {
  Captures captures;
};

struct Variation {
  Captures captures;
};

struct Reply {
  Captures captures;
  Ply ply;
  bool has_number = false;
  bool moved = false;
};

struct Turn {
  Captures captures;
  Ply next;
  std::uint32_t plies = 0;
  bool black_moved = false;
};

struct Turns {
  Captures captures;
  std::uint32_t plies = 0;
  bool black_moved = true;
};

struct TagValue {
  Span text;  // still escaped
};

struct Tag {
  Span name;
  Span value;
  Span whole;
};

struct Tags {
  Captures captures;  // of comments before and between them
  Ply first;
  std::uint32_t count = 0;
};

struct Result {
  Outcome outcome = Outcome::missing;
  Span span;
};

// A move of the main line, as the text has it.
struct ListedMove {
  PackedSpelling spelling;
  Side side;
};

// A stretch of one of a batch's lists.
struct Slice {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

struct Game {
  Span span;                            // with what stands before its tags, and up to the start of the next game
  const char* start = nullptr;          // its first tag or move
  const Language* language = &english;  // of its piece letters
  Captures captures;
  std::uint32_t plies = 0;
  Outcome outcome = Outcome::missing;
  bool valid = true;
  bool repeats_tags = false;
  bool replayed = false;             // its main line was played to the end on a board
  bool has_unchecked_moves = false;  // they are of rules that we don't play, and may have been misread
  chess::Ending ending = chess::Ending::none;
  Slice capture_list;
  Slice main_line;
  Slice tags;
  Slice diagnostics;
};

struct File {
  std::uint64_t games = 0;
  std::uint64_t plies = 0;
  std::uint64_t captures = 0;
  std::array<std::uint64_t, 4> winners{};  // by Winner

  File& operator+=(const Game& game) {
    ++games;
    plies += game.plies;
    captures += game.captures.count;
    ++winners[static_cast<std::size_t>(winner_of(game.outcome))];
    return *this;
  }
  File& operator+=(const File& later) {
    games += later.games;
    plies += later.plies;
    captures += later.captures;
    for (std::size_t winner = 0; winner < winners.size(); ++winner) winners[winner] += later.winners[winner];
    return *this;
  }
};

}  // namespace pgncheck
