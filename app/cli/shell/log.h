#pragma once

#include <string_view>

namespace pgncheck {

// Logs go to standard error: with -v what is read, and with -vv each piece of it.
void log_more();
bool logs_anything();
bool logs_details();

void log_info(std::string_view message);
void log_detail(std::string_view message);

}  // namespace pgncheck
