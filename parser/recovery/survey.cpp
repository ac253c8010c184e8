#include "parser/recovery/survey.h"

#include "lexer/tag_lines.h"
#include "parser/recovery/open_comment.h"

namespace pgncheck {
namespace {

class Surveyor {
 public:
  Surveyor(const Scanner& scanner, Matchers& matchers, SurveyChoices choices)
      : ahead_(scanner), text_(scanner.text()), matchers_(matchers), survey_{.choices = choices} {}

  Survey run(const char* at) && {
    const char* last_result = nullptr;
    for (; at != nullptr; at = step()) {
      if (token().is(TokenKind::result)) last_result = token().span.begin;
      const bool follows_result = token().is(TokenKind::result);
      ahead_.next_from(at);
      text_.reached(token().span.end);
      survey_.end = follows_result && !token().is(TokenKind::result) ? last_result : token().span.begin;
    }
    survey_.unclosed = open_.size();
    while (!open_.empty()) close(nullptr);
    return std::move(survey_);
  }

 private:
  struct Open {
    std::size_t index;
    bool in_prose;  // it, or one around it, is known to be a comment
    bool is_empty = true;
    bool opens_with_number = false;
    bool has_prose = false;
    bool has_moves = false;
    bool has_mistyped_move = false;
    bool has_signs = false;
    bool has_result = false;
    std::optional<const char*> plain_partner;
  };

  const Token& token() const { return ahead_.token(); }

  // Where the parenthesis would close if only parentheses counted.
  const char* plain_partner(Open& open) {
    if (!open.plain_partner) open.plain_partner = matchers_.parentheses.partner(survey_.parentheses[open.index].open);
    return *open.plain_partner;
  }

  // Where to go on after the token; null at the end of the game.
  const char* step() {
    switch (token().kind) {
      case TokenKind::end: return nullptr;
      case TokenKind::open_tag: return ends_at_tag() ? nullptr : prose(token().span.begin + 1);
      case TokenKind::result: return result();
      case TokenKind::open_brace: return brace_comment();
      case TokenKind::close_brace: return stray_brace(token().span.begin, false);
      case TokenKind::semicolon:
      case TokenKind::escape_line: return line_comment();
      case TokenKind::open_paren: open(); break;
      case TokenKind::close_paren: close(token().span.begin); break;
      case TokenKind::number: number(); break;
      case TokenKind::move:
        // "(B2)" is more often a label than a move.
        if (token().flaw == Code::letter_case) return prose(token().span.end);
        mark(&Open::has_moves);
        break;
      case TokenKind::word: return junk();
      case TokenKind::punctuation: return token().flaw == Code::odd_space ? token().span.end : junk();
      case TokenKind::command: break;
      default:
        if (*token().span.begin != '$') mark(&Open::has_signs);
    }
    return token().span.end;
  }

  void mark(bool Open::*what) {
    if (open_.empty()) return;
    open_.back().*what = true;
    open_.back().is_empty = false;
  }

  const char* prose(const char* end) {
    mark(&Open::has_prose);
    if (!open_.empty() && !open_.back().opens_with_number) open_.back().in_prose = true;
    return end;
  }

  void open() {
    const bool is_simple = ahead_.reading().dialect == Dialect::simple;
    open_.push_back(
        {.index = survey_.parentheses.size(), .in_prose = is_simple || (!open_.empty() && open_.back().in_prose)});
    survey_.parentheses.push_back({.open = token().span.begin});
  }

  void close(const char* at) {
    if (open_.empty()) return survey_.stray_closes.push_back(at);
    const Open& last = open_.back();
    const bool is_prose = last.has_prose || (last.has_result && at != nullptr) ||
                          ((last.has_signs || last.has_mistyped_move) && !last.has_moves);
    survey_.parentheses[last.index].close = at;
    survey_.parentheses[last.index].is_variation = last.opens_with_number || !is_prose;
    open_.pop_back();
  }

  void number() {
    last_number_ = token().ply.number();
    // In "(2 pawns up)" the number is no move's.
    if (!open_.empty() && open_.back().is_empty) {
      open_.back().opens_with_number =
          token().dots > 0 || read_move(text_, text_.skip_blanks(token().span.end), ahead_.reading());
    }
    mark(&Open::has_moves);
  }

  bool ends_at_tag() {
    const char* const at = token().span.begin;
    if (open_.empty() || plain_partner(open_.back()) < at) return true;
    if (at < tags_end_ || !text_.is_first_on_line(at)) return false;
    const TagRun run = read_tag_run(text_, at);
    tags_end_ = run.end;
    return run.opens_game;
  }

  const char* result() {
    const std::optional<StrayBrace> stray = matchers_.stray_brace(token().span.end);
    if (stray && !game_may_start(text_, token().span.end) && stray->may_start_at(token(), last_number_)) return junk();
    if (open_.empty()) return nullptr;
    if (game_may_start(text_, token().span.end) && plain_partner(open_.back()) < token().span.end) return nullptr;
    mark(&Open::has_result);
    return token().span.end;
  }

  const char* brace_comment() {
    const char* const open = token().span.begin;
    if (const char* const close = matchers_.braces.partner(open)) return close + 1;
    if (const char* const close = first_close_after_inner_brace(ahead_, open)) {
      survey_.met_inner_brace = true;
      if (survey_.choices.inner_braces_are_text) return close + 1;
    }
    const OpenComment comment = read_open_comment(ahead_, matchers_, open);
    survey_.met_doubtful_paren |= comment.paren != nullptr;
    return comment.paren != nullptr && survey_.choices.paren_closes_comment ? comment.paren + 1 : comment.moves_resume;
  }

  const char* line_comment() {
    const char* const at = token().span.begin;
    if (!open_.empty() && open_.back().in_prose) return prose(at + 1);
    if (!open_.empty() && matchers_.hides_paren(at)) {
      survey_.met_doubtful_semicolon = true;
      if (survey_.choices.semicolon_is_text) return prose(at + 1);
    }
    return text_.line_end(at);
  }

  const char* junk() {
    const bool may_open_comment = open_.empty() || !open_.back().has_prose || !open_.back().in_prose;
    const std::optional<StrayBrace> stray = may_open_comment ? matchers_.stray_brace(token().span.begin) : std::nullopt;
    if (stray && stray->may_start_at(token(), last_number_)) return stray_brace(stray->close, true);
    if (!is_first_mistyped_move()) return prose(token().span.end);
    mark(&Open::has_mistyped_move);
    return token().span.end;
  }

  // One such word among moves leaves them a variation.
  bool is_first_mistyped_move() const {
    const std::string_view word = token().text();
    return !open_.empty() && !open_.back().in_prose && !open_.back().has_mistyped_move && resembles_move(word) &&
           word.find_first_of("./,:") == std::string_view::npos &&
           (is_file(word[0]) || word[0] == 'O' || ahead_.reading().language->piece(word[0]) != Piece::none);
  }

  // Passes over a comment that lost its "{", unless its "}" rather stands for a ")".
  const char* stray_brace(const char* brace, bool after_text) {
    if (open_.empty() || (after_text && !open_.back().is_empty)) return brace + 1;
    const char* const partner = plain_partner(open_.back());
    if (partner != nullptr && partner < brace) {
      prose(nullptr);
      close(partner);
    } else if (plain_partner(open_.front()) == nullptr) {
      if (after_text) prose(nullptr);
      close(brace);
    }
    return brace + 1;
  }

  Scanner ahead_;
  const Text& text_;
  Matchers& matchers_;
  Survey survey_;
  std::vector<Open> open_;
  std::uint32_t last_number_ = 0;
  const char* tags_end_ = nullptr;
};

}  // namespace

const Parenthesis* Survey::find(const char* open) const {
  const auto found = std::partition_point(parentheses.begin(), parentheses.end(),
                                          [&](const Parenthesis& each) { return each.open < open; });
  return found != parentheses.end() && found->open == open ? &*found : nullptr;
}

Survey take_survey(const Scanner& scanner, Matchers& matchers, const char* from, SurveyChoices choices) {
  Scanner fresh = scanner;
  fresh.put(TokenKind::end, Span::at(from));
  return Surveyor(fresh, matchers, choices).run(from);
}

}  // namespace pgncheck
