#pragma once

#include <span>
#include <string>

namespace pgncheck {

// What must be added to the comments of one place for them to say `comment` too, with no command or text twice. That is
// nothing if they say it already. A known comment that it quotes whole loses its prose, and may become empty.
//
// Text counts as repeated only from the start of a sentence on, since "good" is no part of "not good".
std::string unite_comments(std::span<std::string* const> known, const std::string& comment);

}  // namespace pgncheck
