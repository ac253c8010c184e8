#include "lexer/spelling/flaws.h"

#include <fmt/format.h>

#include "diagnostics/messages.h"
#include "lexer/spelling/spellings.h"
#include "lexer/tags/tag_flaws.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck {
namespace {

Message not_core_message(const Token& token) {
  switch (token.kind) {
    case TokenKind::number: return msg::core_number();
    case TokenKind::move: return msg::core_null_move();
    case TokenKind::nag: return msg::core_nag();
    case TokenKind::result: return msg::core_result();
    case TokenKind::semicolon: return msg::core_semicolon();
    case TokenKind::escape_line: return msg::core_escape_line();
    default: return msg::core_tag();
  }
}

Message move_message(const Token& token) {
  if (!sign_within(token.text()).empty()) return msg::sign_before_promotion(token.span);
  switch (token.flaw) {
    case Code::castling_zeros: return msg::castling_zeros(token.span);
    case Code::castling_spelling: return msg::castling_spelling(token.span);
    case Code::promotion_spelling: return msg::promotion_spelling(token.span);
    case Code::long_algebraic: return msg::long_algebraic(token.span);
    case Code::capture_spelling: return msg::capture_spelling(token.span);
    case Code::letter_case: return msg::letter_case(token.span);
    default: return msg::figurine(token.span);
  }
}

// The end of the move before `at`, if only signs and spaces stand between them.
const char* end_of_move_before(const Text& text, const char* at) {
  constexpr std::string_view signs = " \t\r\n+#!?";
  for (int step = 0; step < 16 && at > text.begin() && signs.find(at[-1]) != std::string_view::npos; ++step) --at;
  return at;
}

// Whether that move is a pawn's, to one of these ranks, and names no new piece.
bool follows_pawn_move(const Text& text, const char* at, std::string_view ranks) {
  const char* const end = end_of_move_before(text, at);
  const char* begin = end;
  while (end - begin < 6 && begin > text.begin() &&
         (is_alphanumeric(begin[-1]) || begin[-1] == ':' || begin[-1] == '-'))
    --begin;
  return end - begin >= 2 && is_file(*begin) && ranks.find(end[-1]) != std::string_view::npos;
}

// A space keeps the NAG apart from its neighbours.
Diagnostic diagnose_evaluation(const Text& text, Span span, Side mover) {
  const std::string_view nag = read_sign(text, span.begin)->sign->after(mover);
  const bool touches_move = span.begin > text.begin() && !is_blank(span.begin[-1]);
  const bool may_be_check = touches_move && is_alphanumeric(span.begin[-1]) && *span.begin == '+';
  const bool may_be_promotion = (span.text() == "N" || span.text().find('=') != std::string_view::npos) &&
                                follows_pawn_move(text, span.begin, "18");
  const char* const next = text.skip_blanks(span.end);
  const bool follows_number = Span{text.begin(), Text::trim_blanks(text.begin(), span.begin)}.text().ends_with('.');
  const bool may_be_knight =
      span.text() == "N" && (follows_number || *next == 'N' || read_result(text, next) || ends_game(text, next));
  return diagnose(Code::evaluation_sign, span, msg::evaluation_sign(span, nag))
      .fix(span, fmt::format("{}{}{}", touches_move ? " " : "", nag, is_alphanumeric(*span.end) ? " " : ""),
           certain_if(!may_be_check && !may_be_promotion && !may_be_knight));
}

Diagnostic diagnose_suffix(const Text& text, const Token& token) {
  const Span span = token.span;
  const ReadSign sign = *read_sign(text, span.begin);
  if (is_letter(*span.begin)) {
    return diagnose(token.flaw, span, msg::sign_spelling(span, sign.sign->standard))
        .fix({Text::trim_blanks(text.begin(), span.begin), span.end}, std::string(sign.sign->standard),
             Certainty::certain);
  }
  std::string standard(sign.sign->standard);
  const bool is_reversed = token.is(TokenKind::check) && sign.sign->kind == TokenKind::annotation;
  if (is_reversed) standard.insert(0, 1, token.check_sign);
  const std::string_view rest = Span{sign.end, span.end - (is_reversed ? 1 : 0)}.text();
  const bool only_repeats = rest.empty() || span.text().find_first_not_of(*span.begin) == std::string_view::npos;
  // To some "++" is a double check, and to others mate.
  const char* const next = skip_plain_comments(text, span.end + std::strspn(span.end, "!?"));
  const bool may_be_mate = span.text() == "++" && (!is_alphanumeric(*next) || read_result(text, next));
  return diagnose(token.flaw, span, msg::sign_spelling(span, standard))
      .fix(span, standard, certain_if(only_repeats && !may_be_mate));
}

Diagnostic diagnose_removal(const Text& text, const Token& token, Message message, bool is_certain) {
  Diagnostic made = diagnose(token.flaw, token.span, std::move(message));
  made.fixes.push_back(removal(text, token.span, certain_if(is_certain)));
  return made;
}

// A ";" that is left alone would start a comment, so a row's are taken out together.
Diagnostic diagnose_row_of_cells(const Text& text, const Token& first) {
  Diagnostic made = diagnose(first.flaw, first.span, msg::stray_punctuation(first.span));
  for (const char* at = first.span.begin; !text.is_end(at) && !is_blank(*at); ++at) {
    if (*at == ';') made.fixes.push_back(removal(text, {at, at + 1}, Certainty::certain));
  }
  return made;
}

// Several dots may stand for moves that are left out.
bool is_mere_punctuation(const Text& text, Span span) {
  if (span.text() == "." || span.text().find_first_not_of(", ") == std::string_view::npos) return true;
  const char* const before = Text::trim_blanks(text.begin(), span.begin);
  return before > text.begin() && before[-1] != ']' && read_move(text, text.skip_blanks(span.end), {});
}

Diagnostic diagnose_result(const Token& token) {
  const Span written = token.span;
  const std::string standard(outcome_text(token.outcome));
  if (token.outcome == Outcome::double_forfeit) {
    return diagnose(token.flaw, token.span, msg::double_forfeit(written));
  }
  if (!is_forfeit(token.text())) {
    return diagnose(token.flaw, token.span, msg::result_spelling(written, standard))
        .fix(token.span, standard, Certainty::certain);
  }
  return diagnose(token.flaw, token.span, msg::forfeit(written, standard))
      .fix(token.span, "{forfeit} " + standard, Certainty::certain);
}

}  // namespace

Fix removal(const Text& text, Span span, Certainty certainty) {
  const bool certain = certainty == Certainty::certain;
  const bool ends_word = span.end == text.end() || is_blank(*span.end) ||
                         std::string_view(")+#!?").find(*span.end) != std::string_view::npos;
  if (!ends_word) return {span, span.begin == text.begin() || is_blank(span.begin[-1]) ? "" : " ", certain};
  for (int count = 0; count < 8 && span.begin > text.begin() && is_space(span.begin[-1]); ++count) --span.begin;
  return {span, "", certain};
}

Diagnostic diagnose_flaw(const Scanner& scanner) {
  const Token& token = scanner.token();
  const Text& text = scanner.text();
  const Span span = token.span;
  const auto flaw = [&](Message message) -> Diagnostic { return diagnose(token.flaw, span, std::move(message)); };
  switch (token.flaw) {
    case Code::not_core: return flaw(not_core_message(token));
    case Code::unopened_tag: return diagnose_unopened_tag(text, span);
    case Code::unclosed_tag: return diagnose_unclosed_tag(text, span);
    case Code::missing_tag_name: return flaw(msg::missing_tag_name());
    case Code::tag_quotes: return diagnose_quotes(text, span);
    case Code::tag_escape: return diagnose_escapes(text, span);
    case Code::invalid_nag: return flaw(msg::invalid_nag(span));
    case Code::invalid_move: return flaw(msg::not_a_move(span));
    case Code::piece_drop: return flaw(msg::piece_drop(span));
    case Code::double_forfeit:
    case Code::result_spelling: return diagnose_result(token);
    case Code::evaluation_sign: return diagnose_evaluation(text, span, token.ply.side());
    case Code::check_spelling:
    case Code::annotation_spelling: return diagnose_suffix(text, token);
    case Code::en_passant_suffix:
      return diagnose_removal(text, token, msg::en_passant_suffix(), follows_pawn_move(text, span.begin, "36"));
    case Code::stray_punctuation:
      if (*span.begin == ';') return diagnose_row_of_cells(text, token);
      return diagnose_removal(text, token, msg::stray_punctuation(span), is_mere_punctuation(text, span));
    case Code::odd_space:
      return flaw(msg::odd_space(fmt::format("U+{:04X}", static_cast<unsigned>(text.character(span.begin).code))))
          .fix(span, " ", Certainty::certain);
    case Code::bare_command:
      return flaw(msg::bare_command())
          .fix(Span::at(span.begin), "{", Certainty::certain)
          .fix(Span::at(span.end), "}", Certainty::certain);
    default:  // "OO-O" may be either castling
      return flaw(move_message(token))
          .fix(span, spell(token.move, *scanner.reading().language).append(sign_within(span.text())),
               certain_if(span.text() != "OO-O" && span.text() != "O-OO"));
  }
}

}  // namespace pgncheck
