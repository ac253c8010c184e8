#include "parser/recovery/matcher.h"

#include "lexer/scanner.h"
#include "lexer/tag_lines.h"

namespace pgncheck {
namespace {

// No comment that lost its "{" is taken to be longer. Without a bound, a file without tags could not be streamed.
constexpr std::ptrdiff_t longest_unopened_comment = 64 * 1024;

// The last "1." in `within` that follows a result: the start of a game without tags.
const char* last_untagged_start(Span within) {
  const std::string_view text = within.text();
  for (std::size_t at = text.rfind("1."); at != std::string_view::npos && at > 0; at = text.rfind("1.", at - 1)) {
    if (is_blank(text[at - 1]) && ends_with_result({within.begin, within.begin + at})) return within.begin + at;
  }
  return within.begin;
}

// A ";" that opens a comment stands apart. In prose it follows a word.
bool is_in_line_comment(const Text& text, const char* at) {
  for (int step = 0; step < 256 && at > text.begin() && !is_line_break(*--at) && *at != '}'; ++step) {
    if (*at == ';' && (at == text.begin() || is_blank(at[-1]))) return true;
  }
  return false;
}

std::optional<std::uint32_t> number_after(const Text& text, const char* at) {
  Scanner ahead(text, {});
  for (int count = 0; count < 4; ++count, at = ahead.token().span.end) {
    ahead.next_from(skip_plain_comments(text, at));
    text.reached(ahead.token().span.end);
    if (ahead.token().is(TokenKind::number)) return ahead.token().ply.number();
    if (!ahead.token().is(
            {TokenKind::move, TokenKind::check, TokenKind::annotation, TokenKind::nag, TokenKind::open_paren}))
      break;
  }
  return std::nullopt;
}

}  // namespace

const char* Matcher::next_candidate(const char* at) const {
  if (open_ == '{') return text_.next(Mark::comment_stop, at);
  return std::find_if(at, text_.end(), [](char byte) { return byte == '(' || byte == ')' || byte == '['; });
}

const char* Matcher::partner(const char* open) {
  if (open >= searched_.begin && open < searched_.end && std::binary_search(unclosed_.begin(), unclosed_.end(), open))
    return nullptr;
  stack_.clear();
  const char* tags_end = open;
  const char* at = open;
  for (; at < text_.end(); at = next_candidate(at + 1)) {
    if (*at == open_) {
      stack_.push_back(at);
    } else if (*at == close_) {
      stack_.pop_back();
      if (stack_.empty()) return text_.reached(at);
    } else if (at >= tags_end && starts_tag_line(text_, at)) {
      const TagRun run = read_tag_run(text_, at);
      if (run.opens_game) break;
      tags_end = run.end;
    }
  }
  searched_ = {open, text_.reached(at)};
  unclosed_.swap(stack_);
  return nullptr;
}

bool Matchers::hides_paren(const char* at) {
  if (at < without_paren_.begin || at > without_paren_.end) {
    without_paren_ = {at, std::find_if(at, text_.end(), [](char byte) { return byte == ')' || is_line_break(byte); })};
  }
  return *text_.reached(without_paren_.end) == ')';
}

std::optional<StrayBrace> Matchers::stray_brace(const char* from) {
  if (from < without_stray_.begin || from > without_stray_.end) {
    without_stray_ = Span::at(from);
    search_ended_ = false;
    last_comment_ = nullptr;
  }
  const char*& at = without_stray_.end;
  const char* const horizon = from + std::min(longest_unopened_comment, text_.end() - from);
  while (!search_ended_ && at < horizon) {
    at = text_.next(Mark::comment_stop, at);
    if (at >= horizon) break;
    const char* const close = *at == '{' ? braces.partner(at) : at;
    const bool is_stray = *at == '}' && !is_in_line_comment(text_, at);
    search_ended_ = is_stray || close == nullptr || starts_tag_line(text_, at);
    if (is_stray) stray_floor_ = last_untagged_start({from, at});
    if (*at == '{') last_comment_ = at;
    if (!search_ended_) at = close + 1;
  }
  text_.reached(std::min(at, horizon));
  if (!search_ended_ || at >= horizon || *at != '}' || from < stray_floor_) return std::nullopt;
  return StrayBrace{at, last_comment_ >= from, number_after(text_, at + 1)};
}

}  // namespace pgncheck
