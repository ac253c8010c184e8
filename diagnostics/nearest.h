#pragma once

#include <span>
#include <string_view>

namespace pgncheck {

// The name that `written` was probably meant to be, in any letter case. Empty if none is near.
std::string_view nearest_name(std::string_view written, std::span<const std::string_view> names);

}  // namespace pgncheck
