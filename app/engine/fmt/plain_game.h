#pragma once

// The fast path of fmt. Nearly every game is tags, moves, NAGs, comments in braces and variations, each spelled as the
// standard has it. Such a game needs no tree: it is read as a list of words, and written. The parser
// reads the new text back, which is then compared with that list.
//
// It changes no result. `ParseOptions::fast_path` turns it off, and a test holds the two ways to the same output.

#include "app/engine/fmt/layout.h"
#include "app/engine/fmt/tag_edits.h"
#include "lexer/scanner.h"
#include "parser/batch.h"

namespace pgncheck {

class PlainGame {
 public:
  // False unless all of `game` is plain, and each number is that of the move after it.
  bool read(const Text& text, Span game);

  std::span<const Tag> tags() const { return tags_; }
  std::span<const PackedSpelling> main_line() const { return main_line_; }
  Outcome outcome() const { return outcome_; }
  // Whether the parser has read the same main line.
  bool agrees_with(const Game& game) const { return game.plies == main_line_.size() && game.outcome == outcome_; }

  void write_movetext(Layout& layout) const;

  // Whether one game, which the parser has read with its tags, has just these words, and these tags but for `changes`.
  // The parser has seen to its numbers.
  bool is_text_of(const Text& text, const Batch& batch, const TagChanges& changes = {}) const;

 private:
  // A move has its check sign, a glyph has become its NAG, and a comment is without its braces.
  struct Word {
    std::string_view text;
    Ply ply;
    TokenKind kind;
  };

  // How far a line has come.
  struct Progress {
    Ply next;
    bool has_moves = false;
  };

  bool read_tags(Scanner& scanner);
  bool read_move(Scanner& scanner, Progress& line);
  bool read_comment(Scanner& scanner);
  bool read_bracket(Scanner& scanner, Progress& line);

  std::vector<Tag> tags_;
  std::vector<Word> words_;
  std::vector<Progress> outer_lines_;
  std::vector<PackedSpelling> main_line_;
  Outcome outcome_ = Outcome::missing;
};

}  // namespace pgncheck
