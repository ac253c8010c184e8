#pragma once

// How the parser chooses between productions. This is what runs on sound text: it may look ahead, but it reports
// nothing and changes nothing. What it cannot place goes to recovery.

#include "lexer/asides.h"
#include "parser/context.h"
#include "parser/lookahead/line_ahead.h"

namespace pgncheck {

inline constexpr TokenSet first_of_move = {TokenKind::move, TokenKind::garbled_move};
inline constexpr TokenSet first_of_turn = {TokenKind::number, TokenKind::move, TokenKind::garbled_move};
inline constexpr TokenSet first_of_suffix = {TokenKind::check, TokenKind::annotation, TokenKind::en_passant};
inline constexpr TokenSet first_of_mention = {TokenKind::number, TokenKind::move};
inline constexpr TokenSet follow_of_body = {TokenKind::close_brace, TokenKind::close_paren, TokenKind::line_end,
                                            TokenKind::end};

// ---- Turn, Reply and notes: prediction.cpp ----

inline bool is_number_of(const Token& number, Ply ply) { return number.ply == ply || number.ply_for(ply) == ply; }

// Black's move needs no number, and in a variation neither does White's.
inline bool carries_turn_number(const Token& token, Ply expected, const Line& line) {
  return token.is(TokenKind::number) ? is_number_of(token, expected) : !expected.is_white() || line.is_variation();
}

// Whether a number that is not Black's `expected` one is meant for that move, and not for the next turn.
[[gnu::cold]] bool numbers_reply(const Context& context, Ply expected);

// The standard allows a number to be repeated.
inline bool repeats_number(const Context& context, Ply ply) {
  return context.at(TokenKind::number) && context.token().ply == ply && !context.is_simple;
}

inline bool continues_line(const Token& token, Ply next) {
  return token.is(TokenKind::number) ? token.ply == next : token.is(TokenKind::move) && !next.is_white();
}

NoteKind choose_rare_note(const Context& context, Gap gap, const Line& line);

// For a lookahead that does not continue the line.
inline NoteKind choose_note(const Context& context, Gap gap, const Line& line) {
  const Token& token = context.token();
  if (token.is(TokenKind::open_brace)) return NoteKind::comment;
  if (token.is(TokenKind::nag) && token.flaw == Code::none) return NoteKind::token;
  if (token.is(TokenKind::close_paren) && line.is_variation()) return NoteKind::none;
  if (token.is(TokenKind::open_paren) && !context.is_simple && opens_with_number(context.text, token.span.begin))
    return NoteKind::variation;
  return choose_rare_note(context, gap, line);
}

// Whether the lookahead is the glyph of the move at `ply`. A "??" that stands apart may be the next move instead.
inline bool is_glyph_of(const Context& context, Ply ply) {
  return context.at(TokenKind::annotation) &&
         (!is_blank(context.token().span.begin[-1]) || !is_unreadable_move(context, ply.next()));
}
inline bool is_glyph_of(const Context& context, std::optional<Ply> /*in_comment*/) {
  return context.at(TokenKind::annotation);
}

// ---- Comment and Body: prediction.cpp ----

// Finds the inside of the comment that the lookahead opens. False if that has no proper closing bracket.
bool enclose(const Context& context, const Line& outer, Enclosure& inside);
bool enclose(const Context& context, const CommentScope& outer, Enclosure& inside);

// A closing bracket before the end of an outermost comment ends nothing.
inline bool ends_body(const Token& token, const Enclosure& inside) {
  return token.is(follow_of_body) &&
         (token.span.begin >= inside.limit || !inside.ends_at_limit || token.is(TokenKind::end));
}

inline bool closes(const Token& token, Span open) {
  if (token.is(TokenKind::line_end)) return true;
  return !open.empty() && !token.span.empty() && (*open.begin == '{') == (*token.span.begin == '}');
}

// Commas and signs let a run of numbered moves go on, and so do dots before a move of Black's.
inline bool continues_run(const Token& token, std::optional<Ply> in_force) {
  if (!in_force || !token.is(TokenKind::punctuation)) return false;
  const bool is_dots = *token.span.begin == '.' || token.text() == "…" || token.text() == "\x85";
  return !is_dots || !in_force->is_white();
}

// ---- Tags and aside: prediction_between_games.cpp ----

// Whether tags or moves come after the comments and titles from the lookahead on, before the next fence.
inline bool game_follows(const Context& context, Broken broken) {
  return !past_asides(context.scanner, context.brackets.partners(), broken).token().is(TokenKind::end);
}

// A place where comments and titles stand outside the moves.
class Asides {
 public:
  // Whether the scanner's token, which is no tag and not the end, belongs here.
  virtual bool has(const Context& context, const Scanner& scanner) = 0;
  // At the lookahead, which belongs here and is neither a comment nor white space.
  Title title(const Context& context);

 protected:
  ~Asides() = default;

  const char* tags_resume = nullptr;  // what stands before this is between tags
};

class AmongTags final : public Asides {
 public:
  bool has(const Context& context, const Scanner& scanner) override;
};

// What follows a result belongs to its game if it starts on the same line, or if no game follows.
class AfterResult final : public Asides {
 public:
  explicit AfterResult(const Result& result) : on_result_line_(result.span.end) {}

  bool has(const Context& context, const Scanner& scanner) override;

 private:
  const char* on_result_line_;  // up to here; null once that line has ended
  std::optional<bool> is_last_game_;
};

}  // namespace pgncheck
