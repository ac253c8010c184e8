#pragma once

// The ways to show a trace. trace.h chooses among them.

#include <map>

#include "app/teach/trace/derivation.h"

namespace pgncheck {

// A line of the indented trace, and one of the list of tokens.
std::string trace_line(const Event& event, bool colored);
std::string token_line(const Event& event);
Json event_json(const Event& event);

// The annotated parse tree, in the DOT language.
std::string derivation_dot(const Derivation& tree, bool all_attributes);
// One HTML file that needs no other.
std::string derivation_page(const Derivation& tree, Dialect dialect, std::string_view title);
// The files of app/web/trace by name, as they are. The build puts them into the program.
const std::map<std::string_view, std::string_view>& page_files();

}  // namespace pgncheck
