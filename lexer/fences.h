#pragma once

// Where games part. A fence stands where the text of a game starts, with the comments and titles that lead to it, and
// a part is the text between two fences. Whoever reads a part reads it as if it were a whole file, so no fault reaches
// another part. Nearly every part is one game, and parser/parse.cpp divides those that are not.
//
// A fence stands at each of these places:
//   - before a tag that follows moves, unless brackets enclose it and it opens no game (see TagRun);
//   - before tags that open a game and follow other tags, if a name comes again, or if an empty line comes first and
//     more than whole tags stand before it;
//   - before an Event tag that follows the tags of a file which was cut;
//   - after a result outside brackets and what starts on its line, if a game follows;
//   - before a line that starts again at move 1;
//   - before a written fence, if any text follows.

#include <vector>

#include "lexer/partners.h"
#include "lexer/scanner.h"

namespace pgncheck {

// A line after an empty one, which parts two games that would otherwise run together. To the text on either side it is
// the end or the start of a file. Other programs pass over it, as over any "%" line.
inline constexpr std::string_view written_fence = "% [next game]";

// A line that says of the game before it that its file ended in mid-line, which joining would otherwise hide.
inline constexpr std::string_view cut_short_line = "% [cut short]";

bool is_written_fence(const Text& text, const char* at);
// The first thing from `at` on that is neither white space nor a written fence.
const char* past_written_fences(const Text& text, const char* at);

// Where a game starts whose first token is at `at`. A stray "%" keeps the space before it, or it would hide its line.
inline const char* with_needed_indent(const Text& text, const char* at) {
  return *at == '%' && !text.is_line_start(at) && is_blank(at[-1]) ? at - 1 : at;
}

// A fence depends on no text that lies farther than this past the first tag or move after it, unless a bracket is open.
inline constexpr std::ptrdiff_t fence_margin = 1024;

class Fences {
 public:
  Fences(const Text& text, const Reading& reading) : text_(text), scanner_(text, reading), partners_(text) {}

  // The fence that ends the part which begins at `start`, or else the end of the text.
  const char* after(const char* start);
  // The same, without trusting lines that look like one plain game. They may not be if it turns out to have a fault.
  const char* after_faulty(const char* start);

  // For a text that more input follows: the last fence after `start` that no such input could move, or else `start`.
  // If the text `is_full` it cannot grow, and a bracket that is still open counts as lost.
  const char* last_settled(const char* start, bool is_full);

 private:
  const Token& token() const { return scanner_.token(); }

  const char* next_written(const char* from);
  const char* by_tokens(const char* start);
  const char* among_tags(const char* start);
  const char* among_moves(bool has_tags);
  const char* at_result(bool follows_prose);
  bool starts_again(bool has_tags, int moves);
  bool is_in_parentheses();

  const Text& text_;
  Scanner scanner_;
  Partners partners_;
  std::vector<const char*> open_parentheses_;
  Span without_written_;  // it ends at a written fence, or at the end
};

}  // namespace pgncheck
