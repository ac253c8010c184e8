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
MESSAGE(game_is_not_whole, "game %1 of %2 was too large to read, so it cannot be edited, saved or written");
MESSAGE(cannot_write_game, "cannot write game %1 of %2: %3; name another encoding, as in '%[encoding utf-8]'");
MESSAGE(search_was_stopped, "the search for copies did not finish, so this reader cannot go on");
MESSAGE(is_not_one_game, "this is not the text of one game");
MESSAGE(table_has_faulty_games, "games with errors: %1. rows='diagnostics' lists the errors, and where='valid = true' leaves those games out");
MESSAGE(ratings_are_null, "cells with a rating that is no number, and so null in these batches: %1");
MESSAGE(writer_is_finished, "this writer is finished");
MESSAGE(stream_has_failed, "the stream is not open, or has failed");

}  // namespace pgncheck::msg
// clang-format on
