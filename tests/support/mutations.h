#pragma once

#include <random>
#include <string>
#include <vector>

namespace pgncheck::test {

// Small files with every habit and fault that the project knows of: the catalogue's examples and the golden cases.
const std::vector<std::string>& sample_texts();

// Some samples joined, with a few random slips.
std::string messy_text(std::mt19937& random);

}  // namespace pgncheck::test
