#include "parser/lookahead/game_language.h"

#include "parser/board.h"
#include "parser/lookahead/described_move.h"
#include "parser/lookahead/line_ahead.h"

namespace pgncheck {
namespace {

std::size_t moves_replayed(const Text& text, const std::vector<Span>& words, const Language& language,
                           chess::Position position) {
  std::size_t count = 0;
  for (const Span word : words) {
    const std::optional<ReadMove> move = read_move(text, word.begin, {.language = &language, .king_promotion = true});
    if (!move || !position.play(pattern_of(move->spelling)).legal) break;
    ++count;
  }
  return count;
}

}  // namespace

const Language& language_of_game(const Context& context, const chess::Position& start) {
  if (const Language* const found = context.options.reading.descriptive ? descriptive_language(context) : nullptr)
    return *found;
  std::vector<Span> words;
  std::array<int, 26> uses{};
  for (Walk walk(context, context.header.movetext); walk.next();) {
    const Token& token = walk.token();
    if (token.is(TokenKind::number) || (token.is(TokenKind::word) && !resembles_move(token.text()))) continue;
    words.push_back(token.span);
    for (const char byte : token.text()) {
      if (is_upper(byte) && byte != 'O') ++uses[byte - 'A'];
    }
  }
  const auto letters_known = [&](const Language& language) {
    int count = 0;
    for (const char letter : language.letters) count += letter != ' ' ? uses[letter - 'A'] : 0;
    return count;
  };
  const Language* best = &english;
  for (const Language& language : languages) {
    if (letters_known(language) > letters_known(*best)) best = &language;
  }
  const Language* const first = best;
  std::size_t farthest = 0;
  for (const Language& language : languages) {
    if (letters_known(language) != letters_known(*first) || language.letters == first->letters) continue;
    if (farthest == 0) farthest = moves_replayed(context.text, words, *first, start);
    if (farthest == words.size()) break;
    if (const std::size_t replay = moves_replayed(context.text, words, language, start); replay > farthest)
      std::tie(best, farthest) = std::pair(&language, replay);
  }
  return *best;
}

}  // namespace pgncheck
