// What players write on a scoresheet, and PGN does not.

#include "lexer/spelling/descriptive.h"
#include "lexer/spelling/spellings.h"
#include "lexer/tags/tag_lines.h"
#include "parser/board.h"
#include "parser/recovery/shared.h"

namespace pgncheck::recovery {
namespace {

const Board* trusted_board(const Line& line) {
  return line.board != nullptr && !line.board->is_in_doubt() ? line.board : nullptr;
}

// Reads words in any letter case.
struct Words {
  const Text& text;
  const char* end;

  bool take(std::initializer_list<std::string_view> choices) {
    const char* const begin = text.skip_blanks(end);
    const Span word{begin, text.find(begin, [](char byte) { return !is_letter(byte); })};
    const bool found =
        std::any_of(choices.begin(), choices.end(), [&](auto each) { return is_same_name(word.text(), each); });
    if (found) end = word.end;
    return found;
  }
};

Outcome loss_of(Side side) { return side == Side::white ? Outcome::black_wins : Outcome::white_wins; }

// Nothing if they are other words, or if the board shows no such mate.
Outcome read_ending(Words& words, const Board* board, Side to_move) {
  const Side named = words.take({"White"}) ? Side::white : words.take({"Black"}) ? Side::black : to_move;
  if (words.take({"resigns", "resigned", "resign", "abandona", "abandonan", "rinde", "rinden"})) return loss_of(named);
  if (words.take({"draw", "drawn", "tablas"})) {
    words.take({"agreed"});
    return Outcome::draw;
  }
  const Outcome said = words.take({"mate", "mates", "checkmate"}) ? loss_of(to_move)
                       : words.take({"stalemate"})                ? Outcome::draw
                                                                  : Outcome::missing;
  return board == nullptr || outcome_on(board) == said ? said : Outcome::missing;
}

}  // namespace

// Once the replay has ended the square cannot be told, but the word is no second error.
std::optional<Decision> short_capture(const Context& context, const Line& line, bool has_room) {
  const Language& language = *context.scanner.reading().language;
  const std::optional<ReadDescription> read = read_short_capture(context.text, context.token().span.begin, language);
  if (!read || !context.header.is_replayed) return std::nullopt;
  const Span word{context.token().span.begin, read->end};
  const Board* const board = trusted_board(line);
  const std::vector<chess::Move> captures =
      board != nullptr ? chess::described_moves(board->position(), read->description) : std::vector<chess::Move>();

  Decision decision{.action = Action::reread, .reason = msg::takes_for_capture(word)};
  if (captures.size() == 1) {
    const chess::MovePattern capture = board->position().canonical_pattern(captures.front());
    const std::string standard = chess::spell(capture, letters_of(language));
    decision.token = Token{.span = word, .kind = TokenKind::move, .move = spelling_of(capture)};
    decision.fault =
        diagnose(Code::short_capture, word, msg::short_capture(word, standard)).fix(word, standard, Certainty::certain);
    return decision;
  }
  if (!has_room) return std::nullopt;
  decision.token = Token{context.token().span, TokenKind::garbled_move};
  decision.fault =
      board != nullptr
          ? diagnose_unplayable(board->position(), word,
                                chess::explain(board->position(), read->description, captures, letters_of(language)))
      : context.faults.has_error() ? diagnose(Code::short_capture, word, msg::short_capture_unread(word))
                                   : std::optional<Diagnostic>();
  decision.replay = Replay::stops;
  decision.may_be_slip = true;
  return decision.fault ? std::optional(std::move(decision)) : std::nullopt;
}

std::optional<Decision> closing_words(const Context& context, const Line& line, Gap gap) {
  const bool is_read = context.header.is_replayed || context.scanner.reading().descriptive;
  if (!is_read || line.is_variation() || line.last_number == nullptr) return std::nullopt;
  const Text& text = context.text;
  Words words{text, context.token().span.begin};
  const Outcome said = read_ending(words, trusted_board(line), gap.next.side());
  if (said == Outcome::missing) return std::nullopt;
  const Span written{context.token().span.begin, words.end + (*words.end == '.' || *words.end == '!' ? 1 : 0)};
  const char* const next = skip_plain_comments(text, written.end);
  const bool has_result = read_result(text, next).has_value();
  if (!has_result && !ends_game(text, written.end)) return std::nullopt;
  const Tag* const tag = context.header.result;
  const Outcome tagged = tag != nullptr ? read_result_value(text, tag->value).outcome : Outcome::missing;
  const bool is_open = tagged == Outcome::missing || tagged == Outcome::unfinished;
  const bool gives_result = !has_result && (is_open || tagged == said);

  // In "26. resigns" the number goes too.
  const Span number{line.last_number, read_number(text, line.last_number).end};
  const bool follows_number =
      !gap.follows_move() && text.skip_blanks(number.end + (*number.end == ')' ? 1 : 0)) == written.begin;
  if (!gap.follows_move() && !follows_number) return std::nullopt;
  const std::string result(outcome_text(said));
  Diagnostic fault = diagnose(Code::closing_words, written, msg::closing_words(written));
  if (gives_result && tagged == Outcome::unfinished) fault.fix(tag->value, result, Certainty::certain);
  fault.fix({follows_number ? number.begin : written.begin, written.begin}, "{", Certainty::certain)
      .fix(Span::at(written.end), gives_result ? "} " + result : "}", Certainty::certain);
  return Decision{.action = Action::skip,
                  .token = Token{written},
                  .note = NoteKind::unexpected,
                  .reason = msg::takes_for_ending(written),
                  .fault = std::move(fault),
                  .consequences = {.numbers_until = next, .outcome_in_words = gives_result ? said : Outcome::missing}};
}

// "3)" and "3.)"
std::optional<Decision> paren_after_number(const Context& context, const Line& line) {
  const Span close = context.token().span;
  if (*close.begin != ')' || line.last_number == nullptr ||
      read_number(context.text, line.last_number).end != close.begin)
    return std::nullopt;
  return Decision{.action = Action::reread,
                  .token = Token{close, TokenKind::punctuation},
                  .note = NoteKind::token,
                  .reason = msg::takes_paren_for_dot(),
                  .fault = diagnose(Code::number_parenthesis, close, msg::number_ends_with_paren())
                               .fix(close, is_digit(close.begin[-1]) ? "." : "", Certainty::certain)};
}

}  // namespace pgncheck::recovery
