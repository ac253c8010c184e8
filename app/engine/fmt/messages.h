#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::msg {

MESSAGE(would_read_differently, "this game is copied unchanged, since in export format it would be read differently");
MESSAGE(unknown_part, "'%3' cannot be %1{stripped|kept}; choose any of %2");

}  // namespace pgncheck::msg
