#include "parser/recovery/stray_words.h"

#include "diagnostics/messages.h"
#include "lexer/spellings.h"
#include "parser/board.h"
#include "parser/recovery/garbled_moves.h"
#include "parser/recovery/lost_brackets.h"
#include "parser/recovery/walk.h"

namespace pgncheck {
namespace {

bool holds_capture(Span span) {
  for (const char* at = span.begin; at < span.end; ++at) {
    if (*at == 'x' && is_file(at[1]) && is_rank(at[2])) return true;
  }
  return false;
}

struct Prose {
  const char* end;
  int words = 1;
};

// Prose ends at its last word before the game goes on, or takes in the moves that it mentions after that.
Prose find_prose(Context& context, Ply next, const Line& line) {
  constexpr int tokens_that_show_a_game = 6;
  constexpr TokenSet stops = {TokenKind::end, TokenKind::open_brace, TokenKind::close_brace, TokenKind::open_paren,
                              TokenKind::close_paren};
  Scanner ahead = context.scanner;
  const Token& token = ahead.token();
  Prose prose{std::max(token.span.end, token.span.begin + 1)};
  const char* previous_end = prose.end;
  Prose before_moves = prose;
  int moves = 0;
  for (int in_a_row = 0; in_a_row < tokens_that_show_a_game; previous_end = token.span.end) {
    ahead.next_from(previous_end);
    context.text.reached(token.span.end);
    if (token.is(stops) || token.span.empty() || token.is({TokenKind::semicolon, TokenKind::escape_line})) break;
    if (token.is({TokenKind::result, TokenKind::open_tag}) && (!line.is_variation() || is_never_closed(context, line)))
      break;
    if (token.is(TokenKind::number) && token.dots > 0 && token.ply - next >= 0 && token.ply - next <= 2) {
      if (moves > 0 && token.ply - next == moves) return before_moves;  // the line needs them all
      if (token.ply == next && prose.words > 1) prose.end = previous_end;
      break;
    }
    if (token.is(TokenKind::move) && moves++ == 0) before_moves = prose;
    const bool is_prose = token.is(TokenKind::word) || token.flaw == Code::stray_punctuation;
    in_a_row = is_prose ? 0 : in_a_row + 1;
    if (is_prose) prose = {token.span.end, prose.words + 1};
  }
  return prose;
}

bool stands_for_move(Context& context, Gap gap, const Line& line) {
  const Token& word = context.token();
  if (line.is_variation() && holds_capture(word.span)) return false;
  const bool resembles = resembles_move(word.text());
  Scanner ahead = context.scanner;
  ahead.next();
  if (ahead.token().is(TokenKind::word) && !(resembles && resembles_move(ahead.token().text()))) return false;
  const Outlook outlook = look_ahead(context, word.span.end);
  if (outlook.implied() == gap.next.next()) return true;
  if (outlook.implied() == gap.next) return false;
  return resembles || (!gap.follows_move() && outlook.moves == 0 && line.last_number != nullptr);
}

// How many more words of the game are moves in `language` than in English.
int gain_by(Context& context, const Language& language) {
  const Reading reading{.language = &language};
  int gain = 0;
  Walk walk(context, context.game.movetext);
  while (walk.next()) {
    const Token& token = walk.token();
    if (token.is(TokenKind::number) || !is_upper(*token.span.begin) || *token.span.begin == 'O') continue;
    const bool is_own_letter = language.piece(*token.span.begin) != Piece::none;
    const bool reads = is_own_letter && read_move(context.text, token.span.begin, reading);
    gain += (reads ? 1 : 0) - (token.is(TokenKind::move) ? 1 : 0);
  }
  return gain;
}

}  // namespace

NoteKind read_word(Context& context, Gap gap, Line& line) {
  if (split_move_from_number(context, gap.next, line)) return NoteKind::none;
  if (!is_descriptive(context.token().text()) && !stands_for_move(context, gap, line))
    return read_as_prose(context, gap, line);
  take_for_move(context, line);
  return NoteKind::none;
}

NoteKind read_as_prose(Context& context, Gap gap, Line& line) {
  const Prose prose = find_prose(context, gap.next, line);
  const Span text{context.token().span.begin, prose.end};
  Diagnostic& made = line.is_variation()
                         ? context.reporter.report(Code::variation_text, text, msg::prose_in_variation(text))
                         : context.reporter.report(Code::unexpected_text, text, msg::prose_among_moves(text));
  if (text.text().starts_with("\\$") && text.size() > 2 && std::all_of(text.begin + 2, text.end, is_digit)) {
    made.fix(text, std::string(text.text().substr(1)), Certainty::certain);
  } else if (prose.words > 1 || (text.size() > 2 && std::all_of(text.begin, text.end, is_letter))) {
    made.fix(Span::at(text.begin), "{", Certainty::likely).fix(Span::at(text.end), "}", Certainty::likely);
  }
  context.game.excused_end = text.end;
  trust_next_number(context, text.end);
  if (line.board != nullptr) line.board->doubt();
  if (holds_capture(text)) {
    supply_comment(context, text.end, Span::at(text.end));
    return NoteKind::comment;
  }
  context.scanner.put(TokenKind::word, text);
  return NoteKind::junk;
}

bool is_foreign_move(Context& context, Line& line) {
  const Span word = context.token().span;
  const bool may_guess = context.scanner.reading().language == &english && !context.is_simple && !line.is_variation();
  if (!may_guess || context.game.tried_languages || !resembles_move(word.text()) || !is_upper(*word.begin))
    return false;
  context.game.tried_languages = true;
  const Language* best = nullptr;
  int best_gain = 1;  // one such word is more likely a slip
  for (const Language& language : languages) {
    if (language.piece(*word.begin) == Piece::none || !read_move(context.text, word.begin, {.language = &language}))
      continue;
    if (const int gain = gain_by(context, language); gain > best_gain)
      std::tie(best, best_gain) = std::pair(&language, gain);
  }
  if (best == nullptr) return false;
  context.reporter.report(Code::foreign_pieces, word, msg::foreign_pieces(word, best->name, best->code));
  Reading reading = context.scanner.reading();
  reading.language = best;
  context.scanner.set_reading(reading);
  context.scanner.next_from(word.begin);
  context.brackets.look_again();
  line.board = nullptr;
  return true;
}

}  // namespace pgncheck
