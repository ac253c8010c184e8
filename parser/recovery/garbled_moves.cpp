#include "parser/recovery/garbled_moves.h"

#include <utility>

#include "diagnostics/messages.h"
#include "lexer/spellings.h"

namespace pgncheck {
namespace {

constexpr std::size_t longest_move = 7;

Code code_of_garbled_move(const Line& line) { return line.is_variation() ? Code::variation_text : Code::invalid_move; }

std::string_view without_signs(std::string_view word) {
  while (word.size() > 1 && std::string_view("+#!?").find(word.back()) != std::string_view::npos) word.remove_suffix(1);
  return word;
}

Message why_no_piece(Span word, const Language& language) {
  const char letter = *word.begin;
  const auto* const other = std::find_if(languages.begin(), languages.end(),
                                         [&](const Language& each) { return each.piece(letter) != Piece::none; });
  if (&language != &english || other == languages.end()) return msg::no_such_letter(word, letter);
  return msg::foreign_letter(word, letter, other->name, other->code);
}

Message why_no_move(Span word, const Language& language) {
  const std::string_view bare = without_signs(word.text());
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
  if (is_descriptive(word.text())) return msg::descriptive_notation(word);
  for (const char* at = word.begin; at < word.end; at += text.character(at).size) {
    const Character letter = text.character(at);
    if (letter.code >= U'Ѐ' && letter.code <= U'ӿ') return msg::cyrillic_letter(word, Span{at, at + letter.size});
  }
  return {};
}

}  // namespace

bool is_descriptive(std::string_view word) {
  constexpr std::string_view pieces = "KQRBNP";
  word = without_signs(word);
  const std::size_t sign = word.find_first_of("-x");
  if (sign == 0 || sign > 3 || sign + 1 == word.size() || word.size() > sign + 5) return false;
  return pieces.find(word[0]) != std::string_view::npos && pieces.find(word[sign + 1]) != std::string_view::npos &&
         word.find_first_not_of("KQRBNPt-x12345678") == std::string_view::npos;
}

void take_for_move(Context& context, const Line& line) {
  const Span word = context.token().span;
  const Message notation = unread_notation(context.text, word);
  if (notation.empty() || line.is_variation() || !std::exchange(context.game.reported_notation, true)) {
    context.reporter.report(code_of_garbled_move(line), word,
                            notation.empty() ? why_no_move(word, *context.scanner.reading().language) : notation);
  }
  context.game.quiet_until = std::max(context.game.quiet_until, word.begin);
  context.game.excused_end = word.end;
  context.scanner.put(TokenKind::garbled_move, word);
}

bool split_move_from_number(Context& context, Ply next, const Line& line) {
  const Span word = context.token().span;
  const std::string number = next.next().text();
  const std::size_t size = word.text().substr(0, longest_move + number.size()).find(number, 2);
  if (size == std::string_view::npos) return false;
  const Text alone(word.text().substr(0, size));
  const std::optional<ReadMove> move = read_move(alone, alone.begin(), context.scanner.reading());
  if (!move || move->end != alone.end() || move->flaw != Code::none) return false;
  const Span written{word.begin, word.begin + size};
  context.reporter.report(code_of_garbled_move(line), word, msg::missing_space(written.text(), number))
      .fix(Span::at(written.end), " ", Certainty::certain);
  context.scanner.put(written, move->spelling);
  return true;
}

}  // namespace pgncheck
