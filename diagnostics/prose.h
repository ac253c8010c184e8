#pragma once

// Laying out our own words, in which each character takes one column.

#include <cstddef>
#include <string>
#include <string_view>

namespace pgncheck {

std::size_t count_characters(std::string_view utf8);

// A paragraph as whole lines of at most `width` characters. Each but the first has `indent` in front of that.
std::string wrapped(std::string_view paragraph, std::size_t width, std::string_view indent = {});

// With a backslash before each of these `bytes`.
std::string with_backslashes(std::string_view text, std::string_view bytes);

}  // namespace pgncheck
