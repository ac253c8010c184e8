#pragma once

// A group is a run of games whose texts may change how each other is read, as when one leaves a bracket open and the
// next has no tags. Nearly every game is a group of its own.

#include "parser/batch.h"

namespace pgncheck {

class Text;

std::vector<std::span<const Game>> groups_of(const Text& text, const Batch& batch);

// Takes the last group out of the batch, if the text after it may belong to that group too.
void drop_unfinished_group(const Text& text, Batch& batch);

// Whether `text` has more opening brackets of a kind than closing ones.
bool leaves_bracket_open(std::string_view text);

}  // namespace pgncheck
