#include "lexer/flaws.h"

#include <fmt/format.h>

#include "lexer/spellings.h"
#include "lexer/tag_flaws.h"
#include "lexer/tag_lines.h"

namespace pgncheck {
namespace {

std::string_view not_core_message(const Token& token) {
  switch (token.kind) {
    case TokenKind::number: return "the core language numbers a move only as 'N.' or 'N...'";
    case TokenKind::move: return "the core language has no null move";
    case TokenKind::nag: return "the core language has no numeric annotations";
    case TokenKind::result: return "the core language has no unfinished games; the result must be 1-0, 0-1 or 1/2-1/2";
    case TokenKind::semicolon: return "the core language has no ';' comments";
    case TokenKind::escape_line: return "the core language has no '%' lines";
    default: return "in the core language each tag has one line to itself";
  }
}

std::string_view move_complaint(const Token& move) {
  if (!sign_within(move.text()).empty()) return "a check sign comes after the new piece";
  switch (move.flaw) {
    case Code::castling_zeros: return "castling takes the letter O, not zeros";
    case Code::castling_spelling: return "castling takes capital O and hyphens";
    case Code::promotion_spelling: return "a promotion takes '=' and a capital letter";
    case Code::long_algebraic: return "a move takes no dash";
    case Code::capture_spelling: return "a capture takes a small 'x'";
    case Code::letter_case: return "a piece takes a capital letter, and a file a small one";
    default: return "a piece takes a letter, not a figurine";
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
Diagnostic& report_evaluation(const Text& text, Span span, Reporter& reporter) {
  const std::string_view nag = read_sign(text, span.begin)->sign->standard;
  const bool touches_move = span.begin > text.begin() && !is_blank(span.begin[-1]);
  const bool may_be_check = touches_move && is_alphanumeric(span.begin[-1]) && *span.begin == '+';
  const bool may_be_promotion = (span.text() == "N" || span.text().find('=') != std::string_view::npos) &&
                                follows_pawn_move(text, span.begin, "18");
  return reporter
      .report(Code::evaluation_sign, span,
              fmt::format("outside a comment '{}' is written {}", excerpt(span.text()), nag))
      .fix(span, fmt::format("{}{}{}", touches_move ? " " : "", nag, is_alphanumeric(*span.end) ? " " : ""),
           certain_if(!may_be_check && !may_be_promotion));
}

Diagnostic& report_suffix(const Text& text, const Token& token, Reporter& reporter) {
  const Span span = token.span;
  const ReadSign sign = *read_sign(text, span.begin);
  std::string standard(sign.sign->standard);
  const bool is_reversed = token.is(TokenKind::check) && sign.sign->kind == TokenKind::annotation;
  if (is_reversed) standard.insert(0, 1, token.check_sign);
  const std::string_view rest = Span{sign.end, span.end - (is_reversed ? 1 : 0)}.text();
  const bool only_repeats = rest.empty() || span.text().find_first_not_of(*span.begin) == std::string_view::npos;
  // To some "++" is a double check, and to others mate.
  const char* const next = skip_plain_comments(text, span.end + std::strspn(span.end, "!?"));
  const bool may_be_mate = span.text() == "++" && (!is_alphanumeric(*next) || read_result(text, next));
  return reporter.report(token.flaw, span, fmt::format("'{}' is written '{}' in PGN", excerpt(span.text()), standard))
      .fix(span, standard, certain_if(only_repeats && !may_be_mate));
}

Diagnostic& report_removal(const Text& text, const Token& token, std::string message, bool is_certain,
                           Reporter& reporter) {
  Diagnostic& made = reporter.report(token.flaw, token.span, std::move(message));
  made.fixes.push_back(removal(text, token.span, certain_if(is_certain)));
  return made;
}

// Several dots may stand for moves that are left out.
bool is_mere_punctuation(const Text& text, Span span) {
  if (span.text() == "." || span.text().find_first_not_of(',') == std::string_view::npos) return true;
  const char* const before = Text::trim_blanks(text.begin(), span.begin);
  return before > text.begin() && before[-1] != ']' && read_move(text, text.skip_blanks(span.end), {});
}

Diagnostic& report_result(const Token& token, Reporter& reporter) {
  const std::string written = excerpt(token.text());
  const std::string standard(outcome_text(token.outcome));
  if (token.outcome == Outcome::double_forfeit) {
    return reporter.report(token.flaw, token.span,
                           fmt::format("'{}' is read as a double forfeit, which PGN has no result for", written));
  }
  if (!is_forfeit(token.text())) {
    return reporter.report(token.flaw, token.span, fmt::format("the result '{}' is written {}", written, standard))
        .fix(token.span, standard, Certainty::certain);
  }
  return reporter
      .report(token.flaw, token.span, fmt::format("'{}' is a win by forfeit, which is written {}", written, standard))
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

Diagnostic& report_flaw(const Scanner& scanner, Reporter& reporter) {
  const Token& token = scanner.token();
  const Text& text = scanner.text();
  const Span span = token.span;
  const auto report = [&](std::string_view message) -> Diagnostic& {
    return reporter.report(token.flaw, span, std::string(message));
  };
  switch (token.flaw) {
    case Code::not_core: return report(not_core_message(token));
    case Code::unopened_tag: return report_unopened_tag(text, span, reporter);
    case Code::unclosed_tag: return report_unclosed_tag(text, span, reporter);
    case Code::missing_tag_name: return report("this tag has no name");
    case Code::tag_quotes: return report_quotes(text, span, reporter);
    case Code::tag_escape: return report_escapes(text, span, reporter);
    case Code::invalid_nag:
      return report(fmt::format("numeric annotations end at $255, found {}", excerpt(span.text())));
    case Code::piece_drop:
      return report(
          fmt::format("'{}' drops a piece, which needs a tag such as [Variant \"Crazyhouse\"]", excerpt(span.text())));
    case Code::double_forfeit:
    case Code::result_spelling: return report_result(token, reporter);
    case Code::evaluation_sign: return report_evaluation(text, span, reporter);
    case Code::check_spelling:
    case Code::annotation_spelling: return report_suffix(text, token, reporter);
    case Code::en_passant_suffix:
      return report_removal(text, token, "a capture en passant is not marked in PGN",
                            follows_pawn_move(text, span.begin, "36"), reporter);
    case Code::stray_punctuation:
      return report_removal(text, token, fmt::format("stray '{}' between moves", excerpt(span.text())),
                            is_mere_punctuation(text, span), reporter);
    case Code::odd_space:
      return report(fmt::format("U+{:04X} is not an ordinary space",
                                static_cast<unsigned>(text.character(span.begin).code)))
          .fix(span, " ", Certainty::certain);
    case Code::bare_command:
      return report("a command belongs inside a comment")
          .fix(Span::at(span.begin), "{", Certainty::certain)
          .fix(Span::at(span.end), "}", Certainty::certain);
    default:
      return report(fmt::format("'{}' is not standard: {}", excerpt(span.text()), move_complaint(token)))
          .fix(span, spell(token.move, *scanner.reading().language).append(sign_within(span.text())),
               Certainty::certain);
  }
}

}  // namespace pgncheck
