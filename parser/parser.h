#pragma once

#include "parser/checks/tag_section.h"
#include "parser/parse.h"
#include "parser/token_stream.h"

namespace pgncheck {

// The grammar, one function for each non-terminal. parser.cpp has the productions.
template <bool Observed>
class Parser {
 public:
  Parser(const Text& text, const ParseOptions& options, Batch& batch, Matchers& matchers, Observer* observer)
      : context_(text, options, batch, matchers), in_(context_, observer), tag_section_(context_) {}

  File file(Stretch stretch);

  Brackets& brackets() { return context_.brackets; }

 private:
  Game game();
  Tags tags();
  Tag tag();
  TagValue tag_value();
  Turns turns(Ply first, Line& line);
  Turn turn(Ply expected, Line& line);
  Reply reply(Ply expected, Line& line);
  template <class Where>
  Move move(std::optional<Ply> ply, Where& where);
  template <class Where>
  Suffix suffix(const Where& where, const char* move_end);
  Result result(const Line& line);
  Variation variation(Gap gap, const Line& outer);
  template <class Where>
  Comment comment(std::optional<Ply> annotates, std::optional<Ply> next, Where& outer);
  Body body(const Remark& remark);
  Mention mention(std::optional<Ply> in_force, const Remark& remark);

  // Parts that several productions share.
  Captures number(Ply ply, Line& line);
  Captures notes(Gap gap, Line& line);
  Captures more_notes(Gap gap, Line& line);
  Captures aside();
  Captures afterword(const Result& ending);
  Captures capture(bool captures, const Capture& made);

  Context context_;
  TokenStream<Observed> in_;
  TagSection tag_section_;
};

extern template class Parser<false>;
extern template class Parser<true>;

}  // namespace pgncheck
