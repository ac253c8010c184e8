#pragma once

#include <functional>
#include <string_view>

#include "diagnostics/failure.h"

namespace pgncheck {

// Its message names what could not be written.
struct WriteError : Failure {
  using Failure::Failure;
};

// Takes a text, part by part.
using Sink = std::function<void(std::string_view bytes)>;

}  // namespace pgncheck
