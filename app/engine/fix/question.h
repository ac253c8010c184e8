#pragma once

#include <variant>

#include "app/engine/fix/stage.h"

namespace pgncheck {

struct Choice {
  Message title;
  std::vector<Fix> edits;
};

// A fault for which only a person can choose.
struct Question {
  const Stage& game;
  const Diagnostic& fault;
  std::vector<Choice> choices;
  const ParseOptions& on_board;
  bool was_refused = false;  // the last answer changed nothing, or made a new error
};

// For "Ndb5" or "6. Ndb5": the change to make, or why there is none. Without a number it is the move of a choice, or
// else it stands where the fault is, or else where a choice would change one.
std::variant<Choice, Message> typed_move(const Question& question, std::string_view typed);

}  // namespace pgncheck
