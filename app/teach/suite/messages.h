#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::suite::msg {

MESSAGE(folder_is_taken, "%1 is there already, and is not part of this suite; choose an empty folder, or give %[force] to replace the suite that was generated there");
MESSAGE(not_generated, "%1 is in the way, and was not generated; move it, or choose another folder");
MESSAGE(no_suite, "%1 has no .pgn files in valid/ or invalid/; name the folder that holds those two, or write a suite with 'pgncheck generate'");
MESSAGE(no_answer, "%1 has no answer; write %2 with its capture counts, as in {\"captures\": [2, 0]}");
MESSAGE(bad_answer, "it must be a JSON object, and for a valid file its \"captures\" must be a list of whole numbers");
MESSAGE(answer_contradicts, "its \"valid\" contradicts the folder that it is in");
MESSAGE(cannot_start_processes, "cannot start a process: %1");
MESSAGE(no_processes_here, "this build cannot start other programs; grade with the native pgncheck");

}  // namespace pgncheck::suite::msg
// clang-format on
