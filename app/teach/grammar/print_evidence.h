#pragma once

#include "app/teach/grammar/ll1.h"
#include "app/teach/grammar/sheet.h"

namespace pgncheck {

// The derivations that answer a question of `reasons_for`.
void print_reasons(Sheet& sheet, const Ll1Analysis& analysis, std::string_view question);
// Each cell that holds several productions, with its cause and an input for each of them.
void print_each_conflict(Sheet& sheet, const Ll1Analysis& analysis);

}  // namespace pgncheck
