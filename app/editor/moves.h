#pragma once

// What a board adds to the text. Each of these replays the game, whether or not its diagnostics do.

#include <optional>

#include "app/editor/analysis.h"

namespace pgncheck::editor {

struct MoveInfo {
  Span span;
  Message title;
  std::optional<chess::Position> position;  // after the move, or before one that cannot be played
};

// The move at `place`, in the main line or a variation.
std::optional<MoveInfo> describe_move(const Analysis& analysis, const char* place);

struct BoardView {
  chess::Position position;
  chess::Position before;               // the last move
  std::vector<chess::Square> captures;  // where the line has captured so far
  std::string move;                     // the last one, with its number; empty before the first
  Span span;                            // of that move
  bool is_played = false;               // or else the position is the one before it
  // Of that move. If it cannot be played, they are as much as its text and the board tell.
  chess::Square from = chess::no_square;
  chess::Square to = chess::no_square;
  bool is_capture = false;
};

// After the last move that starts at or before `place` in its line, or as far as that line can be played. None for a
// game that has no board.
std::optional<BoardView> board_at(const Analysis& analysis, const char* place);

// The board at the first move that these fixes change, once they are made. They lie in one game. None if they change no
// move, or if it still cannot be played. Its `span` is the first fix's.
std::optional<BoardView> board_after_fixes(const Analysis& analysis, const std::vector<Fix>& fixes);

struct MoveChoices {
  Span typed;                      // the start of a move, which a choice replaces
  std::string number;              // "12."
  bool needs_number = false;       // it is due, and not yet written
  std::vector<std::string> moves;  // every legal one
};

MoveChoices complete_move(const Analysis& analysis, const char* place);

}  // namespace pgncheck::editor
