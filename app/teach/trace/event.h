#pragma once

#include <string>
#include <vector>

#include "app/teach/grammar/grammar.h"
#include "diagnostics/locator.h"
#include "parser/decision.h"

namespace pgncheck {

struct Value {
  enum class Kind : std::uint8_t {
    none,
    truth,
    number,
    ply,
    word,    // "white", "black" or "draw", which people see in their language
    phrase,  // a capture list or a position
    text,    // from the file
    list,
  };

  Kind kind = Kind::none;
  std::uint64_t number = 0;  // also a truth
  Ply ply;
  std::string text;
  std::vector<Value> items;
};

// For people: printable, and on one line.
std::string shown(const Value& value);

// Text from the file, printable, with a space for each run of blanks.
std::string one_line(std::string_view text);

struct Binding {
  const Attribute* attribute;
  Value value;
};

// A place in the document. It outlives the window that held the text.
struct Point {
  std::uint64_t offset = 0;  // in the text that the sink was given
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

  std::optional<std::variant<Symbol, TokenKind>> node;  // enter, token: what it adds to the tree
  std::string_view terminal;                            // token; enter: of the lookahead
  std::string text;          // of that token, or what was skipped; a diagnostic's message, a decision's reason
  bool is_supplied = false;  // the token is not in the text: recovery made it up

  std::size_t alternative = 0;  // enter
  std::vector<Binding> values;  // enter: inherited. exit: synthesized
  std::optional<Value> board;   // exit of a call that may play moves, under --legal: how it leaves its line's board

  const Requirement* requirement = nullptr;  // condition
  bool holds = true;
  std::optional<Ply> expected;
  std::optional<Ply> found;

  Severity severity = Severity::ignored;  // diagnostic
  std::string_view name;

  Action action = Action::none;  // decision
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

class EventSink {
 public:
  virtual ~EventSink() = default;

  // The text that the next events are about, and the line on which it starts.
  virtual void source(std::string_view /*text*/, std::uint64_t /*line*/) {}
  virtual void add(Event event) = 0;
  virtual void finish() {}
};

}  // namespace pgncheck
