#include <gtest/gtest.h>

#include "tests/fuzz/checks.h"
#include "tests/support/mutations.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

TEST(Promises, HoldForMessyText) {
  std::mt19937 random(2);
  for (int round = 0; round < 300; ++round) {
    const std::string text = messy_text(random) + static_cast<char>(round);
    ASSERT_NO_THROW(check_promises(text)) << text;
  }
}

TEST(Promises, HoldForWhatOnceBrokeThem) {
  for (const auto& file : std::filesystem::directory_iterator(source_path("tests/fuzz/regressions"))) {
    EXPECT_NO_THROW(check_promises(read_file(file.path()))) << file.path();
  }
}

}  // namespace
}  // namespace pgncheck::test
