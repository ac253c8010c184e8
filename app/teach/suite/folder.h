#pragma once

// A suite on disk: valid/ and invalid/, with a .json beside each .pgn. Both functions throw Failure.

#include <filesystem>
#include <span>

#include "app/teach/suite/test_case.h"

namespace pgncheck::suite {

// It changes nothing if the two folders hold a file that is not of this very suite. With `replaces`, it removes the
// files of an earlier suite instead, and gives the number of other .pgn files that it has left there.
std::size_t write_suite(const std::filesystem::path& folder, std::span<const TestCase> cases, bool replaces);

// The valid files first, each half in the order of its names. A teacher may have added files.
std::vector<TestCase> read_suite(const std::filesystem::path& folder);

}  // namespace pgncheck::suite
