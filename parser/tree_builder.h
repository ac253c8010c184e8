#pragma once

#include <functional>

#include "parser/observer.h"
#include "parser/tree.h"

namespace pgncheck {

// Watches the parser, and makes each game's tree. Its memory serves one game after another.
class TreeBuilder {
 public:
  using Receiver = std::function<void(const Tree&)>;

  // Unless it `splits_comments` into mentions, commands and inner brackets, a comment's text is one leaf, which is
  // much quicker.
  explicit TreeBuilder(Receiver receiver = {}, bool splits_comments = false)
      : receiver_(std::move(receiver)), splits_comments_(splits_comments) {}

  // Of the last game, or of the current one as far as it has been read.
  const Tree& tree() const { return tree_; }
  bool splits_comments() const { return splits_comments_; }
  bool has_receiver() const { return receiver_ != nullptr; }

  // The parser's events. These are inline, so that each call site keeps only the case of its own symbol.
  [[gnu::always_inline]] void enter(Symbol symbol, Ply ply, const Line& line, const char* at) {
    if (symbol == Symbol::turns) begin_line(ply, line.board);
    if (symbol == Symbol::variation) begin_variation(at, ply);
    if (symbol == Symbol::move) move_ = {&line, ply};
  }
  [[gnu::always_inline]] void leave(const Move& /*move*/) {
    if (move_.line != nullptr && move_.line->board != nullptr) end_replayed_move();
    move_.line = nullptr;
  }
  [[gnu::always_inline]] void leave(const auto& /*attributes*/) {}

  void begin_game(const char* at);
  void begin_comment(const char* at);
  void begin_mentioned_move(std::optional<Ply> ply) { mentioned_ply_ = ply; }
  void leave(const Game& game);
  void leave(const Tag& tag);
  void leave(const Variation& variation);
  void leave(const Comment& comment);
  void token(const Token& token);
  void skip(Span text);
  // With its braces. It has no others, and the parser does not enter it.
  void add_plain_comment(Span comment);
  // The board has read the current move otherwise than its text alone.
  void respell_move(const MoveSpelling& move, Code flaw) {
    tree_.nodes[move_.node].kind = NodeKind::move;
    tree_.nodes[move_.node].move = move;
    tree_.nodes[move_.node].flaw = flaw;
  }
  // Whether the closing bracket that comes next is of the right kind.
  void judge_closer(bool matches) { bracket_matches_ = matches; }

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
  void add_closer(Span span);
  void add_prose_before(const char* end);
  void comment_token(const Token& token);
  std::uint32_t add_position(const Board& board);
  void close(std::uint32_t node);

  void begin_line(Ply first, const Board* board);
  void begin_variation(const char* at, Ply first);
  void end_replayed_move();

  Receiver receiver_;
  bool splits_comments_;
  Tree tree_;
  std::vector<OpenLine> lines_;
  OpenMove move_;
  std::uint32_t comment_ = 0;  // the node of the outermost one
  std::uint32_t comment_depth_ = 0;
  const char* comment_end_ = nullptr;  // as far as it is known
  std::optional<Ply> mentioned_ply_;
  std::optional<std::uint8_t> mentioned_dots_;  // if the last token was a number
  bool bracket_matches_ = false;
};

}  // namespace pgncheck
