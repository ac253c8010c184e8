// The pass over a game's tokens that makes its BracketTable.

#include "lexer/tags/tag_lines.h"
#include "parser/lookahead/brackets.h"

namespace pgncheck {
namespace {

// No comment that lost its "{" is taken to be longer. The bound keeps a part with many games linear.
constexpr std::ptrdiff_t longest_unopened_comment = 64 * 1024;

// Recovery never reaches back over a result that an empty line or a first move follows. This is the place after the
// last such result in `within`.
const char* after_last_game(const Text& text, Span within) {
  for (const char* at = within.end; at > within.begin; --at) {
    if (is_blank(at[-1]) && !is_blank(*at) && ends_with_result({within.begin, at}) &&
        (text.has(at, "1.") || text.line_breaks_before(at) > 1))
      return at;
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
  constexpr TokenSet passed = {TokenKind::move, TokenKind::check, TokenKind::annotation, TokenKind::nag,
                               TokenKind::open_paren};
  Scanner ahead(text, {});
  for (int count = 0; count < 4; ++count, at = ahead.token().span.end) {
    ahead.next_from(skip_plain_comments(text, at));
    if (ahead.token().is(TokenKind::number)) return ahead.token().ply.number();
    if (!ahead.token().is(passed)) break;
  }
  return std::nullopt;
}

}  // namespace

class BracketPass {
 public:
  // Two slips that only the balance of the whole game's parentheses can show.
  struct Slips {
    bool paren_closes_comment = false;
    bool semicolon_is_text = false;
  };

  BracketPass(const Brackets& brackets, Slips slips)
      : assumed(slips), brackets_(brackets), ahead_(brackets.scanner_), text_(ahead_.text()) {
    table.paren_closes_comment = slips.paren_closes_comment;
    ahead_.put(TokenKind::end, Span::at(brackets.origin_));
    for (const char* at = brackets.origin_; at != nullptr;) {
      const Token previous = token();
      watch_for_stray_brace(at);
      ahead_.next_from(at);
      const bool follows_result = previous.is(TokenKind::result) && !token().is(TokenKind::result);
      table.end = follows_result ? previous.span.begin : token().span.begin;
      at = step();
      assert(at == nullptr || at > token().span.begin);
    }
    finish();
  }

  BracketTable table;
  Slips assumed;
  Slips possible;
  std::size_t unpaired = 0;  // parentheses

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

  // Where to go on after the token; null at the end of the game.
  const char* step() {
    switch (token().kind) {
      case TokenKind::end: return nullptr;
      case TokenKind::open_tag: return ends_at_tag() ? nullptr : prose(token().span.begin + 1);
      case TokenKind::result: return result();
      case TokenKind::open_brace: return brace_comment();
      case TokenKind::close_brace: return unopened_comment(token().span.begin, false);
      case TokenKind::semicolon:
      case TokenKind::escape_line: return line_comment();
      case TokenKind::open_paren: open(); break;
      case TokenKind::close_paren: close(token().span.begin); break;
      case TokenKind::number: return number();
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

  void finish() {
    unpaired = open_.size() + table.stray_parens.size();
    for (; !open_.empty(); close(nullptr)) table.left_open.push_back(table.parentheses[open_.back().index].open);
    std::sort(table.left_open.begin(), table.left_open.end());
    if (!table.stray_braces.empty() && table.stray_braces.back().floor > token().span.begin)
      table.stray_braces.pop_back();  // a later game's
  }

  // What a word means depends on whether a stray "}" follows it. So this runs ahead of the tokens, from brace to
  // brace, and waits for them at a stray one, at an unclosed one and at the next tags.
  void watch_for_stray_brace(const char* from) {
    if (from > watched_) {
      watched_ = from;
      is_waiting_ = false;
    }
    const char* const horizon = from + std::min(longest_unopened_comment, text_.end() - from);
    while (!is_waiting_ && watched_ < horizon) {
      const char* const at = watched_ = text_.next(Mark::comment_stop, watched_, horizon);
      if (at == horizon) break;
      const char* const close = *at == '{' ? brackets_.tools_.partners.of(at) : at;
      const bool is_stray = *at == '}' && !is_in_line_comment(text_, at);
      if (is_stray)
        table.stray_braces.push_back(
            {after_last_game(text_, {from, at}), at, last_comment_, number_after(text_, at + 1)});
      if (*at == '{') last_comment_ = at;
      is_waiting_ = is_stray || close == nullptr || starts_tag_line(text_, at);
      if (!is_waiting_) watched_ = close + 1;
    }
  }

  // The stray "}" that ends a comment which starts with the token.
  const char* lost_comment_end() const {
    const StrayBrace* const stray = table.stray_brace(token().span.begin);
    return stray != nullptr && stray->may_start_at(token(), last_number_) ? stray->close : nullptr;
  }

  // Where the parenthesis would close if only parentheses counted.
  const char* plain_partner(Open& open) {
    if (!open.plain_partner) open.plain_partner = brackets_.tools_.partners.of(table.parentheses[open.index].open);
    return *open.plain_partner;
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
        {.index = table.parentheses.size(), .in_prose = is_simple || (!open_.empty() && open_.back().in_prose)});
    table.parentheses.push_back({.open = token().span.begin});
  }

  void close(const char* at) {
    if (open_.empty()) return table.stray_parens.push_back(at);
    const Open& last = open_.back();
    const bool is_prose = last.has_prose || (last.has_result && at != nullptr) ||
                          ((last.has_signs || last.has_mistyped_move) && !last.has_moves);
    table.parentheses[last.index].close = at;
    table.parentheses[last.index].is_variation = last.opens_with_number || !is_prose;
    open_.pop_back();
  }

  const char* number() {
    const char* const end = token().span.end;
    const bool ends_in_dot_paren =
        open_.empty() && *end == ')' &&
        (!table.dot_parens.empty() ||
         (last_number_ == 0 && read_move(text_, text_.skip_blanks(end + 1), ahead_.reading())));
    if (ends_in_dot_paren) table.dot_parens.push_back(end);
    last_number_ = token().ply.number();
    // In "(2 pawns up)" the number is no move's.
    if (!open_.empty() && open_.back().is_empty) {
      open_.back().opens_with_number = token().dots > 0 || read_move(text_, text_.skip_blanks(end), ahead_.reading());
    }
    mark(&Open::has_moves);
    return ends_in_dot_paren ? end + 1 : end;
  }

  bool ends_at_tag() { return open_.empty() || plain_partner(open_.back()) < token().span.begin; }

  const char* result() {
    if (lost_comment_end() != nullptr && !game_may_start(text_, token().span.end)) return junk();
    if (open_.empty()) return nullptr;
    if (game_may_start(text_, token().span.end) && plain_partner(open_.back()) < token().span.end) return nullptr;
    mark(&Open::has_result);
    return token().span.end;
  }

  const char* brace_comment() {
    const CommentEnd end = brackets_.brace_comment(token().span.begin);
    possible.paren_closes_comment |= end.paren != nullptr;
    if (end.paren != nullptr && assumed.paren_closes_comment) return end.paren + 1;
    if (end.kind == CommentEnd::Kind::never) table.left_open.push_back(token().span.begin);
    return end.end();
  }

  const char* line_comment() {
    const char* const at = token().span.begin;
    if (open_.empty()) return text_.line_end(at);
    if (open_.back().in_prose) return prose(at + 1);
    if (at > hidden_) hidden_ = text_.find(at, [](char byte) { return byte == ')' || is_line_break(byte); });
    possible.semicolon_is_text |= *hidden_ == ')';
    if (*hidden_ != ')' || !assumed.semicolon_is_text) return text_.line_end(at);
    table.text_semicolons.push_back(at);
    return prose(at + 1);
  }

  const char* junk() {
    const bool may_open_comment = open_.empty() || !open_.back().has_prose || !open_.back().in_prose;
    if (const char* const brace = may_open_comment ? lost_comment_end() : nullptr) return unopened_comment(brace, true);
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
  const char* unopened_comment(const char* brace, bool after_text) {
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

  const Brackets& brackets_;
  Scanner ahead_;
  const Text& text_;
  std::vector<Open> open_;
  std::uint32_t last_number_ = 0;
  const char* hidden_ = nullptr;  // the ")" or line end after the last ";"
  const char* watched_ = nullptr;
  const char* last_comment_ = nullptr;
  bool is_waiting_ = false;
};

// A game whose parentheses do not pair up is read again for each slip that it may hold.
const BracketTable& Brackets::make_table() const {
  using Slips = BracketPass::Slips;
  std::optional<BracketPass> best(std::in_place, *this, Slips{});
  for (bool Slips::*const slip : {&Slips::paren_closes_comment, &Slips::semicolon_is_text}) {
    if (best->unpaired == 0 || !(best->possible.*slip)) continue;
    Slips slips = best->assumed;
    slips.*slip = true;
    if (BracketPass other(*this, slips); other.unpaired < best->unpaired) best.emplace(std::move(other));
  }
  return table_.emplace(std::move(best->table));
}

}  // namespace pgncheck
