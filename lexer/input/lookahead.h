#pragma once

#include <atomic>
#include <exception>
#include <utility>

#include "lexer/input/input.h"

namespace pgncheck::input {

// A source whose next bytes can be seen before they are taken. Once those are used up, reads go straight through.
// A failure of the source waits behind the bytes that came before it, and is thrown once.
class Lookahead final : public ByteSource {
 public:
  explicit Lookahead(std::shared_ptr<ByteSource> source) : source_(std::move(source)) {}

  std::size_t read(char* into, std::size_t capacity) override;
  void interrupt() override { source_->interrupt(); }

  // At least `count` bytes (128 KiB at most), unless the source ends or fails first.
  std::string_view peek(std::size_t count);
  void skip(std::size_t count) { buffered_.remove_prefix(count); }
  // Reads on to the end, for the sake of a failure there. A later read is a logic error.
  void pass_over();

  std::size_t buffered() const { return buffered_.size(); }
  // How many bytes the source has given, which another thread may ask, and how many of those were taken.
  std::uint64_t fetched() const { return fetched_; }
  std::uint64_t offset() const { return fetched_ - buffered(); }
  bool failed() const { return failure_ != nullptr; }
  void throw_if_failed();

 private:
  std::size_t fetch(char* into, std::size_t capacity);

  const std::shared_ptr<ByteSource> source_;
  std::unique_ptr<char[]> buffer_;
  std::string_view buffered_;
  std::atomic<std::uint64_t> fetched_ = 0;
  bool source_ended_ = false;
  std::exception_ptr failure_;
};

}  // namespace pgncheck::input
