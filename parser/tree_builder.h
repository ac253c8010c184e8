#pragma once

#include <functional>

#include "parser/observer.h"
#include "parser/tree.h"

namespace pgncheck {

// The observer that makes each game's tree. Its memory serves one game after another.
class TreeBuilder final : public Observer {
 public:
  using Receiver = std::function<void(const Tree&)>;

  // Unless it `splits_comments` into mentions, commands and inner brackets, a comment's text is one leaf, which is
  // much quicker.
  explicit TreeBuilder(Receiver receiver = {}, bool splits_comments = false)
      : receiver_(std::move(receiver)), splits_comments_(splits_comments) {}

  // Of the last game, or of the current one as far as it has been read.
  const Tree& tree() const { return tree_; }
  bool splits_comments() const { return splits_comments_; }

  // These are inline, so that each call site keeps only the case of its own symbol.
  [[gnu::always_inline]] void enter(Symbol symbol, const Inherited& inherited, const Token& lookahead) override {
    switch (symbol) {
      case Symbol::game: return begin_game(lookahead.span.begin);
      case Symbol::turns: return begin_line(*inherited.ply, inherited.line->board);
      case Symbol::variation: return begin_variation(lookahead.span.begin, *inherited.ply);
      case Symbol::comment: return begin_comment(lookahead.span.begin);
      case Symbol::move:
        if (inherited.line != nullptr) move_ = {inherited.line, *inherited.ply};
        return;
      default: return;
    }
  }

  [[gnu::always_inline]] void exit(Symbol symbol, const Synthesized& synthesized) override {
    switch (symbol) {
      case Symbol::game: return end_game(std::get<Game>(synthesized));
      case Symbol::tag: return add_tag(std::get<Tag>(synthesized));
      case Symbol::variation: return end_variation();
      case Symbol::comment: return end_comment();
      case Symbol::move:
        if (move_.line != nullptr && move_.line->board != nullptr) end_replayed_move();
        move_.line = nullptr;
        return;
      default: return;
    }
  }

  void token(const Token& token) override;
  void skip(Span text) override;
  // With its braces. It has no others, and the parser does not enter it.
  void add_plain_comment(Span comment);
  void condition(const ConditionOutcome& outcome) override {
    if (outcome.condition == Condition::brackets_balance) bracket_matches_ = outcome.holds;
  }

 private:
  struct OpenLine {
    std::uint32_t node;
    std::uint32_t position = TreeNode::no_position;
  };

  struct OpenMove {
    const Line* line = nullptr;
    Ply ply;
    std::uint32_t node = 0;
  };

  TreeNode& add(NodeKind kind, Span span);
  TreeNode& add_move(NodeKind kind, Span span);
  void add_tag(const Tag& tag);
  void add_closer(Span span);
  void add_prose_before(const char* end);
  void comment_token(const Token& token);
  std::uint32_t add_position(const Board& board);
  void close(std::uint32_t node);

  void begin_game(const char* at);
  void end_game(const Game& game);
  void begin_line(Ply first, const Board* board);
  void begin_variation(const char* at, Ply first);
  void end_variation();
  void begin_comment(const char* at);
  void end_comment();
  void end_replayed_move();

  Receiver receiver_;
  bool splits_comments_;
  Tree tree_;
  std::vector<OpenLine> lines_;
  OpenMove move_;
  std::uint32_t comment_ = 0;  // the node of the outermost one
  std::uint32_t comment_depth_ = 0;
  const char* comment_end_ = nullptr;  // as far as it is known
  bool bracket_matches_ = false;
};

}  // namespace pgncheck
