#pragma once

#include <cassert>
#include <type_traits>

#include "parser/board.h"
#include "parser/checks/spelling.h"
#include "parser/context.h"
#include "parser/tree_builder.h"

namespace pgncheck {

// Every round of a loop must take some text.
class ProgressCheck {
 public:
  void check([[maybe_unused]] const Token& lookahead) {
    assert(lookahead.span.begin > last_ && "the parser is stuck");
    last_ = lookahead.span.begin;
  }

 private:
  const char* last_ = nullptr;
};

// What the parser needs to know of a decision once it is applied.
struct Recovered {
  Action action;
  NoteKind note;
  Ply ply;
};

// How the grammar's functions take tokens and call on recovery, and the hook through which an observer sees them.
// Without `Observed` the hook compiles to nothing.
template <bool Observed>
class TokenStream : public Context {
 public:
  using Context::Context;

  // Each takes the lookahead, and scans the next token as the kind of text that it names. `move` is the one that a
  // sign belongs to.
  [[gnu::always_inline]] void advance() { take().next_inline(); }
  [[gnu::always_inline]] void advance(const Line& line, PackedSpelling move = {}) { take(&line, move).next_inline(); }
  void advance(const Line& line, Gap gap) {
    scanner.attach_to(gap.anchor);
    advance(line);
  }
  [[gnu::always_inline]] void advance(const CommentScope& scope, PackedSpelling /*move*/ = {}) {
    take().next_in_comment(scope.text, reads_prose);
  }
  [[gnu::always_inline]] void advance_after_tag() { take().next_after_tag(); }
  [[gnu::always_inline]] void advance_to_tag_name() { take().next_tag_name(); }
  [[gnu::always_inline]] void advance_to_tag_value() { take().next_tag_value(); }
  [[gnu::always_inline]] void advance_to_tag_close() { take().next_tag_close(); }

  // Asks a function of recovery/ what to do, and does it. It is out of line so that no Decision lies on the stack of
  // the functions that recurse.
  template <class Where, class... More>
  [[gnu::noinline, gnu::cold]] Recovered recover(
      std::type_identity_t<Decision (*)(const Context&, const Where&, More...)> decide, Where& where, More... more) {
    Decision decision = decide(*this, where, more...);
    if constexpr (std::is_same_v<Where, Line>) {
      apply(decision, &where);
    } else {
      apply(decision, nullptr);
    }
    return {decision.action, decision.note, decision.ply};
  }

  // The Captures of one move. Without lists there is no branch on whether it captures, which cannot be predicted.
  template <class Number, class Where>
  [[gnu::always_inline]] Captures captures(bool is_capture, WrittenMove move, char check_sign, Number ply,
                                           const Where& where) {
    if (lists_moves && (keeps_main_line || is_capture)) [[unlikely]]
      list(is_capture, move.span.begin, move.span.end, move.spelling, check_sign, ply, where);
    return {is_capture ? 1U : 0U};
  }

  // The tree's builder is called by its own type, so that the events which it ignores cost nothing.
  [[gnu::always_inline]] void enter(Symbol symbol) {
    if (has_tree() && symbol == Symbol::game) observers.tree->begin_game(token().span.begin);
    if (is_watched()) announce(symbol, {});
  }
  [[gnu::always_inline]] void enter(Symbol symbol, Ply ply, const Line& line) {
    if (has_tree()) observers.tree->enter(symbol, ply, line, token().span.begin);
    if (is_watched()) announce(symbol, {.ply = ply, .line = &line});
  }
  void enter(Symbol symbol, std::optional<Ply> ply, const CommentScope& scope) {
    if (has_tree() && symbol == Symbol::comment) observers.tree->begin_comment(token().span.begin);
    if (has_tree() && symbol == Symbol::move) observers.tree->begin_mentioned_move(ply);
    if (is_watched()) announce(symbol, {.ply = ply, .scope = &scope});
  }

  template <class Attributes>
  [[gnu::always_inline]] Attributes leave(Attributes synthesized) {
    if (has_tree()) observers.tree->leave(synthesized);
    if (is_watched()) announce(synthesized);
    return synthesized;
  }

  [[gnu::always_inline]] bool holds(Condition condition, bool outcome, std::optional<Ply> expected = {}) {
    if (has_tree() && condition == Condition::brackets_balance) observers.tree->judge_closer(outcome);
    if (is_watched()) announce(condition, outcome, expected);
    return outcome;
  }

  // Otherwise the scanner passes over words that can hold no capture, and the fast path over whole comments.
  const bool reads_prose = !options.fast_path || is_watched() || (has_tree() && observers.tree->splits_comments());

 private:
  [[gnu::always_inline]] Scanner& take(const Line* line = nullptr, PackedSpelling move = {}) {
    if (has_tree()) observers.tree->token(token());
    if (is_watched()) observers.other->token(token());
    if (token().flaw != Code::none) [[unlikely]]
      check_spelling(*this, line, move);
    return scanner;
  }

  template <class Number, class Where>
  [[gnu::noinline]] void list(bool is_capture, const char* begin, const char* end, PackedSpelling spelling,
                              char check_sign, Number ply, const Where& where) {
    if constexpr (std::is_same_v<Where, Line>) {
      if (keeps_main_line && !where.is_variation()) {
        ListedMove& move = batch.main_lines.emplace_back();
        const bool is_respelled = spelling.kind() == MoveKind::unread && where.board != nullptr;
        move.spelling = is_respelled ? where.board->last_spelling() : spelling;
        move.side = ply.side();
      }
    }
    if (!options.keep_lists || !is_capture) return;
    Capture& made = batch.captures.emplace_back();
    made.move = {begin, end};
    made.check_sign = check_sign;
    made.may_have_blanks = spelling.kind() == MoveKind::unread;
    made.ply = ply;
    made.place = where.place;
    if constexpr (!std::is_same_v<Where, Line>) {
      // A comment's numbers are too loose to say whose pawn it is.
      read_facts(made.facts, text, end, spelling, std::nullopt);
    } else if (const Board* const board = where.board; board == nullptr || board->is_in_doubt()) {
      read_facts(made.facts, text, end, spelling, ply.side());
    } else {
      made.facts = board->last_capture();
    }
  }

  [[gnu::noinline]] void announce(Condition condition, bool outcome, std::optional<Ply> expected) {
    const bool is_found = expected && at(TokenKind::number);
    observers.other->condition({condition, outcome, token().span, expected,
                                is_found ? std::optional(token().ply_for(*expected)) : std::nullopt});
  }

  [[gnu::noinline]] void announce(Symbol symbol, Inherited inherited) {
    observers.other->enter(symbol, inherited, token());
  }

  template <class Attributes>
  [[gnu::noinline]] void announce(Attributes attributes) {
    const Synthesized synthesized(attributes);
    observers.other->exit(static_cast<Symbol>(synthesized.index()), synthesized);
  }

  [[gnu::always_inline]] bool has_tree() const { return Observed && observers.tree != nullptr; }
  [[gnu::always_inline]] bool is_watched() const { return Observed && observers.other != nullptr; }
};

}  // namespace pgncheck
