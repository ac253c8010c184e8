#pragma once

#include <cstdint>
#include <string_view>

namespace pgncheck::chess {

enum class Variant : std::uint8_t { standard, chess960, unsupported };

struct VariantRules {
  Variant variant = Variant::unsupported;
  bool has_drops = false;
  bool promotes_to_king = false;
};

// What the value of a Variant tag asks for. Letter case, spaces and punctuation do not matter.
VariantRules rules_of_variant(std::string_view tag_value);

}  // namespace pgncheck::chess
