#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string_view>
#include <vector>

#include "diagnostics/locator.h"
#include "diagnostics/unicode.h"
#include "lexer/bytes.h"
#include "lexer/marks.h"

namespace pgncheck {

// A window on the input, with its bit masks. Zero bytes follow it, so scanning needs no bounds checks.
//
// When more input follows, a game that looked near the end of the window may read differently in a larger one. So
// every way to look ahead, here and in Scanner, records its `reach` by itself.
class Text {
 public:
  Text() = default;
  explicit Text(std::string_view whole_input, const Marker& marker = default_marker());

  // Filling. These move the bytes, and `seal` must follow before they are scanned.
  char* make_room(std::size_t bytes);
  void keep(std::size_t bytes) { size_ += bytes; }
  void append(std::string_view bytes);
  void drop_front(std::size_t bytes);
  void clear() { size_ = 0; }
  void seal(bool ends_input, const Marker& marker = default_marker());

  const char* begin() const { return bytes_.get(); }
  const char* end() const { return bytes_.get() + size_; }
  std::size_t size() const { return size_; }
  bool ends_input() const { return ends_input_; }

  // Where reading starts in a whole input: after its byte order mark, which takes no column.
  const char* start() const;
  LineMarks line_marks() const;
  Locator locator(ColumnUnit unit = ColumnUnit::chars) const { return {line_marks(), start(), {}, unit}; }

  // Each gives the first byte from `at` on that has the mark or passes the test, or else the limit or the end.
  const char* next(Mark mark, const char* at) const { return reached(next_marked(mark, at)); }
  const char* next(Mark mark, const char* at, const char* limit) const;
  template <class Test>
  const char* find(const char* at, Test test) const {
    return reached(std::find_if(at, end(), test));
  }
  // How a loop over bytes knows when to stop.
  bool is_end(const char* at) const { return reached(at) >= end(); }

  Character character(const char* at) const { return at < end() ? decode(at, end()) : Character{0, 1}; }
  // The padding makes it safe to compare past the end.
  // NOLINTNEXTLINE(readability-convert-member-functions-to-static)
  [[gnu::always_inline]] bool has(const char* at, std::string_view bytes) const {
    return std::memcmp(at, bytes.data(), bytes.size()) == 0;
  }
  bool has_letter_or_digit(const char* at) const {
    return byte_at(at) < 0x80 ? is_alphanumeric(*at) : is_letter_or_digit(character(at).code);
  }

  const char* skip_spaces(const char* at) const;
  const char* skip_blanks(const char* at) const;
  // Also Ctrl-Z and byte order marks, which are left where files were joined.
  const char* skip_unseen(const char* at) const;
  const char* line_end(const char* at) const;
  // The end of the last thing before `at` that is not white space, and not before `floor`.
  static const char* trim_blanks(const char* floor, const char* at);
  static const char* trim_unseen(const char* floor, const char* at);
  bool is_line_start(const char* at) const;
  bool is_first_on_line(const char* at) const;
  int line_breaks_before(const char* at) const;

  // The farthest place that any search has come to.
  const char* reach() const { return reach_; }

 private:
  friend class PlainReader;
  friend class Scanner;

  const char* reached(const char* at) const {
    reach_ = std::max(reach_, at);
    return at;
  }

  // The marks of at least 56 bytes.
  std::uint64_t marks_at(Mark mark, const char* at) const {
    const auto* const mask = reinterpret_cast<const std::uint8_t*>(masks_[static_cast<std::size_t>(mark)]);
    const std::size_t offset = at - begin();
    return load<std::uint64_t>(mask + offset / 8) >> (offset % 8);
  }

  const char* next_marked(Mark mark, const char* at) const {
    for (;; at += 56) {
      if (const std::uint64_t bits = marks_at(mark, at)) [[likely]]
        return at + static_cast<unsigned>(std::countr_zero(bits));
    }
  }

  struct Free {
    void operator()(char* bytes) const { std::free(bytes); }
  };

  std::unique_ptr<char, Free> bytes_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
  bool ends_input_ = false;
  std::vector<std::uint64_t> mask_words_;
  MarkMasks masks_{};
  std::uint64_t line_breaks_ = 0;
  mutable const char* reach_ = nullptr;
};

}  // namespace pgncheck
