#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/engine/tabulate/json_values.h"
#include "app/teach/grammar/grammar.h"
#include "app/teach/rules/rule_set.h"
#include "diagnostics/locator.h"
#include "diagnostics/message.h"

namespace pgncheck {

inline Json ply_json(Ply ply) { return {{"number", ply.number()}, {"side", ply.is_white() ? "white" : "black"}}; }

// The value of an attribute.
struct Value {
  Json json;
  std::string shown = tr("none");  // for people: printable, and on one line
};

// Text from the file, printable, with a space for each run of blanks.
std::string one_line(std::string_view text);

struct Binding {
  const Attribute* attribute;
  Value value;
};

// After the name of an attribute of a rule file, wherever it stands beside the built-in ones.
inline constexpr std::string_view written_mark = "′";

// Something that a user's rule has read.
struct Origin {
  std::size_t node;  // the calls, tokens and skips of a trace count from 0
  std::string_view symbol;
  const Attribute* attribute;  // null for the node itself
  Location location;
};

// The value of an attribute of a rule file.
struct WrittenValue {
  Binding binding;
  const rules::Equation* equation;
  std::vector<Origin> origins;
};

// A place in the document. It outlives the window that held the text.
struct Point {
  std::uint64_t offset = 0;  // in the text that is traced
  Location location;
};

enum class EventKind : std::uint8_t { enter, exit, token, condition, skip, diagnostic, decision };

std::string_view event_name(EventKind kind);

// The lookahead starts none of a production's alternatives.
inline constexpr std::size_t no_alternative = -1;

// One call of the parser's observer.
struct Event {
  EventKind kind = EventKind::token;
  std::size_t depth = 0;                   // the calls around it; for enter and exit, not counting its own
  const Production* production = nullptr;  // that is entered or left, or else the innermost one
  Point begin;                             // enter: the lookahead. exit: all that the call has read
  Point end;
  std::string_view name;  // of the symbol entered, the condition, the diagnostic or the decision's action

  std::optional<std::variant<Symbol, TokenKind>> node;  // enter, token: what it adds to the tree
  std::string_view terminal;                            // token; enter: of the lookahead
  std::string text;          // of that token, or what was skipped; a diagnostic's message, a decision's reason
  bool is_supplied = false;  // the token is not in the text: recovery made it up

  std::size_t alternative = 0;        // enter
  std::vector<Binding> values;        // enter: inherited. exit: synthesized
  std::vector<WrittenValue> written;  // likewise, by a user's rules
  std::optional<Value> board;  // exit of a call that may play moves, under --legal: how it leaves its line's board

  const Requirement* requirement = nullptr;  // condition
  bool holds = true;
  std::optional<Ply> expected;
  std::optional<Ply> found;

  Severity severity = Severity::ignored;  // diagnostic
};

// Whether it is a piece of the text: a token that is written there, or what was skipped.
inline bool is_scanned(const Event& event) {
  return event.kind == EventKind::skip || (event.kind == EventKind::token && !event.is_supplied);
}

// "'Nf3'", "the end"
std::string token_phrase(const Event& event);
// "Turn → N. Move Reply"
std::string production_phrase(const Event& entry);
// "expected 2. and found 3.", or nothing
std::string outcome_phrase(const Event& condition);

}  // namespace pgncheck
