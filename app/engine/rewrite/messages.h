#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::msg {

MESSAGE(worded, "%1");
MESSAGE(held_by_neighbour, "this game is left as it is, since a broken game beside it would be read differently");
MESSAGE(marked_apart, "added tags or an ending, to keep this game apart from its new neighbours");

}  // namespace pgncheck::msg
