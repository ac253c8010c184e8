#pragma once

#include <string>
#include <string_view>

namespace pgncheck {

// UTF-8 in which an accent is one with its letter, however it was typed.
std::string composed(std::string_view bytes);

}  // namespace pgncheck
