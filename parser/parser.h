#pragma once

#include "parser/checks/tag_section.h"
#include "parser/parse.h"
#include "parser/token_stream.h"

namespace pgncheck {

// The grammar, one function for each non-terminal. parser.cpp has the productions.
template <bool Observed>
class Parser {
 public:
  Parser(const Text& text, const ParseOptions& options, Batch& batch, Matchers& matchers, Observers observers)
      : in_(text, options, batch, matchers, observers), tag_section_(context()) {}

  File file(Stretch stretch);

  Brackets& brackets() { return context().brackets; }

 private:
  // What is forced inline becomes one loop in `turns`, and another in `tags`.
  Game game();
  Tags tags();
  [[gnu::always_inline]] inline Tag tag();
  [[gnu::always_inline]] inline TagValue tag_value();
  Turns turns(Ply first, Line& line);
  [[gnu::always_inline]] inline Turn turn(Ply expected, Line& line);
  [[gnu::always_inline]] inline Reply reply(Ply expected, Line& line);
  template <class Number, class Where>
  [[gnu::always_inline]] inline Move move(Number ply, Where& where);
  template <class Where>
  [[gnu::always_inline]] inline Suffix suffix(const Where& where, const char* move_end);
  Result result(const Line& line, std::uint32_t plies);
  Variation variation(Gap gap, const Line& outer);
  template <class Where>
  Comment comment(std::optional<Ply> annotates, std::optional<Ply> next, Where& outer);
  Body body(const CommentScope& scope);
  Mention mention(std::optional<Ply> in_force, const CommentScope& scope);

  // Parts that several productions share.
  [[gnu::always_inline]] inline Captures number(Ply ply, Line& line);
  [[gnu::always_inline]] inline Captures notes(Ply next, bool follows_move, Line& line);
  Captures more_notes(Gap gap, Line& line);
  Captures aside();
  Captures afterword(const Result& ending);

  Context& context() { return in_.context(); }

  TokenStream<Observed> in_;
  TagSection tag_section_;
};

}  // namespace pgncheck
