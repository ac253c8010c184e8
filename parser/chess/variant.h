#pragma once

#include <cstdint>
#include <string_view>

namespace pgncheck::chess {

enum class Variant : std::uint8_t { standard, chess960, unsupported };

// The rules that the value of a Variant tag asks for. Letter case, spaces, hyphens and underscores do not matter.
Variant classify_variant(std::string_view tag_value);

}  // namespace pgncheck::chess
