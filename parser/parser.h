#pragma once

#include "parser/board.h"
#include "parser/checks/tag_section.h"
#include "parser/fast_path.h"
#include "parser/parse.h"
#include "parser/prediction.h"
#include "parser/token_stream.h"

namespace pgncheck {

// The grammar, one function for each non-terminal. parser.cpp has the productions.
template <bool Observed>
class Parser {
 public:
  Parser(const Text& text, const ParseOptions& options, Batch& batch, Tools tools, Observers observers)
      : in_(text, options, batch, std::move(tools), observers), fast_path_(in_), tag_section_(in_) {}

  File file(Span games);

 private:
  // What is forced inline becomes one loop in `turns`, and another in `tags`. What is kept out of line stays off the
  // stack of the functions that recurse.
  Game game();
  Tags tags();
  [[gnu::always_inline]] inline Tag tag();
  [[gnu::always_inline]] inline TagValue tag_value();
  Turns turns(Ply first, Line& line);
  [[gnu::always_inline]] inline Turn turn(Ply expected, Line& line);
  [[gnu::always_inline]] inline Reply reply(Ply expected, bool opens_turn, Line& line);
  template <class Number, class Where>
  [[gnu::always_inline]] inline Move move(Number ply, Where& where);
  template <class Number, class Where>
  [[gnu::always_inline]] inline Suffix suffix(Number ply, const Where& where, WrittenMove written);
  Result result(Line& line, std::uint32_t plies);
  Variation variation(Gap gap, Line& outer);
  template <class Where>
  [[gnu::noinline]] Comment comment(std::optional<Ply> annotates, std::optional<Ply> next, Where& outer);
  Body body(CommentScope& scope);
  Mention mention(std::optional<Ply> in_force, CommentScope& scope);
  [[gnu::always_inline]] inline Captures notes(Ply next, bool follows_move, Line& line);
  Captures aside(Asides& place);

  // Parts of those.
  [[gnu::always_inline]] inline Captures number(Ply ply, Line& line);
  Captures more_notes(Gap gap, Line& line);
  [[gnu::noinline, gnu::cold]] Span lost_move(Ply ply, Line& line);

  TokenStream<Observed> in_;
  FastPath<Observed> fast_path_;
  TagSection tag_section_;
  Boards boards_;
};

}  // namespace pgncheck
