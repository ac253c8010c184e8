#include "diagnostics/locator.h"

#include <algorithm>
#include <bit>

#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

// Calls `visit(bits, offset of bit 0)` for each word that has bits set in [from, to).
template <class Visit>
void for_marked_words(const std::uint64_t* words, std::size_t from, std::size_t to, Visit visit) {
  const std::size_t last = to / 64;
  std::uint64_t wanted = ~std::uint64_t{0} << (from % 64);
  for (std::size_t word = from / 64; word < last; ++word) {
    if (const std::uint64_t bits = words[word] & wanted) visit(bits, word * 64);
    wanted = ~std::uint64_t{0};
  }
  if (const std::uint64_t bits = words[last] & wanted & ((std::uint64_t{1} << (to % 64)) - 1)) visit(bits, last * 64);
}

int columns_of(Character character, ColumnUnit unit) {
  switch (unit) {
    case ColumnUnit::bytes: return character.size;
    case ColumnUnit::utf8: return character.code < 0x800 ? 2 : character.code < 0x10000 ? 3 : 4;
    case ColumnUnit::utf16: return character.code < 0x10000 ? 1 : 2;
    case ColumnUnit::chars: break;
  }
  return 1;
}

}  // namespace

Location Locator::locate(const char* place) {
  place = std::max(place, origin_);
  const char* const base = marks_.base;
  const char* const low = std::min(place, cursor_);
  const char* const high = std::max(place, cursor_);
  std::uint64_t lines = 0;
  const char* last_line = low;
  for_marked_words(marks_.line_breaks, low - base, high - base, [&](std::uint64_t bits, std::size_t offset) {
    last_line = base + offset + std::bit_width(bits);
    for (; bits != 0; bits &= bits - 1) ++lines;
  });

  if (place >= cursor_) {
    location_ = {location_.line + lines, (lines == 0 ? location_.column : 1) + columns_between(last_line, place)};
  } else if (lines == 0) {
    location_.column -= columns_between(place, cursor_);
  } else {
    const char* const start = line_start(place);
    location_ = {location_.line - lines,
                 (start == origin_ ? origin_location_.column : 1) + columns_between(start, place)};
  }
  cursor_ = place;
  return location_;
}

Location Locator::locate_near_end(const char* place) const {
  if (!marks_.line_break_count) return Locator(*this).locate(place);
  const std::uint64_t outside = line_breaks_between(marks_.base, origin_) + line_breaks_between(place, marks_.text.end);
  const char* const start = line_start(place);
  return {origin_location_.line + *marks_.line_break_count - outside,
          (start == origin_ ? origin_location_.column : 1) + columns_between(start, place)};
}

std::uint64_t Locator::line_breaks_between(const char* from, const char* to) const {
  std::uint64_t breaks = 0;
  for_marked_words(marks_.line_breaks, from - marks_.base, to - marks_.base,
                   [&](std::uint64_t bits, std::size_t /*offset*/) { breaks += std::popcount(bits); });
  return breaks;
}

std::uint64_t Locator::columns_between(const char* from, const char* to) const {
  const char* const base = marks_.base;
  std::uint64_t columns = to - from;
  const char* decoded = from;
  for_marked_words(marks_.non_ascii, from - base, to - base, [&](std::uint64_t bits, std::size_t offset) {
    for (; bits != 0; bits &= bits - 1) {
      const char* const at = base + offset + std::countr_zero(bits);
      if (at < decoded) continue;
      const Character character = decode(at, to);
      columns += columns_of(character, unit_) - character.size;
      decoded = at + character.size;
    }
  });
  return columns;
}

const char* Locator::line_start(const char* place) const {
  while (place > origin_) {
    const std::size_t before = place - 1 - marks_.base;
    if ((marks_.line_breaks[before / 64] >> (before % 64)) & 1) break;
    --place;
  }
  return place;
}

}  // namespace pgncheck
