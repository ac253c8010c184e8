#pragma once

#include <array>
#include <optional>

#include "app/teach/suite/goals.h"
#include "app/teach/suite/test_case.h"

namespace pgncheck::suite {

inline constexpr std::size_t largest_default_suite = 300;
inline constexpr std::size_t largest_suite = 100000;

struct Share {
  std::size_t reached = 0;
  std::size_t possible = 0;
};

struct Coverage {
  std::array<Share, goal_kinds> goals;
  Share spellings;  // valid samples
  Share faults;     // invalid samples
  Share damages;
};

struct Suite {
  std::vector<TestCase> cases;  // the valid ones first, each half from easy to hard
  Coverage coverage;
};

// The same for a seed on any system. Without a count, it has the files that cover everything and a few whole games.
Suite generate(std::uint64_t seed, std::optional<std::size_t> count = {});

}  // namespace pgncheck::suite
