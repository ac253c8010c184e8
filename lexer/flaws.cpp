#include "lexer/flaws.h"

#include <fmt/format.h>

#include "lexer/spellings.h"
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

std::string_view move_complaint(Code flaw) {
  switch (flaw) {
    case Code::castling_zeros: return "castling takes the letter O, not zeros";
    case Code::castling_spelling: return "castling takes capital O and hyphens";
    case Code::promotion_spelling: return "a promotion takes '=' and a capital letter";
    case Code::long_algebraic: return "a move takes no dash";
    case Code::capture_spelling: return "a capture takes a small 'x'";
    case Code::letter_case: return "a piece takes a capital letter, and a file a small one";
    default: return "a piece takes a letter, not a figurine";
  }
}

Diagnostic& report_escapes(Span value, Reporter& reporter) {
  const Span inside = inside_quotes(value);
  std::vector<const char*> bare;
  for (const char* at = inside.begin; at < inside.end; ++at) {
    if (*at == '\\' && at + 1 < inside.end && (at[1] == '\\' || at[1] == '"')) {
      ++at;
    } else if (*at == '\\' || *at == '"') {
      bare.push_back(at);
    }
  }
  const char* const first = bare.empty() ? value.begin : bare.front();
  Diagnostic& made = reporter.report(
      Code::tag_escape, {first, first + 1},
      fmt::format("a {} in a tag's value needs a backslash before it", *first == '"' ? "quote" : "backslash"));
  for (const char* const at : bare) made.fix(Span::at(at), "\\", Certainty::certain);
  return made;
}

Diagnostic& report_quotes(Span value, Reporter& reporter) {
  if (value.empty()) {
    return reporter.report(Code::tag_quotes, value, "this tag has no value").fix(value, " \"\"", Certainty::likely);
  }
  const bool opens = *value.begin == '"';
  const bool closes = value.size() > 1 && value.end[-1] == '"';
  const std::string_view inside = inside_quotes(value).text();
  if (opens && closes) {
    const char* const wrap = value.begin + 1 + std::min(inside.find_first_of("\r\n"), inside.size());
    const char* resume = wrap;
    while (is_blank(*resume)) ++resume;
    return reporter.report(Code::tag_quotes, {value.begin, value.begin + 1}, "a tag's value must stay on one line")
        .fix({wrap, resume}, " ", Certainty::likely);
  }
  const bool is_plain = std::all_of(inside.begin(), inside.end(), [](char byte) {
    return byte >= ' ' && byte != '"' && byte != '\\' && byte != '\'';
  });
  const Certainty certainty = is_plain || opens ? Certainty::certain : Certainty::likely;
  Diagnostic& made =
      opens ? reporter.report(Code::tag_quotes, {value.begin, value.begin + 1},
                              "this tag's value is never closed by a quote")
            : reporter.report(Code::tag_quotes, value, "a tag's value must stand between straight double quotes");
  if (!opens) made.fix(Span::at(value.begin), "\"", certainty);
  if (!closes) made.fix(Span::at(value.end), "\"", certainty);
  return made;
}

Diagnostic& report_unclosed_tag(Span close, Reporter& reporter) {
  if (close.size() > 1) {
    return reporter.report(
        Code::unclosed_tag, close,
        fmt::format("expected ']' after the tag's value, found '{}'", excerpt({close.begin, close.size() - 1})));
  }
  return reporter.report(Code::unclosed_tag, close, "this tag is never closed by ']'")
      .fix(close, "]", Certainty::certain);
}

// A space keeps the NAG apart from its neighbours.
Diagnostic& report_evaluation(const Text& text, Span span, Reporter& reporter) {
  const std::string_view nag = read_sign(text, span.begin)->sign->standard;
  const bool touches_move = span.begin > text.begin() && !is_blank(span.begin[-1]);
  const bool may_be_check = touches_move && is_alphanumeric(span.begin[-1]) && *span.begin == '+';
  return reporter
      .report(Code::evaluation_sign, span,
              fmt::format("outside a comment '{}' is written {}", excerpt(span.text()), nag))
      .fix(span, fmt::format("{}{}{}", touches_move ? " " : "", nag, is_alphanumeric(*span.end) ? " " : ""),
           may_be_check ? Certainty::likely : Certainty::certain);
}

Diagnostic& report_suffix(const Text& text, const Token& token, Reporter& reporter) {
  const Span span = token.span;
  const ReadSign sign = *read_sign(text, span.begin);
  std::string standard(sign.sign->standard);
  const bool is_reversed = token.is(TokenKind::check) && sign.sign->kind == TokenKind::annotation;
  if (is_reversed) standard.insert(0, 1, token.check_sign);
  const std::string_view rest = Span{sign.end, span.end - (is_reversed ? 1 : 0)}.text();
  const bool only_repeats = rest.empty() || span.text().find_first_not_of(*span.begin) == std::string_view::npos;
  return reporter.report(token.flaw, span, fmt::format("'{}' is written '{}' in PGN", excerpt(span.text()), standard))
      .fix(span, standard, only_repeats ? Certainty::certain : Certainty::likely);
}

Diagnostic& report_removal(const Text& text, const Token& token, std::string message, Reporter& reporter) {
  Diagnostic& made = reporter.report(token.flaw, token.span, std::move(message));
  made.fixes.push_back(removal(text, token.span, Certainty::certain));
  return made;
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
    case Code::unopened_tag: return report("this tag lacks its '['").fix(span, "[", Certainty::certain);
    case Code::unclosed_tag: return report_unclosed_tag(span, reporter);
    case Code::missing_tag_name: return report("this tag has no name");
    case Code::tag_quotes: return report_quotes(span, reporter);
    case Code::tag_escape: return report_escapes(span, reporter);
    case Code::invalid_nag:
      return report(fmt::format("numeric annotations end at $255, found {}", excerpt(span.text())));
    case Code::piece_drop:
      return report(
          fmt::format("'{}' drops a piece, which needs a tag such as [Variant \"Crazyhouse\"]", excerpt(span.text())));
    case Code::double_forfeit: return report("'0-0' is read as a loss for both players, which PGN has no result for");
    case Code::evaluation_sign: return report_evaluation(text, span, reporter);
    case Code::check_spelling:
    case Code::annotation_spelling: return report_suffix(text, token, reporter);
    case Code::en_passant_suffix:
      return report_removal(text, token, "a capture en passant is not marked in PGN", reporter);
    case Code::stray_punctuation:
      return report_removal(text, token, fmt::format("stray '{}' between moves", excerpt(span.text())), reporter);
    case Code::result_spelling:
      return report(fmt::format("the result '{}' is written {}", excerpt(span.text()), outcome_text(token.outcome)))
          .fix(span, std::string(outcome_text(token.outcome)), Certainty::certain);
    case Code::odd_space:
      return report(fmt::format("U+{:04X} is not an ordinary space",
                                static_cast<unsigned>(text.character(span.begin).code)))
          .fix(span, " ", Certainty::certain);
    case Code::bare_command:
      return report("a command belongs inside a comment")
          .fix(Span::at(span.begin), "{", Certainty::certain)
          .fix(Span::at(span.end), "}", Certainty::certain);
    default:
      return report(fmt::format("'{}' is not standard: {}", excerpt(span.text()), move_complaint(token.flaw)))
          .fix(span, spell(token.move, *scanner.reading().language), Certainty::certain);
  }
}

}  // namespace pgncheck
