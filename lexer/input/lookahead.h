#pragma once

#include <exception>

#include "lexer/input/input.h"

namespace pgncheck::input {

// A source whose next bytes can be seen before they are taken. Once those are used up, reads go straight through.
// A failure of the source waits behind the bytes that came before it.
class Lookahead final : public ByteSource {
 public:
  static constexpr std::size_t buffer_size = std::size_t{128} << 10;

  explicit Lookahead(std::shared_ptr<ByteSource> source);

  std::size_t read(char* into, std::size_t capacity) override;

  // At least `count` bytes (`buffer_size` at most), unless the source ends or fails first.
  std::string_view peek(std::size_t count) noexcept;
  void skip(std::size_t count);
  // Skips zero bytes, and says whether the source then ends.
  bool only_padding_follows();

  std::size_t buffered() const { return end_ - begin_; }
  // How many bytes were skipped.
  std::uint64_t offset() const { return offset_; }
  bool source_ended() const { return source_ended_; }
  bool failed() const { return failure_ != nullptr; }
  void throw_if_failed() const;

 private:
  std::shared_ptr<ByteSource> source_;
  std::unique_ptr<char[]> buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::uint64_t offset_ = 0;
  bool source_ended_ = false;
  std::exception_ptr failure_;
};

}  // namespace pgncheck::input
