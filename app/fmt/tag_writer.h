#pragma once

#include <string>
#include <vector>

#include "lexer/text.h"
#include "parser/attributes.h"

namespace pgncheck {

// A game's tags as the export format has them: in its order, with those added that it requires.
std::string export_tags(const Text& text, const std::vector<Tag>& tags, Outcome outcome);

}  // namespace pgncheck
