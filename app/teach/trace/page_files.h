#pragma once

#include <string_view>

namespace pgncheck {

// The files of page/, which embed.cmake puts into the program.
extern const std::string_view page_html;
extern const std::string_view page_css;
extern const std::string_view page_script;

}  // namespace pgncheck
