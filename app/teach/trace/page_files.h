#pragma once

#include <map>
#include <string_view>

namespace pgncheck {

// The files of app/web/trace by name, as they are. The build puts them into the program.
const std::map<std::string_view, std::string_view>& page_files();

}  // namespace pgncheck
