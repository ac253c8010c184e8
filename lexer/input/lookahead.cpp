#include "lexer/input/lookahead.h"

namespace pgncheck::input {

std::size_t Lookahead::read(char* into, std::size_t capacity) {
  if (capacity == 0) return 0;
  const std::size_t count = buffered_.empty() ? fetch(into, capacity) : buffered_.copy(into, capacity);
  skip(std::min(count, buffered()));
  if (count == 0) throw_if_failed();
  return count;
}

std::string_view Lookahead::peek(std::size_t count) {
  constexpr std::size_t buffer_size = std::size_t{128} << 10;
  if (!buffer_) buffer_ = std::make_unique_for_overwrite<char[]>(buffer_size);
  while (buffered() < count && !source_ended_) {
    std::char_traits<char>::move(buffer_.get(), buffered_.data(), buffered());
    buffered_ = {buffer_.get(), buffered() + fetch(buffer_.get() + buffered(), buffer_size - buffered())};
  }
  return buffered_;
}

void Lookahead::pass_over() {
  while (!peek(1).empty()) skip(buffered());
  throw_if_failed();
  failure_ = std::make_exception_ptr(std::logic_error("a member was read after the next was asked for"));
}

void Lookahead::throw_if_failed() {
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

std::size_t Lookahead::fetch(char* into, std::size_t capacity) {
  std::size_t count = 0;
  try {
    if (!source_ended_) count = source_->read(into, capacity);
  } catch (...) {
    failure_ = std::current_exception();
  }
  source_ended_ = count == 0;
  fetched_ += count;
  return count;
}

}  // namespace pgncheck::input
