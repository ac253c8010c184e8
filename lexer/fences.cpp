#include "lexer/fences.h"

#include "lexer/asides.h"
#include "lexer/tags/tag_lines.h"
#include "lexer/tags/tag_names.h"

namespace pgncheck {
namespace {

struct PassedTag {
  std::string_view name;
  const char* end;
  bool is_whole;
};

// Takes the tag at the scanner's token in the parser's own steps.
PassedTag pass_tag(Scanner& scanner) {
  const Token& token = scanner.token();
  const bool is_opened = !token.span.empty();
  scanner.next_tag_name();
  const std::string_view name = token.text();
  scanner.next_tag_value();
  const bool is_quoted = token.flaw != Code::tag_quotes;
  scanner.next_tag_close();
  const PassedTag tag{name, token.span.end, is_opened && is_quoted && token.flaw != Code::unclosed_tag};
  scanner.next_after_tag();
  return tag;
}

bool has_name(const std::vector<std::string_view>& names, std::string_view name) {
  return std::ranges::any_of(names, [&](std::string_view each) { return is_same_name(each, name); });
}

// Only so many names are compared, which keeps a flood of tags linear.
constexpr std::size_t most_names = 64;

// Whether one of `names` comes again in the tag lines from the scanner's token on.
bool repeats_name(Scanner ahead, const std::vector<std::string_view>& names) {
  for (std::size_t count = 0; count < most_names && ahead.token().is(TokenKind::open_tag); ++count) {
    if (count > 0 && ahead.text().line_breaks_before(ahead.token().span.begin) > 1) break;
    if (has_name(names, pass_tag(ahead).name)) return true;
  }
  return false;
}

// Whether the tags up to `last` end a file that was cut, and the scanner's token starts one that was joined to it.
bool starts_joined_file(const Scanner& scanner, const PassedTag& last, const std::vector<std::string_view>& names) {
  const char* const at = scanner.token().span.begin;
  if (!scanner.text().has(at, "[Event \"")) return false;
  const bool has_event = has_name(names, "Event");
  if (!has_line_break(last.end, at)) return has_event || (!last.is_whole && !last.name.empty());
  if (!last.is_whole) return has_event || (names.size() == 1 && std::string_view("Event").starts_with(last.name));
  std::vector<std::string_view> others = names;
  std::erase_if(others, [](std::string_view name) { return is_same_name(name, "Event"); });
  return has_event && scanner.reading().dialect != Dialect::simple && repeats_name(scanner, others);
}

// Or else the result that ends here is only quoted in the comment.
bool may_end_open_comment(const Text& text, const char* at) {
  return game_may_start(text, at) || text.line_breaks_before(text.skip_blanks(at)) > 1;
}

bool is_plain_tag_line(const Text& text, const char* at) {
  const char* const end = text.next(Mark::line_break, at);
  return *at == '[' && is_letter(at[1]) && end - at > 4 && text.has(end - (end[-1] == '\r' ? 3 : 2), "\"]");
}

// "1. e4" or "1.Nf3"
bool is_plain_first_move(const Text& text, const char* at) {
  if (!text.has(at, "1.")) return false;
  at += at[2] == ' ' ? 3 : 2;
  at += *at == 'N' ? 1 : 0;
  return is_file(at[0]) && is_rank(at[1]) && at[2] == ' ';
}

// The same as TagRun::opens_game, for tags that are written in the usual way.
bool plainly_opens_game(const Text& text, const char* at, bool follows_gap) {
  if (!is_plain_tag_line(text, at)) return false;
  if (follows_gap && is_plain_tag_line(text, text.next(Mark::line_break, at) + 1)) return true;
  return is_plain_first_move(text, text.skip_blanks(text.end_of_bracket_lines(at)));
}

// More text may be many games on one line.
constexpr std::ptrdiff_t longest_plain_game = 64 * 1024;

// Nearly every game is tag lines, lines of moves and a result, and then the next game's tags. Its lines show that, so
// its tokens need not be read. Null for any other text.
const char* after_plain_game(const Text& text, const char* start) {
  const char* end = text.end_of_bracket_lines(start);
  const char* const moves = text.skip_blanks(end);
  if (!is_line_break(*end) || (!is_digit(*moves) && *moves != '{')) return nullptr;
  for (const char* line = moves;;) {
    end = text.end_of_word_lines(line);
    if (end - start > longest_plain_game) return nullptr;
    const bool has_gap = is_line_break(end[1]);
    line = text.skip_blanks(end);
    if (line == text.end()) return ends_with_result({moves, end}) ? line : nullptr;
    if (*line == '[' && line[1] != '%')
      return ends_with_result({moves, end}) && plainly_opens_game(text, line, has_gap) ? line : nullptr;
    if (has_gap || *line == '%') return nullptr;
  }
}

// The same for games with no tags and no brackets.
const char* after_bare_moves(const Text& text, const char* start) {
  const char* const limit = start + std::min(longest_plain_game + 1, text.end() - start);
  for (const char* line = start; line < limit;) {
    const char* const end = text.next(Mark::line_break, line, limit);
    if (end - start > longest_plain_game) break;
    line = text.skip_blanks(end);
    if (line < text.end() && !text.has(line, "1.")) {
      if (is_line_break(end[1])) return nullptr;
      continue;
    }
    if (!ends_with_result({start, end}) || (line < text.end() && !is_plain_first_move(text, line))) break;
    const auto is_found = [&](char byte) { return Span{start, end}.text().find(byte) != std::string_view::npos; };
    return std::ranges::none_of(std::string_view("{([;%"), is_found) ? line : nullptr;
  }
  return nullptr;
}

const char* by_lines(const Text& text, const char* start) {
  return *start == '['           ? after_plain_game(text, start)
         : text.has(start, "1.") ? after_bare_moves(text, start)
                                 : nullptr;
}

}  // namespace

bool is_written_fence(const Text& text, const char* at) {
  return text.has(at, written_fence) && text.line_end(at) == at + written_fence.size() && text.is_line_start(at) &&
         text.line_breaks_before(at) > 1;
}

const char* past_written_fences(const Text& text, const char* at) {
  while (is_written_fence(text, at = text.skip_unseen(at))) at += written_fence.size();
  return at;
}

const char* Fences::after(const char* start) {
  if (const char* const plain = by_lines(text_, start)) [[likely]]
    return plain;
  start = past_written_fences(text_, start);
  const Text::Part up_to_written(text_, {start, next_written(start)});
  const char* fence = by_lines(text_, start);
  return fence != nullptr ? fence : after_faulty(start);
}

const char* Fences::after_faulty(const char* start) {
  const char* fence = by_tokens(start);
  // The part must be one when it stands alone too. Only a result and an empty line are sure to stop all looking ahead.
  const auto is_firm = [&] { return ends_with_result({start, fence}) && text_.line_breaks_before(fence) > 1; };
  for (const char* end = text_.end(); fence < end && !is_firm();) {
    const Text::Part alone(text_, {start, end = fence});
    fence = Fences(text_, scanner_.reading()).by_tokens(start);
  }
  return with_needed_indent(text_, fence);
}

const char* Fences::next_written(const char* from) {
  if (from >= without_written_.begin && from < without_written_.end) return without_written_.end;
  const char* at = from;
  while (at < text_.end() && !is_written_fence(text_, at)) at = text_.next(Mark::line_break, at) + 1;
  without_written_ = {from, at < text_.end() && past_written_fences(text_, at) < text_.end() ? at : text_.end()};
  return without_written_.end;
}

const char* Fences::by_tokens(const char* start) {
  scanner_.put(TokenKind::end, Span::at(start));
  scanner_.next_from(start);
  scanner_ = past_asides(scanner_, partners_);
  const bool has_tags = token().is(TokenKind::open_tag);
  const char* const fence = has_tags ? among_tags(start) : nullptr;
  return fence != nullptr ? fence : among_moves(has_tags);
}

// Passes over the tags and the asides among them, unless a fence stands there.
const char* Fences::among_tags(const char* start) {
  std::vector<std::string_view> names;
  // A title that ends as a tag does is what remains of one.
  bool has_only_whole_tags = !Span{start, Text::trim_blanks(start, token().span.begin)}.text().ends_with(']');
  while (true) {
    const PassedTag last = pass_tag(scanner_);
    if (names.size() < most_names) names.push_back(last.name);
    const bool has_aside = is_aside(scanner_);
    if (has_aside) scanner_ = past_asides(scanner_, partners_, Broken::is_aside);
    if (!token().is(TokenKind::open_tag)) return nullptr;
    has_only_whole_tags &= last.is_whole && !has_aside;

    const char* const at = token().span.begin;
    const bool follows_gap = text_.line_breaks_before(at) > 1;
    if (!has_aside && starts_joined_file(scanner_, last, names)) return at;
    if (!follows_gap && !has_aside) continue;
    const bool repeats = repeats_name(scanner_, names);
    if (repeats && has_aside && text_.is_first_on_line(at)) return at;
    if ((repeats || (follows_gap && !has_only_whole_tags)) && read_tag_run(text_, at).opens_game) return at;
  }
}

const char* Fences::among_moves(bool has_tags) {
  open_parentheses_.clear();
  bool has_open_comment = false;
  bool has_prose = false;
  for (int moves = 0;;) {
    const char* const at = token().span.begin;
    const char* next = token().span.end;
    switch (token().kind) {
      case TokenKind::end: return at;
      case TokenKind::open_tag:
        if (!is_in_parentheses() &&
            (!has_open_comment || text_.is_first_on_line(at) || read_tag_run(text_, at).opens_game))
          return at;
        next = at + 1;
        moves = 0;
        break;
      case TokenKind::result:
        if (is_in_parentheses() || (has_open_comment && !may_end_open_comment(text_, next))) break;
        if (const char* const fence = at_result(has_prose)) return fence;
        moves = 0;
        continue;
      case TokenKind::number:
        if (token().ply == Ply{} && moves > 0 && !is_in_parentheses() && starts_again(has_tags, moves)) return at;
        break;
      case TokenKind::word: has_prose = true; [[fallthrough]];
      case TokenKind::move: ++moves; break;
      case TokenKind::open_brace:
        if (const char* const close = partners_.of(at)) next = close + 1;
        has_open_comment |= next == at + 1;
        break;
      case TokenKind::semicolon:
        if (!has_open_comment) next = text_.line_end(at);
        break;
      case TokenKind::open_paren: open_parentheses_.push_back(at); break;
      case TokenKind::close_paren:
        if (!open_parentheses_.empty()) open_parentheses_.pop_back();
        break;
      case TokenKind::command: next = at + 1; break;  // one that was cut would take in a tag
      default: break;
    }
    scanner_.next_from(next);
  }
}

// Where the next game's text starts. Otherwise null, and the scanner has passed the asides after the result.
const char* Fences::at_result(bool follows_prose) {
  const char* const result_end = token().span.end;
  scanner_.next_from(result_end);
  const bool is_surely_last = text_.line_breaks_before(token().span.begin) > (follows_prose ? 1 : 0);
  bool is_on_line = true;
  for (const char* at = result_end;; skip_aside(scanner_, partners_)) {
    is_on_line = !has_line_break(at, token().span.begin);
    at = token().span.begin;
    if (!is_on_line || !is_aside(scanner_)) break;
    if (is_broken(scanner_, partners_) && !token().is(first_of_comment)) return nullptr;  // it ends a comment
  }
  const char* const fence = token().span.begin;
  scanner_ = past_asides(scanner_, partners_);
  if (token().is(TokenKind::end)) return nullptr;
  if (is_surely_last) return fence;

  // A "}" ahead shows that the result was quoted in a comment which lost its "{".
  const bool is_start = token().is(TokenKind::open_tag) || is_first_move(scanner_);
  if (!is_start && is_on_line) return nullptr;
  const char* const game = token().span.begin;
  const char* const limit = is_start ? game : game + std::min(fence_margin, text_.end() - game);
  const char* stop = fence;
  while (stop < limit && *stop != '{' && *stop != '}' && (stop <= game || text_.line_breaks_before(stop) < 2)) ++stop;
  return stop < limit && *stop == '}' ? nullptr : fence;
}

// At a "1." after moves: whether the game lacks its result and the next one its tags. Or else it is a mistyped number.
bool Fences::starts_again(bool has_tags, int moves) {
  const int line_breaks = text_.line_breaks_before(token().span.begin);
  // A file without tags may have one game on each line.
  if (line_breaks < 2 && (line_breaks == 0 || has_tags || moves < 4)) return false;
  Scanner ahead = scanner_;
  const Token& next = ahead.token();
  int plies = 0;
  ahead.next();
  for (int count = 0; count < 16 && !next.is({TokenKind::end, TokenKind::result, TokenKind::open_tag}); ++count) {
    if (next.is(TokenKind::number) && next.ply.is_white()) {
      const bool is_list = next.ply == Ply{} && text_.line_breaks_before(next.span.begin) > 1 && plies > 0;
      return is_list || next.ply - Ply{} == plies;
    }
    plies += next.is({TokenKind::move, TokenKind::word}) ? 1 : 0;
    if (next.is(first_of_comment)) {
      skip_aside(ahead, partners_);
    } else {
      ahead.next();
    }
  }
  return line_breaks > 1;
}

// One that never closes encloses nothing.
bool Fences::is_in_parentheses() {
  while (!open_parentheses_.empty() && partners_.of(open_parentheses_.back()) < token().span.begin)
    open_parentheses_.pop_back();
  return !open_parentheses_.empty();
}

const char* Fences::last_settled(const char* start, bool is_full) {
  while (true) {
    const char* const fence = after(start);
    scanner_.next_from(fence);
    const char* const game = past_asides(scanner_, partners_).token().span.begin;
    if (text_.end() - game < fence_margin || (partners_.has_run_out() && !is_full)) return start;
    start = fence;
  }
}

}  // namespace pgncheck
