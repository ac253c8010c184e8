#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "diagnostics/diagnostic.h"
#include "parser/attributes.h"

namespace pgncheck {

struct Decision;

// The non-terminals. Variation is not in the core language.
enum class Symbol : std::uint8_t {
  file,
  game,
  tags,
  tag,
  tag_value,
  turns,
  turn,
  reply,
  move,
  suffix,
  result,
  comment,
  body,
  mention,
  variation,
};

constexpr std::string_view symbol_name(Symbol symbol) {
  constexpr std::string_view names[] = {"File",   "Game",    "Tags",  "Tag",     "TagValue",
                                        "Turns",  "Turn",    "Reply", "Move",    "Suffix",
                                        "Result", "Comment", "Body",  "Mention", "Variation"};
  return names[static_cast<int>(symbol)];
}

// The parameters of a non-terminal's function. The pointers hold during the call to the observer.
struct Inherited {
  // Turns, Turn: the expected move. Reply: Black's move of its turn. Move: its own. Variation: the move that it
  // replaces. Comment, Body, Mention: the number in force.
  std::optional<Ply> ply;
  const Line* line = nullptr;           // outside comments
  const CommentScope* scope = nullptr;  // inside them
};

// Its return value. The alternatives are in the order of Symbol.
using Synthesized = std::variant<File, Game, Tags, Tag, TagValue, Turns, Turn, Reply, Move, Suffix, Result, Comment,
                                 Body, Mention, Variation>;

enum class Condition : std::uint8_t {
  turn_number,       // a turn carries the expected number
  reply_number,      // "N..." repeats the number of its turn
  black_moved,       // only the last turn may lack Black's move
  brackets_balance,  // a comment or variation has both its brackets, and of one kind
};

struct ConditionOutcome {
  Condition condition;
  bool holds;
  Span span;
  std::optional<Ply> expected;
  std::optional<Ply> found;
};

// Sees the parser at work. It changes nothing, and a parser without one is compiled without these calls.
class Observer {
 public:
  virtual ~Observer() = default;

  virtual void enter(Symbol /*symbol*/, const Inherited& /*inherited*/, const Token& /*lookahead*/) {}
  virtual void exit(Symbol /*symbol*/, const Synthesized& /*synthesized*/) {}
  // A token that the parser takes. One with an empty span was supplied by recovery, or ends a ";" comment.
  virtual void token(const Token& /*token*/) {}
  // Text that recovery passed over.
  virtual void skip(Span /*text*/) {}
  virtual void condition(const ConditionOutcome& /*outcome*/) {}
  // What recovery has decided, before the parser does it.
  virtual void decision(const Decision& /*decision*/, const Token& /*lookahead*/) {}
  virtual void diagnostic(const Diagnostic& /*diagnostic*/) {}
};

}  // namespace pgncheck
