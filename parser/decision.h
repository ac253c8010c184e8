#pragma once

// What recovery returns. It only looks; the parser acts, in Context::apply.

#include "parser/faults.h"

namespace pgncheck {

enum class Action : std::uint8_t {
  none,         // nothing is wrong here after all
  keep,         // go on with `ply`, which was expected
  adopt,        // go on with `ply`, which is written
  supply,       // put `token`, which has no text, before the lookahead
  reread,       // take the lookahead as `token`, or else as it is
  skip,         // pass over the text of `token`
  omit,         // go on without what is missing
  end_comment,  // the comment that the lookahead opens is `comment`
  translate,    // read the rest of the game by `reading`
  give_up,      // end the game here
};

constexpr std::string_view action_name(Action action) {
  constexpr std::string_view names[] = {"none", "keep", "adopt",       "supply",    "reread",
                                        "skip", "omit", "end_comment", "translate", "give_up"};
  return names[static_cast<int>(action)];
}

// What a fault does to the replay of its line.
enum class Replay : std::uint8_t { goes_on, in_doubt, stops };

struct Decision {
  Action action = Action::none;
  Ply ply;
  std::optional<Token> token;
  Enclosure comment;  // also with a supplied bracket that opens one
  Reading reading;
  NoteKind note = NoteKind::none;  // among the moves: what the lookahead starts once this is done

  Message reason;
  std::optional<Diagnostic> fault;  // none if it follows from one that was reported
  Consequences consequences;
  Replay replay = Replay::goes_on;
  bool may_be_slip = false;  // a move is lost, added or garbled, so a board can suggest repairs
};

}  // namespace pgncheck
