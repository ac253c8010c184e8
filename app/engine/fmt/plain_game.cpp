#include "app/engine/fmt/plain_game.h"

#include <bit>

#include "app/engine/meaning/hash.h"
#include "lexer/tags/tag_values.h"
#include "parser/checks/export_format.h"

namespace pgncheck {
namespace {

bool is_flawless(const Token& token, TokenKind kind) { return token.is(kind) && token.flaw == Code::none; }

// Whether a pawn or a piece moves cannot be predicted, so there is no branch on it.
bool is_plain_move(const Token& token) {
  const MoveSpelling& move = token.move;
  if (!is_flawless(token, TokenKind::move)) return false;
  if (move.kind != MoveKind::normal) return move.kind == MoveKind::short_castle || move.kind == MoveKind::long_castle;
  const bool suits_pawn =
      (move.head.from_rank == no_coordinate) & ((move.head.from_file != no_coordinate) == move.head.captures);
  return (move.head.piece > Piece::pawn) | ((move.head.piece == Piece::none) & suits_pawn);
}

// The parser holds a Result tag to the result.
Hash hash_of_known(std::span<const Tag> tags, const TagChanges& changes) {
  Hash sum = 0;
  for (const Tag& tag : tags) {
    const bool says_nothing =
        is_unknown_value(tag.value.text()) || tag.name.text() == "Result" || changes.drops(tag.name.text());
    if (!says_nothing && tag.whole.text() != R"([SetUp "1"])") sum += hash_of(tag.whole.text());
  }
  return sum;
}

// Each of these moves `at` past what it finds. A run of white space may have become any other.
bool pass_prose(const Text& text, const char*& at, std::string_view prose) {
  if (prose.size() <= Span{at, text.end()}.size() && text.has(at, prose)) {
    at += prose.size();
    return true;
  }
  for (const char* wanted = prose.data(); wanted != prose.data() + prose.size();) {
    if (is_blank_at(wanted) && is_blank_at(at)) {
      wanted = text.skip_blanks(wanted);
      at = text.skip_blanks(at);
    } else if (text.is_end(at) || *wanted++ != *at++) {
      return false;
    }
  }
  return true;
}

// `word` is in a Text too.
[[gnu::always_inline]] inline bool pass_move(const char*& at, std::string_view word) {
  if (is_digit(*at)) {
    while (is_digit(*at) || *at == '.') ++at;
    while (is_blank_at(at)) ++at;
  }
  const std::uint64_t differences = load<std::uint64_t>(at) ^ load<std::uint64_t>(word.data());
  if (static_cast<std::size_t>(std::countr_zero(differences)) / 8 < word.size()) return false;
  at += word.size();
  return is_blank_at(at) || *at == ')';
}

}  // namespace

bool PlainGame::read_tags(Scanner& scanner) {
  const Token& token = scanner.token();
  for (tags_.clear(); token.is(TokenKind::open_tag); scanner.next_after_tag()) {
    const char* const open = token.span.begin;
    if (token.flaw != Code::none) return false;
    scanner.next_tag_name();
    const Span name = token.span;
    if (!is_flawless(token, TokenKind::tag_name)) return false;
    scanner.next_tag_value();
    const Span quoted = token.span;
    if (!is_flawless(token, TokenKind::tag_value) ||
        scanner.text().next(Mark::value_stop, quoted.begin + 1) != quoted.end - 1)
      return false;
    scanner.next_tag_close();
    if (!is_flawless(token, TokenKind::close_tag)) return false;
    tags_.push_back({.name = name, .value = {quoted.begin + 1, quoted.end - 1}, .whole = {open, token.span.end}});
  }
  return true;
}

// With its number, signs and NAGs. The first number of a game says where it starts.
[[gnu::always_inline]] inline bool PlainGame::read_move(Scanner& scanner, Progress& line) {
  const Token& token = scanner.token();
  if (token.is(TokenKind::number)) {
    if (main_line_.empty()) line.next = token.ply;
    if (token.flaw != Code::none || token.dots == 0 || token.ply != line.next) return false;
    scanner.next_inline();
  } else if (line.next.is_white() || !line.has_moves) {
    return false;
  }
  if (!is_plain_move(token)) return false;
  if (outer_lines_.empty()) main_line_.push_back(PackedSpelling::of(token.move));
  Span move = token.span;
  scanner.next_inline();
  if (is_flawless(token, TokenKind::check) && token.span.begin == move.end) {
    move.end = token.span.end;
    scanner.next_inline();
  }
  words_.push_back({move.text(), line.next, TokenKind::move});
  if (is_flawless(token, TokenKind::annotation) && token.span.begin == move.end) {
    words_.push_back({nag_of_annotation(token.text()), line.next, TokenKind::nag});
    if (words_.back().text.empty()) return false;
    scanner.next_inline();
  }
  for (; is_flawless(token, TokenKind::nag) && *token.span.begin == '$'; scanner.next_inline())
    words_.push_back({token.text(), line.next, TokenKind::nag});
  line = {line.next.next(), true};
  return true;
}

[[gnu::always_inline]] inline bool PlainGame::read_comment(Scanner& scanner) {
  const Text& text = scanner.text();
  const char* const open = scanner.token().span.begin;
  const char* close = open;
  do {
    close = text.next(Mark::comment_stop, close + 1);
    if (*close == '{' || text.is_end(close)) return false;
  } while (*close != '}');
  words_.push_back({Span{open + 1, close}.text(), {}, TokenKind::open_brace});
  scanner.put(TokenKind::open_brace, {open, close + 1});
  scanner.next_inline();
  return true;
}

// A variation replaces the move before it, and has a move of its own.
bool PlainGame::read_bracket(Scanner& scanner, Progress& line) {
  const Token& token = scanner.token();
  if (!line.has_moves) return false;
  if (token.is(TokenKind::open_paren)) {
    outer_lines_.push_back(line);
    line = {line.next - 1};
  } else if (token.is(TokenKind::close_paren) && !outer_lines_.empty()) {
    line = outer_lines_.back();
    outer_lines_.pop_back();
  } else {
    return false;
  }
  words_.push_back({token.text(), {}, token.kind});
  scanner.next_inline();
  return true;
}

bool PlainGame::read(const Text& text, Span game) {
  const Text::Part part(text, game);
  Scanner scanner(text, {});
  const Token& token = scanner.token();
  words_.clear();
  outer_lines_.clear();
  main_line_.clear();
  scanner.next_from(game.begin);
  if (!read_tags(scanner)) return false;
  for (Progress line; !token.is(TokenKind::result);) {
    const bool is_read = token.is({TokenKind::number, TokenKind::move}) ? read_move(scanner, line)
                         : token.is(TokenKind::open_brace)              ? read_comment(scanner)
                                                                        : read_bracket(scanner, line);
    if (!is_read) return false;
  }
  outcome_ = token.outcome;
  return token.flaw == Code::none && outer_lines_.empty() && text.is_end(text.skip_blanks(token.span.end));
}

void PlainGame::write_movetext(Layout& layout) const {
  bool needs_number = true;  // even if it is Black's move
  for (const Word& word : words_) {
    switch (word.kind) {
      case TokenKind::move:
        if (needs_number || word.ply.is_white()) layout.add_number(word.ply);
        layout.add_move(word.text);
        needs_number = false;
        continue;
      case TokenKind::nag: layout.add(word.text); continue;
      case TokenKind::open_brace: layout.add_comment(word.text); break;
      case TokenKind::open_paren: layout.open_variation(); break;
      default: layout.close_variation();
    }
    needs_number = true;
  }
  layout.add(outcome_text(outcome_));
}

bool PlainGame::is_text_of(const Text& text, const Batch& batch, const TagChanges& changes) const {
  if (!agrees_with(batch.games.front()) || hash_of_known(batch.tags, changes) != hash_of_known(tags_, changes))
    return false;
  const char* at = batch.tags.back().whole.end;
  for (const Word& word : words_) {
    at = text.skip_blanks(at);
    const bool is_there = word.kind == TokenKind::move ? pass_move(at, word.text)
                          : word.kind == TokenKind::open_brace
                              ? *at++ == '{' && pass_prose(text, at, trimmed(word.text)) && *at++ == '}'
                              : pass_prose(text, at, word.text) && (word.kind != TokenKind::nag || !is_digit(*at));
    if (!is_there) return false;
  }
  return trimmed(Span{at, text.end()}.text()) == outcome_text(outcome_);
}

}  // namespace pgncheck
