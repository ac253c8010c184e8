#include "lexer/scanner.h"
#include "lexer/spelling/spellings.h"

namespace pgncheck {
namespace {

// The end of a comma, NAG, ellipsis or evaluation sign at `at`; `at` itself if there is none.
const char* run_sign_end(const Text& text, const char* at, bool follows_check) {
  if (is_alphanumeric(*at) && *at != 'e') return at;
  if (*at == ',') return at + 1;
  const char* end = at;
  if (*at == '$' && is_digit(at[1])) {
    for (++end; is_digit(*end);) ++end;
    return text.has_letter_or_digit(end) ? at : end;
  }
  if (text.has(at, "..") || text.character(at).code == U'…') {
    while (*end == '.' || text.character(end).code == U'…') end += text.character(end).size;
    return end;
  }
  // The "+" of "Nxe4+-" was taken as a check.
  const std::optional<ReadSign> joined = follows_check ? read_sign(text, at - 1) : std::nullopt;
  const std::optional<ReadSign> sign = joined && joined->end > at ? joined : read_sign(text, at);
  return sign && !(is_letter(*at) && text.has_letter_or_digit(sign->end)) ? sign->end : at;
}

}  // namespace

// Where the next token that can matter starts: at a bracket, or at the last plain word before a capture, since that
// word ends any run of numbered moves.
const char* Scanner::pass_prose(const char* at, const char* limit) {
  const bool is_new = at < known_plain_.begin || at > known_plain_.end;
  if (is_new) known_plain_ = {at, text_->next(Mark::comment_stop, at)};
  const char* const stop = std::min(known_plain_.end, limit);
  if (stop == limit || *stop == '{' || *stop == '}') return token_.is({TokenKind::number, TokenKind::move}) ? at : stop;
  if (!is_new || token_.is(TokenKind::number) || (token_.is(TokenKind::move) && !is_blank(*at))) return at;
  const char* word = stop - 1;
  const auto is_plain_word = [](const char* end) { return *end == ' ' && std::all_of(end - 3, end, is_lower); };
  while (word - at > 3 && !is_plain_word(word)) --word;
  const bool may_be_in_command = Span{at, std::max(at, word)}.text().find('[') != std::string_view::npos;
  return word - at > 3 && !may_be_in_command ? word - 3 : at;
}

void Scanner::next_in_comment(const Enclosure& inside, bool every_word) {
  const char* at = token_.span.end;
  if (!every_word && !inside.parentheses_nest) at = pass_prose(at, inside.limit);
  while (at < inside.limit && is_blank(*at)) ++at;
  if (at < inside.limit && byte_at(at) >= 0x80) at = skip_any_spaces(*text_, at);
  if (at >= inside.limit) {
    // After a mismatch, an inner comment may have taken the closer.
    const bool is_taken = !inside.closer.empty() && token_.span.end == inside.closer.end;
    return put(inside.closer_kind, is_taken ? Span::at(inside.closer.end) : inside.closer);
  }
  if (scan_comment_bracket(at, inside) || scan_mention(at, inside.limit) || scan_comment_sign(at, inside.limit)) return;
  scan_prose(at, inside.limit);
}

bool Scanner::scan_comment_bracket(const char* at, const Enclosure& inside) {
  if (*at == '[') {
    const char* const end = command_end(*text_, at, inside.limit);
    if (end != nullptr) put(TokenKind::command, {at, end});
    return end != nullptr;
  }
  const bool nests = *at == '{' || *at == '}' ? inside.braces_nest : inside.parentheses_nest;
  return is_bracket(*at) && nests && scan_structure(at);
}

// A move, or a number that a move follows.
bool Scanner::scan_mention(const char* at, const char* limit) {
  if (is_letter(*at) && limit - at > 8 && common_move(at)) return true;
  const auto move_at = [&](const char* start) {
    // Most words of prose fail here: every move has a digit or a dash among its first bytes.
    const bool could_be_move = byte_at(start) >= 0x80 || std::any_of(start + 1, start + 5, [](char byte) {
                                 return is_digit(byte) || byte == '-';
                               });
    const auto move = could_be_move ? read_mentioned_move(*text_, start, *reading_.language) : std::nullopt;
    return move && move->end <= limit ? move : std::nullopt;
  };
  if (const std::optional<ReadMove> move = move_at(at)) {
    put({at, move->end}, move->spelling);
    return true;
  }
  if (!is_digit(*at)) return false;
  const ReadNumber number = read_number(*text_, at);
  const char* const after = skip_any_spaces(*text_, number.end);
  if (number.value == 0 || (number.dots == 0 && after == number.end && !text_->has(after, "\xE2\x99")) ||
      !move_at(after))
    return false;
  put_number({at, number.end}, number.value, number.dots);
  return true;
}

bool Scanner::scan_comment_sign(const char* at, const char* limit) {
  const bool touches_token = at == token_.span.end;
  if (touches_token && token_.is(TokenKind::move) && (*at == '+' || *at == '#')) {
    put(TokenKind::check, {at, at + 1});
    token_.check_sign = *at;
    return true;
  }
  const char* end = at;
  if (*at == '!' || *at == '?') {
    while (end < limit && (*end == '!' || *end == '?')) ++end;
    const bool is_suffix = touches_token && token_.is({TokenKind::move, TokenKind::check});
    put(is_suffix ? TokenKind::annotation : TokenKind::punctuation, {at, end});
    return true;
  }
  end = run_sign_end(*text_, at, touches_token && token_.is(TokenKind::check));
  if (end == at || end > limit) return false;
  put(TokenKind::punctuation, {at, end});
  return true;
}

// One word or one other character. Scores, times and dates are one word, so that their parts number no move.
void Scanner::scan_prose(const char* at, const char* limit) {
  const char* end = at + text_->character(at).size;
  bool is_figures = is_digit(*at);
  while (end < limit && text_->has_letter_or_digit(at)) {
    const bool joins_figures = is_figures && std::string_view(".:/-").find(*end) != std::string_view::npos &&
                               is_digit(end[1]) && !read_mentioned_move(*text_, end + 1, *reading_.language);
    if (!joins_figures && !text_->has_letter_or_digit(end)) break;
    is_figures &= joins_figures || is_digit(*end);
    end += byte_at(end) < 0x80 ? 1 : text_->character(end).size;
  }
  put(TokenKind::word, {at, std::min(end, limit)});
}

}  // namespace pgncheck
