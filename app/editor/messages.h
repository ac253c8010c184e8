#pragma once

#include "diagnostics/message.h"

// clang-format off
namespace pgncheck::editor::say {

// The title of a fix. The first argument says whether the words follow others.
MESSAGE(insert, "%1{Insert|insert} %2");
MESSAGE(remove, "%1{Remove|remove} %2");
MESSAGE(replace, "%1{Replace|replace} %2 with %3");
MESSAGE(and_more, "%1 and make %2 more changes");
MESSAGE(white_space, "%1{a space|a line break}");
MESSAGE(in_quotes, "'%1'");

MESSAGE(after_move, "After %1: %2");
MESSAGE(before_move, "Before %1, which cannot be played: %2");
MESSAGE(no_board, "%1: no board, since the game cannot be replayed as far as this");
MESSAGE(to_move, "%1{White|Black} to move%2{|, in check}");

}  // namespace pgncheck::editor::say
