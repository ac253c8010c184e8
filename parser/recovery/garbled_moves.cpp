// What to say of a word that stands where a move must.

#include "lexer/spelling/descriptive.h"
#include "parser/recovery/shared.h"

namespace pgncheck::recovery {
namespace {

constexpr std::size_t longest_move = 7;

Code code_of_garbled_move(const Line& line) { return line.is_variation() ? Code::variation_text : Code::invalid_move; }

std::string_view without_signs(std::string_view word) {
  while (word.size() > 1 && std::string_view("+#!?").find(word.back()) != std::string_view::npos) word.remove_suffix(1);
  return word;
}

Message why_no_piece(Span word, const Language& language) {
  const char letter = *word.begin;
  const auto other = std::find_if(languages.begin(), languages.end(),
                                  [&](const Language& each) { return each.piece(letter) != Piece::none; });
  if (other == languages.begin()) return msg::english_letter(word, letter, language.code);
  if (&language != &english || other == languages.end()) return msg::no_such_letter(word, letter);
  return msg::foreign_letter(word, letter, msg::language(&*other - languages.data()), other->code);
}

// The word in capitals, if that makes it descriptive notation.
std::string described_in_capitals(std::string_view word, const Language& language) {
  std::string capitals(word);
  for (char& byte : capitals) byte = is_lower(byte) && byte != 'x' ? static_cast<char>(byte - 'a' + 'A') : byte;
  const Text alone(capitals);
  const std::optional<ReadDescription> read = read_description(alone, alone.begin(), language);
  return read && read->end == alone.end() ? capitals : "";
}

Message why_no_move(const Text& text, Span word, const Language& language) {
  if (read_short_capture(text, word.begin, language)) return msg::short_capture_needs_board(word);
  if (read_description(text, word.begin, language)) return msg::descriptive_move(word);
  if (word.text().find_first_not_of('?') == std::string_view::npos) return msg::unreadable_move(word);
  const std::string_view bare = without_signs(word.text());
  if (const std::string capitals = described_in_capitals(bare, language); !capitals.empty())
    return msg::descriptive_needs_capitals(word, capitals);
  const std::size_t size = bare.size();
  const auto is_plain = [](char byte) { return is_alphanumeric(byte) || byte == '='; };
  if (size < 2 || size > longest_move || !std::all_of(bare.begin(), bare.end(), is_plain)) return msg::not_a_move(word);
  if (bare[size - 2] == '=') return msg::no_such_promotion(word);
  if (is_upper(bare[0]) && language.piece(bare[0]) == Piece::none && size > 2) return why_no_piece(word, language);
  if (bare.back() == 'x' || is_file(bare.back())) return msg::no_target_square(word);
  if (is_digit(bare.back()) && is_lower(bare[size - 2]) && (!is_file(bare[size - 2]) || !is_rank(bare.back())))
    return msg::no_such_square(word, bare.substr(size - 2));
  return msg::not_a_move(word);
}

// A cause that the game's other moves will share.
Message unread_notation(const Text& text, Span word) {
  for (const char* at = word.begin; at < word.end; at += text.character(at).size) {
    const Character letter = text.character(at);
    if (letter.code >= U'Ѐ' && letter.code <= U'ӿ') return msg::cyrillic_letter(word, Span{at, at + letter.size});
  }
  return {};
}

}  // namespace

// A notation that is not read is one error in a game.
Decision garbled_move(const Context& context, const Line& line, Message reason) {
  const Span word = context.token().span;
  Message notation = unread_notation(context.text, word);
  const Habit habit = notation.empty() || line.is_variation() ? Habit::none : Habit::unread_notation;
  Decision decision{.action = Action::reread,
                    .token = Token{word, TokenKind::garbled_move},
                    .reason = std::move(reason),
                    .consequences = {.numbers_until = word.begin, .game_end = word.end, .habit = habit},
                    .replay = Replay::stops,
                    .may_be_slip = habit == Habit::none};
  if (habit != Habit::none && context.faults.explains(habit)) return decision;
  decision.fault = diagnose(
      code_of_garbled_move(line), word,
      notation.empty() ? why_no_move(context.text, word, *context.scanner.reading().language) : std::move(notation));
  return decision;
}

// The lookahead is the move `next` and the number after it, as in "c52.".
std::optional<Decision> lost_space(const Context& context, const Line& line, Ply next) {
  const Span word = context.token().span;
  const std::string number = next.next().text();
  const std::size_t size = word.text().substr(0, longest_move + number.size()).find(number, 2);
  if (size == std::string_view::npos) return std::nullopt;
  const Text alone(word.text().substr(0, size));
  const std::optional<ReadMove> move = read_move(alone, alone.begin(), context.scanner.reading());
  if (!move || move->end != alone.end() || move->flaw != Code::none) return std::nullopt;
  const Span written{word.begin, word.begin + size};
  return Decision{.action = Action::reread,
                  .token = Token{.span = written, .kind = TokenKind::move, .move = move->spelling},
                  .reason = msg::takes_for_move_and_number(written),
                  .fault = diagnose(code_of_garbled_move(line), word, msg::missing_space(written, number))
                               .fix(Span::at(written.end), " ", Certainty::certain)};
}

}  // namespace pgncheck::recovery
