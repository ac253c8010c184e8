#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <string>
#include <string_view>

#include "diagnostics/decimal.h"

namespace pgncheck {

// Copying sixteen bytes and keeping some is quicker than copying a few.
struct PaddedWord {
  constexpr PaddedWord() = default;
  constexpr explicit PaddedWord(std::string_view word, std::string_view quote = {}) {
    for (const std::string_view part : {quote, word, quote}) {
      for (const char byte : part) bytes[size++] = byte;
    }
  }

  std::array<char, 15> bytes{};
  std::uint8_t size = 0;
};

// The names of an enumeration's first values. An empty one becomes `null`.
template <std::size_t Count, class Enum>
constexpr std::array<PaddedWord, Count> padded_names(std::string_view (*name_of)(Enum), std::string_view quote = {},
                                                     std::string_view null = {}) {
  std::array<PaddedWord, Count> words;
  for (std::size_t value = 0; value < Count; ++value) {
    const std::string_view name = name_of(static_cast<Enum>(value));
    words[value] = name.empty() ? PaddedWord(null) : PaddedWord(name, quote);
  }
  return words;
}

// With a point or an exponent, so that a reader of CSV never takes its column for whole numbers.
inline constexpr std::size_t room_for_real = 32;
char* write_real(char* out, double value);

// Output is several times as large as the input, so it is written through a pointer, with one check of room for many
// fields.
class Buffer {
 public:
  // Room for `bytes` more. Say with `advance_to` how much of it was used.
  [[gnu::always_inline]] char* room(std::size_t bytes) {
    if (size_ + bytes > bytes_.size()) [[unlikely]]
      bytes_.resize(std::max(size_ + bytes, bytes_.size() + bytes_.size() / 2));
    return bytes_.data() + size_;
  }
  void advance_to(const char* end) { size_ = end - bytes_.data(); }
  void advance_by(std::size_t bytes) { size_ += bytes; }

  [[gnu::always_inline]] Buffer& operator<<(std::string_view text) {
    advance_to(put(room(text.size()), text));
    return *this;
  }
  Buffer& operator<<(std::uint64_t number) {
    advance_to(write_decimal(room(room_for_decimal), number));
    return *this;
  }

  // Writes again what it holds from `offset` on.
  void repeat(std::size_t offset, std::size_t bytes) {
    char* const out = room(bytes);
    advance_to(put(out, {bytes_.data() + offset, bytes}));
  }

  std::string_view text() const { return {bytes_.data(), size_}; }
  std::size_t size() const { return size_; }
  void clear() { size_ = 0; }

  static char* put(char* out, std::string_view text) { return std::copy(text.begin(), text.end(), out); }
  static char* put(char* out, const PaddedWord& word) {
    std::memcpy(out, &word, sizeof word);
    return out + word.size;
  }

 private:
  std::string bytes_;
  std::size_t size_ = 0;
};

}  // namespace pgncheck
