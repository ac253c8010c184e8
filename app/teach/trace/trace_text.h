#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "parser/options.h"

namespace pgncheck {

class EventSink;
using TraceOutput = std::function<void(std::string_view)>;

// The indented call trace of a whole text.
std::string trace_text(std::string_view pgn, const ParseOptions& options, bool colored);

// Its tokens, one to a line.
std::string tokens_text(std::string_view pgn, const ParseOptions& options);

std::unique_ptr<EventSink> make_text_trace(TraceOutput output, bool colored);
std::unique_ptr<EventSink> make_token_list(TraceOutput output);

}  // namespace pgncheck
