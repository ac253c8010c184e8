#pragma once

#include <cstdint>
#include <optional>

#include "diagnostics/span.h"

namespace pgncheck {

enum class ColumnUnit : std::uint8_t {
  chars,
  bytes,  // as they are in the file
  utf8,   // bytes once the line is in UTF-8, which is what Vim counts
  utf16,
};

struct Location {
  std::uint64_t line = 1;
  std::uint64_t column = 1;

  bool operator==(const Location&) const = default;
};

// Text with one bit for each of its bytes, 64 to a word, the first byte in the lowest bit.
struct LineMarks {
  Span text;
  const char* base = nullptr;                  // the byte of the first bit
  const std::uint64_t* line_breaks = nullptr;  // LF, and CR when no LF follows
  const std::uint64_t* non_ascii = nullptr;
  std::optional<std::uint64_t> line_break_count;  // in all of the text
};

// Works out lines and columns on demand. Each answer costs the distance from the one before it.
class Locator {
 public:
  // `origin` is a place in the text whose location is known.
  Locator(LineMarks marks, const char* origin, Location location, ColumnUnit unit)
      : marks_(marks), cursor_(origin), location_(location), origin_(origin), origin_location_(location), unit_(unit) {}

  // `place` is at or after the origin.
  Location locate(const char* place);

  // The same for a place near the end of the text, at the cost of the distance from there.
  Location locate_near_end(const char* place) const;

  Span text() const { return marks_.text; }

 private:
  std::uint64_t columns_between(const char* from, const char* to) const;
  std::uint64_t line_breaks_between(const char* from, const char* to) const;
  const char* line_start(const char* place) const;

  LineMarks marks_;
  const char* cursor_;
  Location location_;
  const char* origin_;
  Location origin_location_;
  ColumnUnit unit_;
};

}  // namespace pgncheck
