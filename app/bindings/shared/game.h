#pragma once

// From what the parser gives, which are views into its text, to the library's values.

#include "app/bindings/include/pgncheck/api.h"
#include "app/engine/tabulate/chosen.h"
#include "parser/tree.h"

namespace pgncheck {

struct PublicLine {
  std::string fen;
  api::Variation line;
};

PublicLine public_main_line(const Tree& tree);
api::Game public_game(const ChosenGame& chosen, PublicLine main, const std::string& file, Locator& locator);

}  // namespace pgncheck
