#pragma once

// What --pedantic checks: the export format of the 1994 standard.

#include <string_view>

#include "parser/context.h"
#include "parser/tree.h"

namespace pgncheck {

// Tags are in the order of these keys.
inline std::pair<std::ptrdiff_t, std::string_view> export_order(std::string_view name) {
  return {std::find(seven_tag_roster.begin(), seven_tag_roster.end(), name) - seven_tag_roster.begin(), name};
}

// The NAG that stands for "!", "?", "!!", "??", "!?" or "?!"; empty for anything else.
std::string_view nag_of_annotation(std::string_view annotation);

// The tokens from `movetext` on, at any depth. A comment is one.
std::vector<const TreeNode*> movetext_of(const Tree& tree, const char* movetext);

// It runs the three below.
void check_export_format(Context& context, const Game& game, const Tree& tree);

void check_export_tags(Context& context, const Game& game, const Tree& tree);
void check_export_layout(Context& context, const Game& game, const Tree& tree);
void check_export_movetext(Context& context, const Game& game, const Tree& tree);

}  // namespace pgncheck
