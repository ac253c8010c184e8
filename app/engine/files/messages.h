#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::msg {

// Reading
MESSAGE(cannot_read, "cannot read %1: %2");
MESSAGE(cannot_read_all, "cannot read all of %1: %2");
MESSAGE(no_files_below, "there are no PGN files below %1");
MESSAGE(read_and_written, "%1 is both read and written; write to another file");
MESSAGE(output_not_read, "%1 is not read, since output goes there");
MESSAGE(at_line_of, "%1, line %2: %3");
MESSAGE(cell_quote_open, "the quotes around this cell do not pair up");
MESSAGE(the_text, "the text");
MESSAGE(text_is_compressed, "the text is compressed; unpack it first");

// Writing
MESSAGE(cannot_write, "cannot write %1: %2");
MESSAGE(is_read_only, "it is read-only");
MESSAGE(is_no_regular_file, "it is not a regular file");
MESSAGE(changed_meanwhile, "something else has changed it meanwhile");
MESSAGE(is_not_plain_text, "it is not plain PGN text");
MESSAGE(seems_converted, "it is valid UTF-8, and converting it from %1 again would garble it; if it really has that encoding, write to another file");
MESSAGE(would_mix_encodings, "%1 would hold both UTF-8 and bytes of unknown encoding; name that encoding with %[encoding], such as windows-1252");
MESSAGE(cannot_change_compressed, "%1 is compressed (%2), so it cannot be changed %3{in place|by a diff}; unpack it first");
MESSAGE(cannot_read_temporary, "cannot read a temporary file back: %1");
MESSAGE(cannot_add_to, "cannot add to %1: %2");
MESSAGE(output_found_in_folder, "%1 is in a folder that is read; to update it, name it as an input too, or else write to another file");
MESSAGE(output_not_packed, "%1 is named as a packed file, but the output is plain text; pack it afterwards");
MESSAGE(output_incomplete, "not all the input could be read, so %1 is not written");
MESSAGE(outputs_are_one, "%1 cannot take both the games that are kept and those that are set aside");
MESSAGE(game_is_left, "<text>:%1:%2: warning: game %3 %4{still has an error after its repairs|is left as it was}: %5");
MESSAGE(games_not_moved, "not all games could be moved to %1, so no file is changed");

}  // namespace pgncheck::msg
// clang-format on
