#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::msg {

// Sorting and splitting
MESSAGE(expected_field, "expected the name of a tag, or plies, captures, winner or valid");
MESSAGE(split_needs_placeholder, "this takes the name of a file, with a tag in braces, as in 'out/{Event}.pgn'");
MESSAGE(placeholder_needs_count, "expected a count after a colon, as in {Date:4} or {part:1000}");
COUNTED(split_files_exist, "%2 exists, so nothing is written; %[overwrite] replaces it", "%1 of the files exist, the first being %2, so nothing is written; %[overwrite] replaces them");
COUNTED(split_files, "%2 file", "%2 files");
MESSAGE(output_or_split, "choose one of %[output] and %[split]");
MESSAGE(split_incomplete, "not all the input could be read, so no file is written");
MESSAGE(would_empty_input, "no game was chosen, so %1 is left as it was");
MESSAGE(would_lose_text, "some of the input is not PGN and would be lost, so %1 is left as it was");

// Merging
MESSAGE(is_merged, "game %1 is merged into %2:%3 (game %4)");
MESSAGE(is_not_merged, "game %1 is the same game as %2:%3 (game %4), but errors or doubtful text keep them from being merged, so both are kept");
MESSAGE(is_not_folded, "game %1 has errors or doubtful text, so it is kept as it is and not folded");
COUNTED(tag_values_replaced, "%2 value of a tag gave way to another", "%2 values of tags gave way to others");
MESSAGE(tag_chosen, "game %1 has the %2 '%3'; the merged game has '%4'");

}  // namespace pgncheck::msg
// clang-format on
