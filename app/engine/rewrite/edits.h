#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "diagnostics/diagnostic.h"

namespace pgncheck {

// `text` with the fixes made. They lie within it, and do not overlap.
std::string edited(Span text, std::vector<Fix> fixes);

// For each byte of an edited text, its offset in the first text. Empty while nothing is edited.
using ByteOrigins = std::vector<std::uint32_t>;
inline constexpr std::uint32_t added_byte = -1;

// Those of `edited(text, fixes)`, from those of `text`.
ByteOrigins edited(const ByteOrigins& origins, Span text, std::vector<Fix> fixes);

}  // namespace pgncheck
