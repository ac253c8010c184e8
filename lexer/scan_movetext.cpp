#include "lexer/scanner.h"
#include "lexer/spelling/descriptive.h"
#include "lexer/spelling/spellings.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck {
namespace {

bool ends_junk(const Text& text, const char* at) {
  if (text.is_end(at) || is_blank(*at) || is_bracket(*at) || *at == ';' || *at == end_of_dos_file) return true;
  if (*at == '[') return starts_tag(text, at);
  const char32_t code = text.character(at).code;
  return is_odd_space(code) || code == byte_order_mark;
}

// Whether words such as "ch" are a move's sign, and not prose. Apart from its move, "mate" may give the game's result.
bool is_sign_in_words(const Text& text, const char* at, const Sign& sign, const Reading& reading) {
  const char* const end = Text::trim_blanks(text.begin(), at);
  if (end - text.begin() < 2) return false;
  if (reading.descriptive) return is_alphanumeric(end[-1]) || end[-1] == ')' || end[-1] == '.' || end == at;
  const bool follows_move =
      (is_file(end[-2]) && is_rank(end[-1])) || end[-2] == '=' || (end[-2] == '-' && end[-1] == 'O');
  return end == at || (follows_move && sign.standard == "+");
}

// The first ";" of the line at `at`, if that is a spreadsheet's row such as "12;Nf3;Nc6". Otherwise null.
const char* first_separator_of_row(const Text& text, const char* at) {
  constexpr std::size_t longest_row = 64;
  Span row = Span::at(at);
  while (row.size() < longest_row && !text.is_line_start(row.begin) && !is_blank(row.begin[-1])) --row.begin;
  while (row.size() < longest_row && !text.is_end(row.end) && !is_blank(*row.end)) ++row.end;
  const bool is_line = text.is_line_start(row.begin) && (text.is_end(row.end) || is_line_break(*row.end));
  if (!is_line || !is_digit(*row.begin) || std::count(row.begin, row.end, ';') < 2) return nullptr;
  const char* const after_number = row.begin + row.text().find_first_not_of("0123456789.");
  return *after_number == ';' ? after_number : nullptr;
}

Code flaw_of_sign(TokenKind kind) {
  return kind == TokenKind::check        ? Code::check_spelling
         : kind == TokenKind::annotation ? Code::annotation_spelling
         : kind == TokenKind::nag        ? Code::evaluation_sign
                                         : Code::en_passant_suffix;
}

}  // namespace

void Scanner::next_from(const char* at) { scan(at); }

// "Nf3?" and "e8=Q", where `common_move` misses the end of the square.
bool Scanner::common_move_with_sign(const char* at) {
  const char* end = at + 1;
  while (end - at < 5 && is_alphanumeric(*end)) ++end;
  const std::uint64_t spelling = look_up_move(*heads_, at, 8 * static_cast<unsigned>(end - at));
  const Piece promotion = *end == '=' ? english.piece(end[1]) : Piece::none;
  if (promotion > Piece::pawn && promotion < Piece::king) end += 2;
  if (!is_plain_spelling(spelling) || (*end != '?' && !follows_moves[byte_at(end)]) || end[1] == '=') return false;
  put_move({at, end}, spelling);
  token_.move.promotion = promotion;
  return true;
}

[[gnu::always_inline]] inline bool Scanner::common_sign(const char* at) {
  const auto ends_token = [](char byte) { return is_blank(byte) || byte == ')'; };
  const auto is_annotation = [](char byte) { return byte == '!' || byte == '?'; };
  const auto found = [&](TokenKind kind, int size) {
    put(kind, {at, at + size});
    return true;
  };
  switch (*at) {
    case '\0': return at == text_->end() && found(TokenKind::end, 0);
    case '(': return found(TokenKind::open_paren, 1);
    case ')': return found(TokenKind::close_paren, 1);
    case '$': {
      const int size = is_digit(at[2]) ? 3 : 2;
      return is_digit(at[1]) && !is_digit(at[size]) && reading_.dialect == Dialect::standard &&
             found(TokenKind::nag, size);
    }
    case '+':
    case '#': token_.check_sign = *at; return (ends_token(at[1]) || is_annotation(at[1])) && found(TokenKind::check, 1);
    case '!':
    case '?': {
      const int size = is_annotation(at[1]) ? 2 : 1;
      return ends_token(at[size]) && found(TokenKind::annotation, size);
    }
    case 'O': {
      const int size = text_->has(at + 3, "-O") ? 5 : 3;
      token_.move = {.kind = size == 3 ? MoveKind::short_castle : MoveKind::long_castle};
      return text_->has(at, "O-O") && follows_moves[byte_at(at + size)] && found(TokenKind::move, size);
    }
    case '0':
    case '1': {
      const bool is_draw = text_->has(at, "1/2-1/2");
      const int size = is_draw ? 7 : 3;
      token_.outcome = is_draw ? Outcome::draw : *at == '0' ? Outcome::black_wins : Outcome::white_wins;
      return (is_draw || text_->has(at, "1-0") || text_->has(at, "0-1")) && is_line_break(at[size]) &&
             found(TokenKind::result, size);
    }
    case '[':
      return is_letter(at[1]) && text_->has(text_->next(Mark::name_end, at + 1), " \"") &&
             found(TokenKind::open_tag, 1);
    default: return is_letter(*at) && common_move_with_sign(at);
  }
}

void Scanner::next_uncommon(const char* at) {
  if (!common_sign(at)) next_carefully(at);
}

[[gnu::noinline]] void Scanner::next_carefully(const char* at) {
  at = text_->skip_unseen(at);
  if (at == text_->end()) return put(TokenKind::end, Span::at(at));
  if (scan_structure(at) || scan_result(at) || scan_move(at) || scan_number(at) || scan_nag(at)) return;
  if (starts_unopened_tag(*text_, at)) return put(TokenKind::open_tag, Span::at(at), Code::unopened_tag);
  if (!scan_sign(at) && !scan_punctuation(at)) scan_word(at);
}

bool Scanner::scan_structure(const char* at) {
  const Span one_byte{at, at + 1};
  switch (*at) {
    case '{': put(TokenKind::open_brace, one_byte); return true;
    case '}': put(TokenKind::close_brace, one_byte); return true;
    case '(': put(TokenKind::open_paren, one_byte); return true;
    case ')': put(TokenKind::close_paren, one_byte); return true;
    case ';':
      // Old books part their turns with it.
      if (reading_.descriptive && at > text_->begin() && !is_blank(at[-1]) && at[-1] != '}') {
        put(TokenKind::punctuation, one_byte, outside_core());
      } else if (const char* const first = first_separator_of_row(*text_, at)) {
        put(TokenKind::punctuation, one_byte, first == at ? Code::stray_punctuation : Code::none);
      } else {
        put(TokenKind::semicolon, one_byte, outside_core());
      }
      return true;
    case '%':
      if (!text_->is_line_start(at)) return false;
      put(TokenKind::escape_line, {at, text_->line_end(at)}, outside_core());
      return true;
    case '[':
      if (const char* const end = starts_whole_tag(*text_, at) ? nullptr : command_end(*text_, at, text_->end())) {
        put(TokenKind::command, {at, end}, Code::bare_command);
        return true;
      }
      if (!starts_tag(*text_, at) && !(token_.is(TokenKind::close_tag) && starts_damaged_tag(*text_, at))) return false;
      put(TokenKind::open_tag, one_byte);
      return true;
    default: return false;
  }
}

bool Scanner::scan_result(const char* at) {
  if (is_letter(*at) && *at != 'O') return false;
  std::optional<ReadResult> result = read_result(*text_, at);
  Code flaw = Code::none;
  if (result) {
    flaw = result->outcome == Outcome::double_forfeit ? Code::double_forfeit
           : !result->is_standard                     ? Code::result_spelling
           : *at == '*'                               ? outside_core()
                                                      : Code::none;
  } else if (reading_.double_forfeit && text_->has(at, "0-0") &&
             (ends_game(*text_, at + 3) || text_->line_breaks_before(text_->skip_blanks(at + 3)) > 1)) {
    result = {Outcome::double_forfeit, at + 3, false};
    flaw = Code::double_forfeit;
  } else {
    return false;
  }
  put(TokenKind::result, {at, result->end + (*result->end == '.' ? 1 : 0)}, flaw);
  token_.outcome = result->outcome;
  return true;
}

bool Scanner::scan_move(const char* at) {
  if (const auto read = reading_.descriptive ? read_description(*text_, at, *reading_.language) : std::nullopt) {
    put({at, read->end}, {.kind = MoveKind::unread, .head = {.captures = read->description.captures}});
    return true;
  }
  std::optional<ReadMove> move = read_move(*text_, at, reading_);
  if (const std::optional<ReadMove> strange = reading_.other_rules ? read_strange_move(*text_, at) : std::nullopt) {
    const bool is_plain = move && move->flaw == Code::none &&
                          std::none_of(std::min(move->end, strange->end), strange->end, is_alphanumeric);
    if (!is_plain) move = strange;
  }
  if (!move) return false;
  const bool is_plain_coordinates = move->flaw == Code::none && move->spelling.is_coordinates();
  put({at, move->end}, move->spelling, is_plain_coordinates ? Code::coordinate_moves : move->flaw);
  return true;
}

bool Scanner::scan_number(const char* at) {
  if (!is_digit(*at)) return false;
  const ReadNumber number = read_number(*text_, at);
  const char* const after = number.end;
  if (number.dots == 0) {
    const bool names_board = ((*after | 0x20) == 'a' || (*after | 0x20) == 'b') && after[1] == '.';
    if (reading_.other_rules ? names_board : starts_bughouse(*text_, at)) {
      put_number({at, after + 2}, number.value, is_upper(*after) ? 1 : 3, Code::invalid_move);
      return true;
    }
    const bool is_glued_to_move = is_letter(*after) && *after != 'x' && read_move(*text_, after, reading_);
    if (!ends_junk(*text_, after) && !is_glued_to_move && *after != ',') return false;
  } else if (number.dots == 1 && is_digit(*after)) {
    // 0.35 and 2021.03.14 are no move numbers, but 1.0-0 and 1.1e3 have one.
    if (!read_move(*text_, after, reading_) && !read_result(*text_, after)) return false;
  }
  const bool is_core = number.dots_touch && (number.dots == 1 || number.dots == 3);
  put_number({at, after}, number.value, number.dots, is_core ? Code::none : outside_core());
  return true;
}

bool Scanner::scan_nag(const char* at) {
  if (*at != '$' || !is_digit(at[1])) return false;
  const char* end = at + 1;
  int value = 0;
  for (; is_digit(*end); ++end) value = std::min(value * 10 + (*end - '0'), 1000);
  put(TokenKind::nag, {at, end}, value > 255 ? Code::invalid_nag : outside_core());
  return true;
}

bool Scanner::scan_sign(const char* at) {
  std::optional<ReadSign> found = read_sign(*text_, at);
  if (!found) return false;
  // "++-" is a check and an evaluation.
  if (const auto rest = *at == '+' ? read_sign(*text_, at + 1) : std::nullopt; rest && rest->end > found->end) {
    put(TokenKind::check, {at, at + 1});
    token_.check_sign = '+';
    return true;
  }
  const Sign& sign = *found->sign;
  if (sign.kind == TokenKind::check && is_letter(*at) && !is_sign_in_words(*text_, at, sign, reading_)) return false;
  // "N f3" is a move that was split, not a novelty.
  if (*at == 'N') {
    const char* const rest = text_->skip_blanks(found->end);
    if (!ends_junk(*text_, found->end) || (!is_upper(*rest) && read_move(*text_, rest, reading_))) return false;
  }
  // "?4" is one garbled word.
  const bool follows_token = at == token_.span.end && !token_.is(TokenKind::end);
  if (!follows_token && is_alphanumeric(*found->end) && !read_move(*text_, found->end, reading_)) return false;

  Span span{at, found->end};
  if (sign.kind == TokenKind::annotation) {
    while (*span.end == '!' || *span.end == '?') ++span.end;
    if ((*span.end == '+' || *span.end == '#') && read_sign(*text_, span.end)->end == span.end + 1) {
      token_.check_sign = *span.end;
      put(TokenKind::check, {at, span.end + 1}, Code::check_spelling);
      return true;
    }
  }
  const bool is_usual = reading_.descriptive && (sign.kind == TokenKind::check || sign.kind == TokenKind::en_passant);
  put(sign.kind, span, span.text() == sign.standard || is_usual ? Code::none : flaw_of_sign(sign.kind));
  if (sign.kind == TokenKind::check) token_.check_sign = sign.standard[0];
  return true;
}

bool Scanner::scan_punctuation(const char* at) {
  const char* end = at;
  while (is_odd_space(text_->character(end).code)) end += text_->character(end).size;
  if (end != at) {
    put(TokenKind::punctuation, {at, end}, Code::odd_space);
    return true;
  }
  // Loose dots and commas in a row are one token and one warning, whatever blanks stand between them.
  for (const char* next = at; *next == ',' || *next == '.' || text_->character(next).code == U'…';) {
    if (next != end && read_result(*text_, next)) break;  // ".5-.5"
    end = next + text_->character(next).size;
    next = text_->skip_blanks(end);
  }
  const bool is_usual = reading_.descriptive && end == at + 1;
  if (end != at) put(TokenKind::punctuation, {at, end}, is_usual ? Code::none : Code::stray_punctuation);
  return end != at;
}

void Scanner::scan_word(const char* at) {
  const char* end = at + text_->character(at).size;
  while (!ends_junk(*text_, end)) end += text_->character(end).size;
  put(TokenKind::word, {at, end});
}

}  // namespace pgncheck
