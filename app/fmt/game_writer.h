#pragma once

#include "app/fmt/format.h"
#include "app/fmt/layout.h"

namespace pgncheck {

// Watches the parser read one game that has no errors, with a board, and writes it in export format.
class GameWriter : public Observer {
 public:
  // With `trusts_board` every move becomes the board's SAN. Otherwise only a misspelled one does, and only where
  // that leaves the captures as they were.
  GameWriter(const FormatOptions& format, const Language& language, bool trusts_board);

  // `source` is the text that was parsed.
  std::string text(const Text& source);

 private:
  // Other programs want a NAG straight after its move, so it waits here if it stands elsewhere.
  struct LineNags {
    std::size_t move_end = 0;  // in the layout; 0 while the NAGs are for a move that is still to come
    std::vector<std::string> nags;
  };

  void enter(Symbol symbol, const Inherited& inherited, const Token& lookahead) override;
  void exit(Symbol symbol, const Synthesized& synthesized) override;
  void token(const Token& token) override;
  void skip(Span text) override;

  void begin_move(Ply ply, const Token& written, const Board* board);
  void end_move();
  void take_signs(const Token& token);
  void take_comment_token(const Token& token);
  void write_comment(std::string text, bool keep_if_empty);
  void write_escape_line(std::string_view line);
  void write_nags();
  void end_line();
  bool is_stripped() const { return format_.strip_variations && open_variations_ > 0; }

  const FormatOptions& format_;
  const Language& language_;
  bool trusts_board_;

  std::string escape_lines_;  // that come before the tags
  std::vector<Tag> tags_;
  Layout layout_;
  Outcome outcome_ = Outcome::missing;

  int open_variations_ = 0;
  std::vector<LineNags> lines_{1};
  std::optional<Ply> needs_no_number_;  // Black's move, straight after White's
  bool follows_number_ = false;

  bool is_in_move_ = false;
  bool has_check_sign_ = false;  // from the board
  std::string move_;

  int open_comments_ = 0;
  Span comment_;  // the inside of the outermost one, so far
  std::vector<Fix> comment_edits_;
};

}  // namespace pgncheck
