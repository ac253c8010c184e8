#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "app/engine/tabulate/statistics.h"
#include "app/engine/tabulate/totals.h"

namespace pgncheck {

using Json = nlohmann::ordered_json;

// On one line, with the control characters that JSON allows escaped as well: the output may reach a terminal.
std::string json_text(const Json& value);

// Bytes from a file or a path, as a JSON string.
std::string json_string(std::string_view bytes);

// Adds "line", "column", "end_line" and "end_column".
void add_range(Json& object, Span span, Locator& locator);
Json repair_json(const Message& message, std::span<const Fix> edits, Locator& locator);
// `file` is UTF-8.
Json diagnostic_json(const Finding& finding, const std::string& file);
Json statistics_json(const Statistics& statistics);
// What `speak` of app/web/trace/words.js takes: the translations of the texts that occur in `sources`, or of all.
Json language_json(std::initializer_list<std::string_view> sources = {});
Json summary_json(const Totals& totals);

}  // namespace pgncheck
