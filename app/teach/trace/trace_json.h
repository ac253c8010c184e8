#pragma once

#include "app/teach/trace/trace_text.h"

namespace pgncheck {

// {"schema": 1, "dialect": …, "events": [ … ]}, one event to a line.
std::unique_ptr<EventSink> make_json_trace(TraceOutput output, Dialect dialect, bool only_tokens);

}  // namespace pgncheck
