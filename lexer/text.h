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

// Some of the input, with its bit masks. Zero bytes follow it, so scanning needs no bounds checks.
class Text {
 public:
  class Part;

  Text() = default;
  explicit Text(std::string_view whole_input, const Marker& marker = default_marker());

  // Filling. These move the bytes, and `seal` must follow before they are scanned.
  char* make_room(std::size_t bytes);
  void keep(std::size_t bytes) { size_ += bytes; }
  void append(std::string_view bytes);
  void clear() { size_ = 0; }
  // The input broke off at the end, and that is reported elsewhere.
  void cut_short(bool is_so) { is_cut_short_ = is_so; }
  void seal(const Marker& marker = default_marker());

  const char* begin() const { return bytes_.get(); }
  const char* end() const { return bytes_.get() + size_; }
  std::size_t size() const { return size_; }
  // Whether a Part hides what follows.
  bool ends_at_fence() const { return ends_at_fence_; }
  bool is_cut_short() const { return is_cut_short_ && !ends_at_fence_; }

  // Where reading starts in a whole input: after its byte order mark, which takes no column.
  const char* start() const;
  Span all() const { return {start(), end()}; }
  LineMarks line_marks() const;
  Locator locator(ColumnUnit unit = ColumnUnit::chars) const { return {line_marks(), start(), {}, unit}; }

  // Each gives the first byte from `at` on that has the mark or passes the test, or else the limit or the end.
  const char* next(Mark mark, const char* at) const {
    for (;; at += 56) {
      if (const std::uint64_t bits = marks_at(mark, at)) [[likely]]
        return at + static_cast<unsigned>(std::countr_zero(bits));
    }
  }
  const char* next(Mark mark, const char* at, const char* limit) const;
  template <class Test>
  const char* find(const char* at, Test test) const {
    return std::find_if(at, end(), test);
  }
  // How a loop over bytes knows when to stop.
  bool is_end(const char* at) const { return at >= end(); }

  Character character(const char* at) const { return at < end() ? decode(at, end()) : Character{0, 1}; }
  // Only a text's padding makes these three safe at its end.
  // NOLINTBEGIN(readability-convert-member-functions-to-static)
  [[gnu::always_inline]] bool has(const char* at, std::string_view bytes) const {
    return std::memcmp(at, bytes.data(), bytes.size()) == 0;
  }
  const char* skip_spaces(const char* at) const {
    while (is_space(*at)) ++at;
    return at;
  }
  const char* skip_blanks(const char* at) const {
    while (is_blank(*at)) ++at;
    return at;
  }
  // NOLINTEND(readability-convert-member-functions-to-static)
  bool has_letter_or_digit(const char* at) const {
    return byte_at(at) < 0x80 ? is_alphanumeric(*at) : is_letter_or_digit(character(at).code);
  }

  // Also Ctrl-Z and byte order marks, which are left where files were joined.
  const char* skip_unseen(const char* at) const;
  const char* line_end(const char* at) const;
  // The line break after the lines from `at` on that start with "[". It stops early at any other comment stop.
  const char* end_of_bracket_lines(const char* at) const {
    return first_where(at, [&](std::size_t block) {
      const std::uint64_t breaks = marks_of(Mark::line_break, block);
      const std::uint64_t next_stops = next_marks_of(Mark::comment_stop, block);
      const std::uint64_t next_brackets = next_stops & next_marks_of(Mark::name_end, block);  // only "[" has both
      return (breaks & ~next_brackets) | (next_stops & ~breaks);
    });
  }
  // The next line break that white space, a quote or a square bracket follows.
  const char* end_of_word_lines(const char* at) const {
    return first_where(at, [&](std::size_t block) {
      return marks_of(Mark::line_break, block) & next_marks_of(Mark::name_end, block);
    });
  }
  // The end of the last thing before `at` that is not white space, and not before `floor`.
  static const char* trim_blanks(const char* floor, const char* at);
  static const char* trim_unseen(const char* floor, const char* at);
  // To these three, an empty line stands before the text and before a Part.
  bool is_line_start(const char* at) const;
  bool is_first_on_line(const char* at) const;
  int line_breaks_before(const char* at) const;

 private:
  std::uint8_t* mask_bytes(Mark mark, const char* at) const {
    return reinterpret_cast<std::uint8_t*>(masks_[static_cast<std::size_t>(mark)]) + (at - begin()) / std::size_t{8};
  }

  // The marks of at least 57 bytes.
  std::uint64_t marks_at(Mark mark, const char* at) const {
    return load<std::uint64_t>(mask_bytes(mark, at)) >> ((at - begin()) % std::size_t{8});
  }

  // The marks of a block's bytes, and of the byte after each.
  std::uint64_t marks_of(Mark mark, std::size_t block) const { return masks_[static_cast<std::size_t>(mark)][block]; }
  std::uint64_t next_marks_of(Mark mark, std::size_t block) const {
    return marks_of(mark, block) >> 1 | marks_of(mark, block + 1) << 63;
  }

  template <class Bits>
  const char* first_where(const char* at, Bits bits_of) const {
    std::size_t block = (at - begin()) / block_size;
    std::uint64_t bits = bits_of(block) & ~std::uint64_t{0} << (at - begin()) % block_size;
    while (bits == 0 && block < size_ / block_size) bits = bits_of(++block);
    return begin() + std::min(block * block_size + std::countr_zero(bits), size_);
  }

  struct Free {
    void operator()(char* bytes) const { std::free(bytes); }
  };

  std::unique_ptr<char, Free> bytes_;
  mutable std::size_t size_ = 0;
  std::size_t capacity_ = 0;
  mutable const char* part_start_ = nullptr;
  mutable bool ends_at_fence_ = false;
  bool is_cut_short_ = false;
  std::vector<std::uint64_t> mask_words_;
  MarkMasks masks_{};
  std::uint64_t line_breaks_ = 0;
};

// While it lives, the text starts and ends at two fences as it would at the ends of a file, so no reader has to test
// for fences. It hides the bytes and marks at the end, and then puts them back. Only one thread may read the text
// meanwhile.
class Text::Part {
 public:
  Part(const Text& text, Span part);
  Part(const Part&) = delete;
  Part& operator=(const Part&) = delete;
  ~Part();

 private:
  using Word = std::uint64_t;

  const Text& text_;
  const char* start_;
  std::size_t size_;
  bool was_at_fence_;
  Word bytes_;
  std::array<Word, mark_count> marks_;
};

}  // namespace pgncheck
