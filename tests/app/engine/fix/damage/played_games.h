#pragma once

#include <random>
#include <string>

namespace pgncheck::test {

// A legal game without any fault, in the manner of a database, a server, an annotator or somebody who types. It ends
// with an empty line.
std::string played_game(std::mt19937& random);

}  // namespace pgncheck::test
