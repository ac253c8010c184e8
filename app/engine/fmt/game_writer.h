#pragma once

#include "app/engine/fmt/layout.h"
#include "app/engine/fmt/move_writer.h"
#include "app/engine/fmt/plain_game.h"
#include "app/engine/fmt/tag_edits.h"

namespace pgncheck {

// How much of a variation with warnings stays as it is written.
enum class Caution : std::uint8_t {
  none,
  bare_words,        // its words stay bare, and a comment keeps its kind of bracket
  whole_variations,  // all of it
};

// Writes a game that has no errors in export format. What has two readings stays as it is written.
class GameWriter {
 public:
  // With `trusts_board` every move becomes the board's SAN.
  GameWriter(const FormatOptions& format, bool trusts_board)
      : format_(format), trusts_board_(trusts_board), layout_(format) {}

  std::string write(const Text& text, const Tree& tree, std::span<const Diagnostic> diagnostics, Caution caution,
                    const TagChanges& changes);
  std::string write(const Text& text, const PlainGame& game, const TagChanges& changes);

 private:
  struct LineState {
    bool keeps_numbers = false;
    bool has_moves = true;
    bool follows_number = false;
    std::optional<Ply> needs_no_number;  // Black's move, straight after White's
    const TreeNode* unwritten_signs;     // the first node whose signs no move has taken
    const TreeNode* last;                // move, or else the line itself
  };

  std::string with_tags(const Text& text, std::span<const Tag> tags, Outcome outcome, const TagChanges& changes);
  void write_line(const TreeNode& line, bool has_moves);
  void write_number(const TreeNode& number, LineState& state);
  void write_move(const TreeNode& move, const TreeNode& line, LineState& state);
  void write_variation(const TreeNode& variation, LineState& state);
  void write_comment(const TreeNode& comment, LineState& state);
  void write_prose(std::string_view text, LineState& state);
  void write_skipped(const TreeNode& skipped, const TreeNode& line, LineState& state);
  void write_escape_line(std::string_view text, const TreeNode& node);
  bool stays_bare(const TreeNode& node) const;
  bool holds_move(const TreeNode& line) const;
  bool has_doubtful_numbers(const TreeNode& line) const;

  FormatOptions format_;
  bool trusts_board_;
  Layout layout_;
  Buffer out_;

  // Of the current game.
  std::optional<MoveWriter> moves_;
  const Tree* tree_ = nullptr;
  Doubts doubts_;
  const Language* language_ = nullptr;  // that is written
  Caution caution_ = Caution::none;
  std::string escape_lines_;  // that come before the tags
};

}  // namespace pgncheck
