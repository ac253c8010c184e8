// Highway compiles the first half of this file once for each instruction set.

#include "lexer/marks.h"

#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_SSE4 | HWY_AVX3_DL)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lexer/marks.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pgncheck::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)

#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
namespace hn = hwy::HWY_NAMESPACE;

// Bytes that differ in their low four bits, each stored under those. One shuffle then tests for all of them.
using ByteSet = std::array<std::int8_t, 16>;

constexpr ByteSet byte_set(std::string_view members) {
  ByteSet set{1};  // no other slot can match its zero
  for (const char member : members) set[member & 0x0F] = static_cast<std::int8_t>(member);
  return set;
}

alignas(16) constexpr ByteSet braces = byte_set("{}");
alignas(16) constexpr ByteSet tag_punctuation = byte_set("\"[]");
alignas(16) constexpr ByteSet value_stops = byte_set("\"\\\n\r");

using Lanes = hn::CappedTag<std::int8_t, block_size>;

#if HWY_TARGET == HWY_WASM
// Highway 1.0 emulates these two instructions, which makes a whole check twice as slow.
HWY_INLINE hn::Vec<Lanes> look_up(hn::Vec<Lanes> table, hn::Vec<Lanes> indices) {
  return {wasm_i8x16_swizzle(table.raw, indices.raw)};
}
HWY_INLINE void store_bits(hn::Mask<Lanes> mask, std::uint8_t* to) {
  const auto bits = static_cast<std::uint16_t>(wasm_i8x16_bitmask(mask.raw));
  std::memcpy(to, &bits, sizeof bits);
}
#else
HWY_INLINE hn::Vec<Lanes> look_up(hn::Vec<Lanes> table, hn::Vec<Lanes> indices) {
  return hn::TableLookupBytes(table, indices);
}
HWY_INLINE void store_bits(hn::Mask<Lanes> mask, std::uint8_t* to) { hn::StoreMaskBits(Lanes(), mask, to); }
#endif

std::uint64_t mark_in_vectors(const char* text, std::size_t blocks, const MarkMasks& masks) {
  const Lanes lanes;
  const MarkMasks out = masks;  // a copy, which the stores below cannot alias
  std::uint64_t line_breaks = 0;
  for (std::size_t at = 0; at < blocks * block_size; at += hn::Lanes(lanes)) {
    const auto* const bytes = reinterpret_cast<const std::int8_t*>(text + at);
    const auto here = hn::LoadU(lanes, bytes);
    const auto next = hn::LoadU(lanes, bytes + 1);
    const auto after_next = hn::LoadU(lanes, bytes + 2);
#define ALL(byte) hn::Set(lanes, static_cast<std::int8_t>(byte))
#define IS(vector, byte) hn::Eq(vector, ALL(byte))
#define IS_WITHIN(vector, first, count) hn::Lt(hn::Add(vector, ALL(128 - (first))), ALL(128 + (count)))
#define STORE(mark, mask) \
  store_bits(mask, reinterpret_cast<std::uint8_t*>(out[static_cast<std::size_t>(mark)]) + at / 8)
    const auto nibbles = hn::And(here, ALL(0x0F));
    const auto is_in = [&](const ByteSet& set)
                           HWY_ATTR { return hn::Eq(look_up(hn::LoadDup128(lanes, set.data()), nibbles), here); };
    const auto capture = hn::And(IS(here, 'x'), hn::And(IS_WITHIN(next, 'a', 8), IS_WITHIN(after_next, '1', 8)));
    STORE(Mark::comment_stop, hn::Or(hn::Or(is_in(braces), capture), hn::AndNot(IS(next, '%'), IS(here, '['))));
    STORE(Mark::name_end, hn::Or(IS_WITHIN(here, 0, ' ' + 1), is_in(tag_punctuation)));
    STORE(Mark::value_stop, is_in(value_stops));
    const auto line_break = hn::Or(IS(here, '\n'), hn::AndNot(IS(next, '\n'), IS(here, '\r')));
    STORE(Mark::line_break, line_break);
    line_breaks += hn::CountTrue(lanes, line_break);
    STORE(Mark::non_ascii, hn::Lt(here, hn::Zero(lanes)));
#undef ALL
#undef IS
#undef IS_WITHIN
#undef STORE
  }
  return line_breaks;
}
#endif

}  // namespace pgncheck::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pgncheck {

// Highway's own dispatch needs libhwy, which calibrates a timer for longer than a small file takes to check.
const std::vector<Marker>& available_markers() {
  static const std::vector<Marker> markers = [] {
    std::vector<Marker> found;
#if HWY_TARGETS & HWY_AVX3
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq")) {
      found.push_back({"avx512", N_AVX3::mark_in_vectors});
    }
#endif
#if HWY_TARGETS & HWY_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
      found.push_back({"avx2", N_AVX2::mark_in_vectors});
    }
#endif
#if HWY_TARGETS & HWY_SSSE3
    if (__builtin_cpu_supports("ssse3")) found.push_back({"ssse3", N_SSSE3::mark_in_vectors});
#endif
#if HWY_STATIC_TARGET == HWY_NEON
    found.push_back({"neon", N_NEON::mark_in_vectors});
#endif
#if HWY_STATIC_TARGET == HWY_WASM
    found.push_back({"wasm", N_WASM::mark_in_vectors});
#endif
    found.push_back({"portable", mark_portably});
    return found;
  }();
  return markers;
}

}  // namespace pgncheck
#endif
