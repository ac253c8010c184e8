#include "parser/lookahead/open_comment.h"

#include <utility>

#include "lexer/tags/tag_lines.h"

namespace pgncheck {
namespace {

constexpr std::ptrdiff_t longest_passage = 256 * 1024;

// The text between two braces.
struct Passage {
  const char* run = nullptr;  // where the movetext at its end starts
  const char* paren = nullptr;
  const char* last_open_paren = nullptr;
  const char* end = nullptr;
  bool run_has_number = false;
  bool has_words = false;
};

bool is_movetext(const Token& token) {
  constexpr TokenSet kinds = {TokenKind::number, TokenKind::move,   TokenKind::check,      TokenKind::annotation,
                              TokenKind::nag,    TokenKind::result, TokenKind::open_paren, TokenKind::close_paren};
  return token.is(kinds) || token.flaw == Code::odd_space;
}

// Only the end of a very long passage can be movetext worth finding.
const char* near_passage_end(const Text& text, const char* at) {
  const char* end = text.next(Mark::comment_stop, at);
  while (end < text.end() && *end != '{' && !starts_tag_line(text, end)) end = text.next(Mark::comment_stop, end + 1);
  const char* const near = end - std::min(longest_passage, end - at);
  return std::find_if(near, end, is_blank);
}

void extend_run(Passage& passage, const Token& token, int& open_parentheses) {
  if (passage.run == nullptr && !token.is({TokenKind::check, TokenKind::annotation})) passage.run = token.span.begin;
  passage.run_has_number |= token.is(TokenKind::number);
  if (token.is(TokenKind::open_paren)) {
    ++open_parentheses;
    passage.last_open_paren = token.span.begin;
  } else if (token.is(TokenKind::close_paren) && open_parentheses > 0) {
    --open_parentheses;
  } else if (token.is(TokenKind::close_paren) && passage.paren == nullptr) {
    passage.paren = token.span.begin;
  }
}

Passage read_passage(Scanner ahead, const char* at) {
  const Text& text = ahead.text();
  const Token& token = ahead.token();
  Passage passage;
  int open_in_prose = 0;
  int open_in_run = 0;
  bool has_leapt = false;
  for (ahead.next_from(at);; ahead.next()) {
    if (token.is(TokenKind::word) && token.span.begin - at > longest_passage && !std::exchange(has_leapt, true)) {
      ahead.put(TokenKind::word, {token.span.begin, near_passage_end(text, token.span.end)});
    }
    passage.end = token.span.begin;
    if (token.is({TokenKind::end, TokenKind::open_brace})) break;
    if (token.is(TokenKind::open_tag) && text.is_first_on_line(token.span.begin)) break;
    const bool closes_prose = token.is(TokenKind::close_paren) && open_in_run == 0 && open_in_prose > 0;
    const bool quotes_result = token.is(TokenKind::result) && !game_may_start(text, token.span.end);
    if (closes_prose || quotes_result || !is_movetext(token)) {
      passage = {.has_words = passage.has_words || token.is(TokenKind::word)};
      open_in_prose += std::exchange(open_in_run, 0) - (closes_prose ? 1 : 0);
      continue;
    }
    extend_run(passage, token, open_in_run);
    if (token.is(TokenKind::result)) break;
  }
  return passage;
}

}  // namespace

CommentEnd end_of_open_comment(const Scanner& scanner, Partners& partners, const char* open) {
  Passage passage = read_passage(scanner, open + 1);
  // The comment goes on past an inner one if prose follows that, or if a parenthesis opens here and closes there.
  while (*passage.end == '{') {
    const char* const inner_close = partners.of(passage.end);
    if (inner_close == nullptr) break;
    const Span inner{passage.end, inner_close};
    const bool shares_parenthesis =
        passage.last_open_paren != nullptr &&
        Span{passage.last_open_paren, passage.end}.text().find(')') == std::string_view::npos &&
        std::count(inner.begin, inner.end, ')') > std::count(inner.begin, inner.end, '(') &&
        Text::trim_blanks(inner.begin, inner.end)[-1] == ')';
    if (passage.run_has_number && !shares_parenthesis) break;
    const Passage following = read_passage(scanner, inner_close + 1);
    if (!following.has_words && !shares_parenthesis) break;
    passage = following;
  }
  return {CommentEnd::Kind::never, passage.run != nullptr ? passage.run : passage.end, passage.paren};
}

const char* first_close_after_inner_brace(const Scanner& scanner, const char* open) {
  const Text& text = scanner.text();
  const char* last_open = open;
  const char* at = text.next(Mark::comment_stop, open + 1);
  // The bound keeps a flood of "{" linear.
  for (int inner = 0; at < text.end() && *at != '}'; at = text.next(Mark::comment_stop, at + 1)) {
    if (*at == '{') last_open = at;
    if ((*at == '{' && ++inner > 16) || starts_tag_line(text, at)) return nullptr;
  }
  if (*at != '}' || last_open == open) return nullptr;
  Scanner ahead = scanner;
  ahead.put(TokenKind::open_brace, {open, open + 1});
  const Enclosure between{.limit = last_open, .closer = Span::at(last_open), .closer_kind = TokenKind::end};
  do {
    ahead.next_in_comment(between, true);
  } while (!ahead.token().is({TokenKind::move, TokenKind::end}));
  return ahead.token().is(TokenKind::end) ? at : nullptr;
}

}  // namespace pgncheck
