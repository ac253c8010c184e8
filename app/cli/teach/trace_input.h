#pragma once

#include "app/cli/shell/settings.h"
#include "app/teach/trace/trace.h"
#include "lexer/input/input.h"

namespace pgncheck {

// Gives the tracer the one document of `input`. Returns why that was not read to its end, or nothing.
std::string trace_input(Input& input, const Settings& settings, Tracer& tracer);

}  // namespace pgncheck
