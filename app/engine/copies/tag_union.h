#pragma once

#include "app/engine/copies/merge.h"
#include "app/engine/meaning/move_tree.h"

namespace pgncheck {

// Gives `merged`, which was made from one of the copies, the tags of all. The copies are in the order of the input, and
// each choice names one by its place among them.
std::vector<MergedGames::Choice> unite_tags(MoveTree& merged, std::span<const MoveTree* const> copies);

// Leaves each line the tags that all have alike, and puts its others in a comment after its last move.
void part_tags(std::span<MoveTree> lines);

}  // namespace pgncheck
