#include "lexer/input/lookahead.h"

#include <cstring>
#include <utility>

namespace pgncheck::input {

Lookahead::Lookahead(std::shared_ptr<ByteSource> source)
    : source_(std::move(source)), buffer_(std::make_unique_for_overwrite<char[]>(buffer_size)) {}

std::size_t Lookahead::read(char* into, std::size_t capacity) {
  if (buffered() == 0) {
    throw_if_failed();
    return source_ended_ ? 0 : source_->read(into, capacity);
  }
  const std::size_t count = peek(1).copy(into, capacity);
  skip(count);
  return count;
}

std::string_view Lookahead::peek(std::size_t count) noexcept {
  if (buffered() < count && !source_ended_) {
    std::memmove(buffer_.get(), buffer_.get() + begin_, buffered());
    end_ -= std::exchange(begin_, 0);
    try {
      while (end_ < count && !source_ended_) {
        const std::size_t added = source_->read(buffer_.get() + end_, buffer_size - end_);
        end_ += added;
        source_ended_ = added == 0;
      }
    } catch (...) {
      failure_ = std::current_exception();
      source_ended_ = true;
    }
  }
  return {buffer_.get() + begin_, buffered()};
}

void Lookahead::skip(std::size_t count) {
  begin_ += count;
  offset_ += count;
}

bool Lookahead::only_padding_follows() {
  for (std::string_view bytes = peek(1); !bytes.empty(); bytes = peek(1)) {
    if (bytes.find_first_not_of('\0') != std::string_view::npos) return false;
    skip(bytes.size());
  }
  throw_if_failed();
  return true;
}

void Lookahead::throw_if_failed() const {
  if (failure_) std::rethrow_exception(failure_);
}

}  // namespace pgncheck::input
