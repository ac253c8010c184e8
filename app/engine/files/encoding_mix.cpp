#include "app/engine/files/encoding_mix.h"

#include <numeric>

#include "diagnostics/unicode.h"
#include "lexer/bytes.h"

namespace pgncheck {
namespace {

// Characters beyond ASCII.
struct WideCounts {
  std::size_t utf8 = 0;
  std::size_t unknown = 0;
};

WideCounts wide_counts_of(std::string_view text) {
  WideCounts counts;
  if ((std::accumulate(text.begin(), text.end(), char{},
                       [](char all, char byte) -> char { return static_cast<char>(all | byte); }) &
       0x80) == 0)
    return counts;
  for (const char *at = text.data(), *end = at + text.size(); at < end; ++at) {
    if (byte_at(at) < 0x80) continue;
    const std::size_t size = decode(at, end).size;
    ++(size > 1 ? counts.utf8 : counts.unknown);
    at += size - 1;
  }
  return counts;
}

}  // namespace

void EncodingMix::add(std::string_view text, std::string_view source) {
  if (text == utf8_byte_order_mark) return;
  const WideCounts counts = wide_counts_of(text);
  has_unknown_bytes_ |= counts.unknown > 0;
  has_utf8_ |= counts.utf8 > 0;
  has_new_utf8_ |= counts.utf8 > 0 && counts.utf8 > wide_counts_of(source).utf8;
}

}  // namespace pgncheck
