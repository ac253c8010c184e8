// A word among the moves: a garbled move, prose without brackets, or a move in another language.

#include "lexer/spelling/descriptive.h"
#include "lexer/spelling/spellings.h"
#include "parser/lookahead/described_move.h"
#include "parser/recovery/shared.h"

namespace pgncheck::recovery {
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
Prose find_prose(const Context& context, const Line& line, Ply next, Span first_word) {
  constexpr int tokens_that_show_a_game = 6;
  constexpr TokenSet stops = {TokenKind::end,        TokenKind::open_brace,  TokenKind::close_brace,
                              TokenKind::open_paren, TokenKind::close_paren, TokenKind::semicolon,
                              TokenKind::escape_line};
  Scanner ahead = context.scanner;
  const Token& token = ahead.token();
  ahead.put(TokenKind::word, {first_word.begin, std::max(first_word.end, first_word.begin + 1)});
  Prose prose{token.span.end};
  Prose before_moves = prose;
  int moves = 0;
  for (int in_a_row = 0; in_a_row < tokens_that_show_a_game;) {
    const char* const previous_end = token.span.end;
    ahead.next();
    if (token.is(stops) || token.span.empty()) break;
    if (token.is({TokenKind::result, TokenKind::open_tag}) &&
        (!line.is_variation() || context.brackets.is_never_closed(line, first_word.begin)))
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

// Why the lookahead stands for a move; empty if it does not.
Message why_it_is_a_move(const Context& context, const Line& line, Gap gap) {
  const Token& word = context.token();
  if (read_description(context.text, word.span.begin, *context.header.language))
    return msg::takes_for_move_by_form(word.span);
  if (line.is_variation() && holds_capture(word.span)) return {};
  const auto is_move_like = [&](const Token& token) {
    return resembles_move(token.text()) || read_short_capture(context.text, token.span.begin, *context.header.language);
  };
  const bool resembles = is_move_like(word);
  Scanner ahead = context.scanner;
  ahead.next();
  if (ahead.token().is(TokenKind::word) && !(resembles && is_move_like(ahead.token()))) return {};
  const NextNumber next = next_number(context, word.span.end);
  if (next.implied() == gap.next.next()) return msg::takes_for_move_by_room(word.span, next.token->span);
  if (next.implied() == gap.next) return {};
  if (resembles) return msg::takes_for_move_by_form(word.span);
  const bool is_all_there_is = !gap.follows_move() && next.moves == 0 && line.last_number != nullptr;
  return is_all_there_is ? msg::takes_for_move_after_number(word.span) : Message();
}

// How many more words of the game are moves in `language` than as it is being read.
int gain_by(const Context& context, const Language& language) {
  const Reading reading{.language = &language};
  int gain = 0;
  for (Walk walk(context, context.header.movetext); walk.next();) {
    const Token& token = walk.token();
    if (token.is(TokenKind::number) || !is_upper(*token.span.begin) || *token.span.begin == 'O') continue;
    const bool is_own_letter = language.piece(*token.span.begin) != Piece::none;
    const bool reads = is_own_letter && read_move(context.text, token.span.begin, reading);
    gain += (reads ? 1 : 0) - (token.is(TokenKind::move) ? 1 : 0);
  }
  return gain;
}

}  // namespace

Decision garbled_move_or_prose(const Context& context, const Line& line, Gap gap) {
  if (std::optional<Decision> split = lost_space(context, line, gap.next)) return std::move(*split);
  if (std::optional<Decision> ending = closing_words(context, line, gap)) return std::move(*ending);
  Message reason = why_it_is_a_move(context, line, gap);
  if (std::optional<Decision> capture = short_capture(context, line, !reason.empty())) return std::move(*capture);
  return reason.empty() ? prose(context, line, gap, context.token().span)
                        : garbled_move(context, line, std::move(reason));
}

// Prose is skipped, unless it holds a capture that must be counted.
Decision prose(const Context& context, const Line& line, Gap gap, Span first_word) {
  const Prose found = find_prose(context, line, gap.next, first_word);
  const Span text{first_word.begin, found.end};
  Diagnostic fault = line.is_variation() ? diagnose(Code::variation_text, text, msg::prose_in_variation(text))
                                         : diagnose(Code::unexpected_text, text, msg::prose_among_moves(text));
  if (text.text().starts_with("\\$") && text.size() > 2 && std::all_of(text.begin + 2, text.end, is_digit)) {
    fault.fix(text, std::string(text.text().substr(1)), Certainty::certain);
  } else if (found.words > 1 || (text.size() > 2 && std::all_of(text.begin, text.end, is_letter))) {
    fault.fix(Span::at(text.begin), "{", Certainty::likely).fix(Span::at(text.end), "}", Certainty::likely);
    // One word may have slipped out of a comment or a move, unless it closes the game as "resigns" does.
    const bool is_prose = found.words > 1 || read_result(context.text, context.text.skip_blanks(text.end));
    fault.first_repair_wins =
        is_prose && !line.is_variation() && text.text().find_first_of("[]\"") == std::string_view::npos;
  }
  Decision decision{.action = Action::skip,
                    .token = Token{text},
                    .note = NoteKind::unexpected,
                    .reason = msg::takes_for_prose(text),
                    .fault = std::move(fault),
                    .consequences = {.numbers_until = up_to_next_number(context, text.end), .game_end = text.end},
                    .replay = Replay::in_doubt};
  if (!holds_capture(text)) return decision;
  return as_comment(context, Span::at(text.end), std::move(decision));
}

std::optional<Decision> descriptive_game(const Context& context, const Line& line) {
  const Span word = context.token().span;
  if (line.is_variation() || context.faults.explains(Habit::unread_notation) ||
      !is_described_in_any_language(context.text, word.begin))
    return std::nullopt;
  const Language* const language = descriptive_language(context);
  const auto first = language != nullptr ? read_description(context.text, word.begin, *language) : std::nullopt;
  if (!first) return std::nullopt;
  const Span move{word.begin, first->end};
  const Message name = msg::language(language - languages.data());
  const Reading& chosen = context.options.reading;
  Message message = language == chosen.language || chosen.finds_language
                        ? msg::descriptive_game(move)
                        : msg::descriptive_game_in(move, name, language->code);
  return Decision{.action = Action::translate,
                  .reading = {.dialect = chosen.dialect, .language = language, .descriptive = true},
                  .reason = msg::reads_on_descriptively(name),
                  .fault = diagnose(Code::invalid_move, move, std::move(message)),
                  .consequences = {.habit = Habit::unread_notation},
                  .replay = Replay::stops};
}

bool may_be_foreign(const Context& context, const Line& line) {
  const Span word = context.token().span;
  return !context.is_simple && !line.is_variation() && is_upper(*word.begin) && resembles_move(word.text());
}

std::optional<Decision> foreign_pieces(const Context& context, const Line& line) {
  if (!may_be_foreign(context, line) || context.faults.explains(Habit::foreign_letters) ||
      context.faults.explains(Habit::unread_notation))
    return std::nullopt;
  const Span word = context.token().span;
  const Language* best = nullptr;
  int best_gain = 1;  // one such word is more likely a slip
  for (const Language& language : languages) {
    if (language.piece(*word.begin) == Piece::none || !read_move(context.text, word.begin, {.language = &language}))
      continue;
    if (const int gain = gain_by(context, language); gain > best_gain)
      std::tie(best, best_gain) = std::pair(&language, gain);
  }
  if (best == nullptr) return std::nullopt;
  const Language& chosen = *context.scanner.reading().language;
  Message message = &chosen == &english
                        ? msg::foreign_pieces(word, msg::language(best - languages.data()), best->code)
                        : msg::other_pieces(word, chosen.code, msg::language(best - languages.data()), best->code);
  Reading reading = context.scanner.reading();
  reading.language = best;
  return Decision{.action = Action::translate,
                  .reading = reading,
                  .reason = msg::translates(msg::language(best - languages.data()), best_gain),
                  .fault = diagnose(Code::foreign_pieces, word, std::move(message)),
                  .replay = Replay::stops};
}

}  // namespace pgncheck::recovery
