#include <fmt/format.h>

#include <utility>

#include "diagnostics/catalogue.h"
#include "parser/checks/export_format.h"

namespace pgncheck {
namespace {

// Goes over the tokens of a game once more, so that the grammar's functions need not know the export format.
class ExportReader {
 public:
  explicit ExportReader(Context& context) : context_(context), ahead_(context.scanner) {}

  void read(Span movetext) {
    context_.brackets.look_from(movetext.begin);
    for (ahead_.next_from(movetext.begin); token().span.begin < movetext.end;) ahead_.next_from(step());
  }

 private:
  const Token& token() const { return ahead_.token(); }
  Diagnostic& report(Code code, std::string message) {
    return context_.reporter.report(code, token().span, std::move(message));
  }

  // Once for a game: its numbers are written by one habit.
  void report_numbers(std::string message) {
    if (!std::exchange(reported_numbers_, true)) report(Code::export_numbers, std::move(message));
  }

  const char* step() {
    const char* const at = token().span.begin;
    switch (token().kind) {
      case TokenKind::number: number(); break;
      case TokenKind::move: move(); break;
      case TokenKind::annotation: annotation(); break;
      case TokenKind::nag: black_number_is_optional_ = true; break;
      case TokenKind::result: result(); break;
      case TokenKind::open_brace: return comment();
      case TokenKind::semicolon: interrupt(); return context_.text.line_end(at);
      case TokenKind::open_paren:
        if (context_.is_simple || !context_.brackets.parenthesis(at).is_variation) return comment();
        interrupt();
        break;
      case TokenKind::close_paren: interrupt(); break;
      default: break;
    }
    return std::max(token().span.end, at + 1);
  }

  void interrupt() { moves_without_number_ = 0; }

  void number() {
    const Ply ply = token().ply;
    if (token().text() != ply.text() || !is_blank(*token().span.end)) {
      report_numbers(fmt::format("the export format writes this number as '{} '", ply.text()));
    } else if (!ply.is_white() && moves_without_number_ > 0 && !black_number_is_optional_) {
      report_numbers("the export format gives Black's move no number straight after White's");
    }
    moves_without_number_ = ply.is_white() ? 2 : 1;
  }

  void move() {
    if (moves_without_number_ == 0) report_numbers("the export format gives this move a number");
    moves_without_number_ = std::max(moves_without_number_ - 1, 0);
    black_number_is_optional_ = false;
    const MoveSpelling& move = token().move;
    if (token().flaw != Code::none || move.kind == MoveKind::drop) return;
    const std::string standard = spell(move);
    const bool is_pawn =
        move.kind == MoveKind::normal && (move.head.piece == Piece::none || move.head.piece == Piece::pawn);
    const bool has_file = move.head.from_file != no_coordinate;
    if (move.kind == MoveKind::null) {
      report(Code::export_spelling, "the standard has no null move");
    } else if (standard != token().text()) {
      Diagnostic& made = report(Code::export_spelling,
                                fmt::format("the export format writes '{}' as {}", excerpt(token().text()), standard));
      // Translating some moves and not the comments would leave a game in two languages.
      made.fix(
          token().span, standard,
          ahead_.reading().language == &english && !context_.game.is_replayed ? Certainty::certain : Certainty::likely);
    } else if (is_pawn && (has_file != move.head.captures || move.head.from_rank != no_coordinate)) {
      report(Code::export_spelling,
             "a pawn's move names the file that it leaves when it captures, and nothing else before its square");
    }
  }

  void annotation() {
    black_number_is_optional_ = true;
    const std::string_view nag = nag_of_annotation(token().text());
    if (nag.empty()) return;
    const bool is_apart = is_blank(token().span.begin[-1]);
    report(Code::export_spelling, fmt::format("the export format writes '{}' as {}", token().text(), nag))
        .fix(token().span,
             fmt::format("{}{}{}", is_apart ? "" : " ", nag, is_alphanumeric(*token().span.end) ? " " : ""),
             Certainty::certain);
  }

  void result() {
    const std::string standard(outcome_text(token().outcome));
    if (token().flaw != Code::none || token().text() == standard) return;
    report(Code::export_spelling, fmt::format("the export format writes this result as {}", standard))
        .fix(token().span, standard, Certainty::certain);
  }

  const char* comment() {
    interrupt();
    const char* const open = token().span.begin;
    const CommentExtent extent = context_.brackets.comment(open);
    if (extent.ending != CommentExtent::Ending::closed) return extent.end();
    if (*open == '(') {
      report(Code::prose_in_parentheses, "the standard allows only variations in parentheses");
    } else if (const char* const inner = std::find(open + 1, extent.limit, '{'); inner != extent.limit) {
      context_.reporter.report(Code::nested_braces, {inner, inner + 1}, "comments do not nest in the standard");
    }
    return extent.end();
  }

  Context& context_;
  Scanner ahead_;
  int moves_without_number_ = 0;  // that may still follow
  bool black_number_is_optional_ = false;
  bool reported_numbers_ = false;
};

void check_line_lengths(Context& context, Span movetext) {
  constexpr int longest = 79;
  int characters = 0;
  for (const char* at = movetext.begin; at < movetext.end; at += context.text.character(at).size) {
    characters = is_line_break(*at) ? 0 : characters + 1;
    if (characters != longest + 1) continue;
    const char* const end = std::find_if(at, movetext.end, is_line_break);
    context.reporter.report(Code::long_line, {at, end}, "the export format keeps lines of moves under 80 characters");
  }
}

}  // namespace

std::string_view nag_of_annotation(std::string_view annotation) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> nags = {
      {{"!", "$1"}, {"?", "$2"}, {"!!", "$3"}, {"??", "$4"}, {"!?", "$5"}, {"?!", "$6"}}};
  const auto* const found =
      std::find_if(nags.begin(), nags.end(), [&](const auto& each) { return each.first == annotation; });
  return found == nags.end() ? std::string_view() : found->second;
}

void check_export_movetext(Context& context, const Game& game) {
  const Span movetext{context.game.movetext, game.span.end};
  check_line_lengths(context, movetext);
  // After an error the tokens are not what they seem.
  const auto is_error = [](const Diagnostic& each) { return entry(each.code).nature == Nature::error; };
  const std::vector<Diagnostic>& reported = context.reporter.list();
  if (std::none_of(reported.begin() + game.diagnostics.begin, reported.end(), is_error))
    ExportReader(context).read(movetext);
}

}  // namespace pgncheck
