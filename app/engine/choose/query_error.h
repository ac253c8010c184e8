#pragma once

#include <string>

#include "app/engine/choose/messages.h"
#include "diagnostics/failure.h"

namespace pgncheck {

// A fault in a query, a list of games or a position. Offset and length count bytes of that text.
struct QueryError : Refusal {
  QueryError(Message fault, std::string_view whole, std::string_view part, std::string meant = {})
      : Refusal(std::move(fault)),
        offset(part.data() - whole.data()),
        length(part.size()),
        suggestion(std::move(meant)) {}

  std::size_t offset;
  std::size_t length;
  std::string suggestion;  // to put in its place, if there is one
};

inline Message with_hint(const Message& message, std::string_view meant) {
  return meant.empty() ? message : msg::query_with_hint(message, printable(meant));
}

// Throws QueryError about a part of `whole`.
[[noreturn]] inline void refuse_part(std::string_view whole, std::string_view part, const Message& message,
                                     std::string_view meant = {}) {
  throw QueryError(with_hint(message, meant), whole, part, std::string(meant));
}

}  // namespace pgncheck
