#pragma once

#include "app/teach/grammar/grammar.h"
#include "app/teach/grammar/notation_file.h"

namespace pgncheck {

// A grammar that a user wrote. It points into the file, and is of no use if that then has errors.
Grammar read_grammar(NotationFile& file);

}  // namespace pgncheck
