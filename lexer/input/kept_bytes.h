#pragma once

#include <mutex>

#include "lexer/input/converter.h"
#include "lexer/input/input.h"

namespace pgncheck::input {

// Encoding the text again would not do: CP932 and Big5 have two spellings of some characters. So the bytes are kept,
// and decoded a second time to count off the characters.
class KeptBytes final : public OriginalBytes {
 public:
  // `unit_size` bytes that cannot be decoded count as one character.
  KeptBytes(const std::string& encoding, std::size_t unit_size);

  void add(std::string_view bytes, std::string_view their_text, bool are_last);
  std::string take(std::string_view text) override;

 private:
  std::size_t western_size(std::size_t characters) const;
  std::size_t converted_size(std::size_t characters, std::string_view text);
  std::string shift_after(std::string_view text);

  std::mutex mutex_;
  Converter counter_;
  Converter encoder_;
  std::size_t unit_size_;
  bool is_western_;
  bool holds_back_;
  std::string bytes_;
  std::size_t taken_ = 0;
  std::size_t text_left_ = 0;
  bool ended_ = false;
};

}  // namespace pgncheck::input
