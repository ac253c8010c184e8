#include <cstdlib>
#include <stdexcept>
#include <string>

#include "diagnostics/message.h"
#include "lexer/bytes.h"
#include "lexer/marks.h"

namespace pgncheck {
namespace {

constexpr std::uint64_t one_bit_for(Mark mark) { return std::uint64_t{1} << (8 * static_cast<int>(mark)); }

// A byte of the value for each mark, so that eight shifted values add up to eight bits of every mask.
constexpr std::array<std::uint64_t, 256> marks_by_byte = [] {
  std::array<std::uint64_t, 256> marks{};
  for (int byte = 0; byte <= ' '; ++byte) marks[byte] |= one_bit_for(Mark::name_end);
  for (int byte = 0x80; byte < 256; ++byte) marks[byte] |= one_bit_for(Mark::non_ascii);
  for (const unsigned char byte : {'{', '}'}) marks[byte] |= one_bit_for(Mark::comment_stop);
  for (const unsigned char byte : {'"', '[', ']'}) marks[byte] |= one_bit_for(Mark::name_end);
  for (const unsigned char byte : {'"', '\\', '\n', '\r'}) marks[byte] |= one_bit_for(Mark::value_stop);
  marks['\n'] |= one_bit_for(Mark::line_break);
  return marks;
}();

std::uint64_t marks_at(const char* at) {
  const bool stops = (*at == '[' && at[1] != '%') || (*at == 'x' && is_file(at[1]) && is_rank(at[2]));
  const bool breaks = *at == '\r' && at[1] != '\n';
  return marks_by_byte[byte_at(at)] | (stops ? one_bit_for(Mark::comment_stop) : 0) |
         (breaks ? one_bit_for(Mark::line_break) : 0);
}

const Marker& choose_marker() {
  const char* const wanted = std::getenv("PGNCHECK_SIMD");
  if (wanted == nullptr || *wanted == '\0') return available_markers().front();
  std::string names;
  for (const Marker& marker : available_markers()) {
    if (marker.name == wanted) return marker;
    names.append(" ").append(marker.name);
  }
  throw std::invalid_argument(tr("on this processor PGNCHECK_SIMD must be one of:%1", names));
}

}  // namespace

std::uint64_t mark_portably(const char* text, std::size_t blocks, const MarkMasks& masks) {
  std::uint64_t line_breaks = 0;
  for (std::size_t eighth = 0; eighth < blocks * 8; ++eighth, text += 8) {
    std::uint64_t marks = 0;
    for (int byte = 0; byte < 8; ++byte) marks |= marks_at(text + byte) << byte;
    for (std::size_t mark = 0; mark < mark_count; ++mark) {
      reinterpret_cast<std::uint8_t*>(masks[mark])[eighth] = static_cast<std::uint8_t>(marks >> (8 * mark));
    }
    line_breaks += std::popcount(marks & (one_bit_for(Mark::line_break) * 0xFF));
  }
  return line_breaks;
}

const Marker& default_marker() {
  static const Marker& chosen = choose_marker();
  return chosen;
}

}  // namespace pgncheck
