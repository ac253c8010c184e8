#include <gtest/gtest.h>

#include "tests/fuzz/checks.h"
#include "tests/support/mutations.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

class Promises : public testing::TestWithParam<FuzzTarget> {};

TEST_P(Promises, HoldForMessyText) {
  std::mt19937 random(2);
  for (int round = 0; round < 1000; ++round) {
    const std::string text = messy_text(random) + static_cast<char>(round);
    ASSERT_NO_THROW(GetParam()(text)) << text;
  }
}

TEST_P(Promises, HoldForWhatOnceBrokeThem) {
  for (const auto& file : std::filesystem::directory_iterator(source_path("tests/fuzz/regressions"))) {
    EXPECT_NO_THROW(GetParam()(read_file(file.path()))) << file.path();
  }
}

INSTANTIATE_TEST_SUITE_P(Targets, Promises, testing::ValuesIn(fuzz_targets),
                         [](const auto& each) { return std::string(each.param.name); });

}  // namespace
}  // namespace pgncheck::test
