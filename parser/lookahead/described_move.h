#pragma once

#include "parser/chess/described.h"
#include "parser/context.h"

namespace pgncheck {

// The moves that a description may mean, given the rest of its line, which starts at the lookahead.
std::vector<chess::Move> moves_meant(const Context& context, const chess::Position& position, const chess::Twins& twins,
                                     const Description& description);

// The language in which most of the main line is descriptive notation; null if there is none.
const Language* descriptive_language(const Context& context);

}  // namespace pgncheck
