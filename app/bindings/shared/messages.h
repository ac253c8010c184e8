#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::msg {

MESSAGE(not_a_choice, "%1 takes one of %2, not '%3'");
MESSAGE(not_an_encoding, "unknown encoding '%1'; 'iconv -l' lists them");
MESSAGE(rewriting_takes_no_conditions, "fix and format keep every game, and take no conditions");
MESSAGE(read_as_western, "%1:%2:%3: warning: bytes that are not UTF-8 are shown as Windows-1252; name the encoding, as in '%[encoding windows-1252]'");
MESSAGE(encoding_unknown, "%1:%2:%3: warning: these bytes are not UTF-8, and their encoding is unknown; name it, as in '%[encoding windows-1252]'");
MESSAGE(text_writes_no_files, "select gives a text; select_files writes files");
MESSAGE(no_paths, "no file is named");
MESSAGE(stream_has_failed, "the stream is not open, or has failed");

}  // namespace pgncheck::msg
// clang-format on
