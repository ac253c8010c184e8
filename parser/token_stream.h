#pragma once

#include "parser/checks/spelling.h"
#include "parser/context.h"
#include "parser/tree_builder.h"

namespace pgncheck {

// Those that watch a parse. Either may be missing.
struct Observers {
  TreeBuilder* tree = nullptr;
  Observer* other = nullptr;
};

// One token of lookahead, and the hook through which an observer sees the parser. Without `Observed` the hook
// compiles to nothing.
template <bool Observed>
class TokenStream {
 public:
  TokenStream(const Text& text, const ParseOptions& options, Batch& batch, Matchers& matchers, Observers observers)
      : context_(text, options, batch, matchers),
        observers_(observers),
        reads_prose_(observers.other != nullptr || (observers.tree != nullptr && observers.tree->splits_comments())) {
    if (observers.tree != nullptr) context_.tree = &observers.tree->tree();
  }

  Context& context() { return context_; }

  const Token& token() const { return context_.scanner.token(); }
  bool at(TokenKind kind) const { return token().is(kind); }
  bool at(TokenSet kinds) const { return token().is(kinds); }

  // Each takes the lookahead, and scans the next token as the kind of text that it names.
  [[gnu::always_inline]] void advance() { take().next(); }
  [[gnu::always_inline]] void advance(const Line& /*line*/) { advance(); }
  [[gnu::always_inline]] void advance(const CommentScope& scope) {
    take().next_in_comment(scope.text, Observed && reads_prose_);
  }
  [[gnu::always_inline]] void advance_after_tag() { take().next_after_tag(); }
  [[gnu::always_inline]] void advance_to_tag_name() { take().next_tag_name(); }
  [[gnu::always_inline]] void advance_to_tag_value() { take().next_tag_value(); }
  [[gnu::always_inline]] void advance_to_tag_close() { take().next_tag_close(); }

  // Most comments hold no capture and no bracket. Nothing in them can be wrong and their attributes are empty, so
  // unless someone reads prose, they are passed in one step.
  [[gnu::always_inline]] bool pass_plain_comment(const Line& line) {
    if ((Observed && reads_prose_) || !at(TokenKind::open_brace) || line.place.depth >= context_.plain_comment_depth)
      return false;
    [[maybe_unused]] const char* const open = token().span.begin;
    if (!context_.scanner.next_after_plain_comment()) return false;
    if constexpr (Observed)
      observers_.tree->add_plain_comment({open, context_.text.next(Mark::comment_stop, open + 1) + 1});
    return true;
  }

  // Passes over the text from the lookahead up to `end`.
  void skip_to(const char* end) {
    notify([&](auto& observer) { observer.skip({token().span.begin, end}); });
    context_.scanner.next_from(end);
  }

  [[gnu::always_inline]] void enter(Symbol symbol, const Inherited& inherited = {}) {
    notify([&](auto& observer) __attribute__((always_inline)) { observer.enter(symbol, inherited, token()); });
  }
  [[gnu::always_inline]] void enter(Symbol symbol, std::optional<Ply> ply, const Line& line) {
    enter(symbol, {.ply = ply, .line = &line});
  }
  void enter(Symbol symbol, std::optional<Ply> ply, const CommentScope& scope) {
    enter(symbol, {.ply = ply, .scope = &scope});
  }

  template <class Attributes>
  [[gnu::always_inline]] Attributes leave(Attributes synthesized) {
    if constexpr (Observed) {
      const Synthesized any = synthesized;
      notify([&](auto& observer)
                 __attribute__((always_inline)) { observer.exit(static_cast<Symbol>(any.index()), any); });
    }
    return synthesized;
  }

  [[gnu::always_inline]] bool holds([[maybe_unused]] Condition condition, bool outcome,
                                    [[maybe_unused]] std::optional<Ply> expected = {}) {
    if constexpr (Observed) {
      const std::optional<Ply> found = expected && at(TokenKind::number) ? std::optional(token().ply) : std::nullopt;
      notify([&](auto& observer) { observer.condition({condition, outcome, token().span, expected, found}); });
    }
    return outcome;
  }

  // Diagnostics reach the observer just before the next event.
  void announce_diagnostics() {
    if constexpr (Observed) {
      if (observers_.other == nullptr) return;
      const std::vector<Diagnostic>& all = context_.batch.diagnostics;
      announced_ = std::min(announced_, all.size());
      while (announced_ < all.size()) observers_.other->diagnostic(all[announced_++]);
    }
  }

 private:
  [[gnu::always_inline]] Scanner& take() {
    notify([&](auto& observer) { observer.token(token()); });
    if (token().flaw != Code::none) [[unlikely]]
      check_spelling(context_);
    return context_.scanner;
  }

  // The tree's builder is called by its own type, so that the events which it ignores cost nothing.
  template <class Event>
  [[gnu::always_inline]] void notify([[maybe_unused]] Event event) {
    if constexpr (Observed) {
      if (observers_.tree != nullptr) event(*observers_.tree);
      if (observers_.other == nullptr) return;
      announce_diagnostics();
      event(*observers_.other);
    }
  }

  Context context_;
  Observers observers_;
  bool reads_prose_;
  std::size_t announced_ = 0;
};

}  // namespace pgncheck
