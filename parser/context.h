#pragma once

#include <functional>

#include "lexer/scanner.h"
#include "parser/batch.h"
#include "parser/decision.h"
#include "parser/lookahead/brackets.h"
#include "parser/options.h"
#include "parser/repairs/repair_finder.h"

namespace pgncheck {

// What the games of a text share.
struct Tools {
  BracketTools brackets;
  RepairFinder::TreeReader read_tree;
  // Of the first game in a text. There is none for a second look at a game whose end already stands.
  std::function<const char*(Span text)> find_end;
};

// Those that watch a parse. Either may be missing.
struct Observers {
  TreeBuilder* tree = nullptr;
  Observer* other = nullptr;
};

// Where the current game's parts start, and what its tags say. It is complete once Tags has returned.
struct Header {
  const char* begin = nullptr;
  const char* last_tag = nullptr;
  const char* movetext = nullptr;
  std::size_t first_tag = 0;  // in the batch
  const Tag* result = nullptr;
  const Language* language = &english;
  Span fen;  // empty if it has none
  bool fen_gives_side = false;
  bool fen_gives_ply = false;
  bool repeats_tags = false;
  bool is_replayed = false;
  std::optional<chess::Ending> ending;  // once the result has been held to the board
};

// Where the parser stands. Prediction and recovery get it as a constant; checks add to its faults.
struct Context {
  Context(const Text& input, const ParseOptions& chosen, Batch& output, Tools tools, Observers watching)
      : scanner(input, chosen.reading),
        text(input),
        options(chosen),
        batch(output),
        observers(watching),
        brackets(scanner, std::move(tools.brackets)),
        repair_finder(input, chosen.finds_repairs ? tools.read_tree : nullptr, chosen.weighs_guesses),
        read_tree(std::move(tools.read_tree)),
        faults(chosen.policy, watching.other),
        lists_moves(chosen.keep_lists || chosen.keep_main_line),
        keeps_main_line(chosen.keep_main_line),
        is_simple(chosen.is_simple()),
        find_end_(std::move(tools.find_end)) {}

  const Token& token() const { return scanner.token(); }
  bool at(TokenKind kind) const { return token().is(kind); }
  bool at(TokenSet kinds) const { return token().is(kinds); }
  bool breaks_off() const { return at({TokenKind::end, TokenKind::open_tag}); }
  // Where to report what is missing before the lookahead.
  Span after_previous() const { return Span::at(Text::trim_unseen(header.begin, token().span.begin)); }
  std::span<const Tag> tags() const { return std::span(batch.tags).subspan(header.first_tag); }

  // Reports the decision's fault, and does what it says. `line` is null inside a comment.
  void apply(Decision& decision, Line* line);
  void skip(Span passed);
  // Goes on with the first game of `rest`. The text then ends where that game does.
  void read_up_to_fence(Span rest);

  Scanner scanner;
  const Text& text;
  const ParseOptions& options;
  Batch& batch;
  Observers observers;
  Brackets brackets;
  RepairFinder repair_finder;
  RepairFinder::TreeReader read_tree;  // empty in a trial parse
  Faults faults;
  Header header;
  Enclosure decided_comment;  // of the last decision
  bool lists_moves;           // copies of options that are read for every move
  bool keeps_main_line;
  bool is_simple;

 private:
  std::function<const char*(Span text)> find_end_;
  std::optional<Text::Part> part_;
};

}  // namespace pgncheck
