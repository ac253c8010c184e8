#include "parser/recovery/garbled_moves.h"

#include <fmt/format.h>

#include <utility>

#include "lexer/spellings.h"

namespace pgncheck {
namespace {

constexpr std::size_t longest_move = 7;

Code code_of_garbled_move(const Line& line) { return line.is_variation() ? Code::variation_text : Code::invalid_move; }

std::string_view without_signs(std::string_view word) {
  while (word.size() > 1 && std::string_view("+#!?").find(word.back()) != std::string_view::npos) word.remove_suffix(1);
  return word;
}

std::string why_no_piece(char letter, const Language& language) {
  std::string why = fmt::format(": no piece has the letter {}", letter);
  const auto* const other = std::find_if(languages.begin(), languages.end(),
                                         [&](const Language& each) { return each.piece(letter) != Piece::none; });
  if (&language == &english && other != languages.end())
    why += fmt::format("; for {} letters, use '--pieces {}'", other->name, other->code);
  return why;
}

std::string why_no_move(std::string_view word, const Language& language) {
  const std::size_t size = word.size();
  const auto is_plain = [](char byte) { return is_alphanumeric(byte) || byte == '='; };
  if (size < 2 || size > longest_move || !std::all_of(word.begin(), word.end(), is_plain)) return {};
  if (word[size - 2] == '=') return ": a pawn becomes a queen, rook, bishop or knight";
  if (is_upper(word[0]) && language.piece(word[0]) == Piece::none && size > 2) return why_no_piece(word[0], language);
  if (!is_digit(word.back())) return word.back() == 'x' || is_file(word.back()) ? ": it does not end in a square" : "";
  if (is_lower(word[size - 2]) && (!is_file(word[size - 2]) || !is_rank(word.back())))
    return fmt::format(": there is no square {}", word.substr(size - 2));
  return {};
}

// A cause that the game's other moves will share.
std::string unread_notation(const Text& text, Span word) {
  if (is_descriptive(word.text())) return ": this game seems to be in descriptive notation, and PGN is algebraic";
  for (const char* at = word.begin; at < word.end; at += text.character(at).size) {
    const Character letter = text.character(at);
    if (letter.code >= U'Ѐ' && letter.code <= U'ӿ')
      return fmt::format(": its '{}' is a Cyrillic letter, and PGN takes Latin ones",
                         Span{at, at + letter.size}.text());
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
  const std::string notation = unread_notation(context.text, word);
  if (notation.empty() || line.is_variation() || !std::exchange(context.game.reported_notation, true)) {
    const std::string why =
        notation.empty() ? why_no_move(without_signs(word.text()), *context.scanner.reading().language) : notation;
    context.reporter.report(code_of_garbled_move(line), word,
                            fmt::format("'{}' is not a move{}", excerpt(word.text()), why));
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
  context.reporter
      .report(code_of_garbled_move(line), word,
              fmt::format("a space is missing between the move '{}' and the number '{}'", written.text(), number))
      .fix(Span::at(written.end), " ", Certainty::certain);
  context.scanner.put(written, move->spelling);
  return true;
}

}  // namespace pgncheck
