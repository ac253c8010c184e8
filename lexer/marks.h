#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace pgncheck {

// Kinds of byte that the scanner jumps to. Each has a bit mask, made for 64 bytes at a time.
enum class Mark : std::uint8_t {
  comment_stop,  // a brace, a "[" that opens no command, or an x before a square
  name_end,      // white space, a quote or a square bracket
  value_stop,    // a quote, a backslash or the end of a line
  line_break,    // LF, and CR when no LF follows
  non_ascii,
};

inline constexpr std::size_t mark_count = 5;
inline constexpr std::size_t block_size = 64;

using MarkMasks = std::array<std::uint64_t*, mark_count>;

// One way to make the masks. It writes a word of each for each block, and reads two bytes past the last block.
// It returns the number of line breaks.
struct Marker {
  std::string_view name;
  std::uint64_t (*mark)(const char* text, std::size_t blocks, const MarkMasks& masks);
};

// Those that this processor can run, the fastest first and the portable one last.
const std::vector<Marker>& available_markers();

// The fastest, unless the environment variable PGNCHECK_SIMD names another.
const Marker& default_marker();

std::uint64_t mark_portably(const char* text, std::size_t blocks, const MarkMasks& masks);

}  // namespace pgncheck
