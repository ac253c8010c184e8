#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::msg {

MESSAGE(option_of_another_type, "%1 takes %2{true or false|a whole number|a string|a string or a list of strings}, not %3");
MESSAGE(no_such_option, "unknown option '%1'; the options are %2");

}  // namespace pgncheck::msg
// clang-format on
