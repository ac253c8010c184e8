#pragma once

// A game's moves as data: what the table of moves, --moves and the libraries all give.

#include <functional>

#include "app/engine/read/window.h"
#include "app/engine/tabulate/commands.h"
#include "parser/chess/fen.h"

namespace pgncheck {

// Reads a game of the window once more, for its tree, which lasts until the builder's next game.
const Tree& tree_of(const Window& window, const Game& game, bool is_replayed, TreeBuilder& builder);

// How the moves of one tree are written.
class MoveWords {
 public:
  explicit MoveWords(const Tree& tree);

  // `san` is in English letters, or as it is written if it is garbled. The others are empty where the line is not
  // replayed. All last until the next move is read.
  void read(const TreeNode& move);

  std::string san;
  std::string uci;
  std::string_view fen;

 private:
  const Tree& tree_;
  bool is_chess960_;
  chess::FenWriter fens_;
};

// What a node in a line adds to the move before it. Text that has no other place counts as a comment.
enum class NoteRole : std::uint8_t { none, nags, comment };
NoteRole role_of(const TreeNode& node);
std::string_view comment_text(const TreeNode& node);
void append_nags(std::vector<unsigned>& nags, const TreeNode& node);

// A row of the table of moves.
struct MoveRow {
  std::uint64_t ply = 0;
  Ply place;
  const MoveWords& words;
  Commands commands;
  std::string nags;     // numbers, with a space before each
  std::string comment;  // words, likewise
};

void for_each_main_move(const Tree& tree, const std::function<void(const MoveRow&)>& take);

}  // namespace pgncheck
