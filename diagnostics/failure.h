#pragma once

#include <stdexcept>
#include <utility>

#include "diagnostics/message.h"

namespace pgncheck {

// An exception that a user is to read. what() has its words as they were when it was thrown.
template <class Exception>
class WithMessage : public Exception {
 public:
  explicit WithMessage(Message message) : Exception(message.text()), message_(std::move(message)) {}

  const Message& message() const { return message_; }

 private:
  Message message_;
};

// What was asked for could not be done.
using Failure = WithMessage<std::runtime_error>;
// What was asked for makes no sense.
using Refusal = WithMessage<std::invalid_argument>;

}  // namespace pgncheck
