#pragma once

// The ways to show a trace. trace.h chooses among them.

#include <map>

#include "app/teach/trace/trace.h"

namespace pgncheck {

std::unique_ptr<EventSink> make_text_trace(TraceOutput output, bool colored);
std::unique_ptr<EventSink> make_token_list(TraceOutput output);
// {"schema": 1, "dialect": …, "events": [ … ]}, one event to a line.
std::unique_ptr<EventSink> make_json_trace(TraceOutput output, Dialect dialect, bool only_tokens);

// The annotated parse tree, in the DOT language.
std::string derivation_dot(const Derivation& tree, bool all_attributes);
// One HTML file that needs no other.
std::string derivation_page(const Derivation& tree, Dialect dialect, std::string_view title);
// The files of app/web/trace by name, as they are. The build puts them into the program.
const std::map<std::string_view, std::string_view>& page_files();

}  // namespace pgncheck
