#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::msg {

MESSAGE(marked_apart, "added a '%' line before this game, to keep it apart from its new neighbour");

}  // namespace pgncheck::msg
