// Runs those tests of the joined program whose sources stand in one folder: joined_tests [GTEST OPTION...] FOLDER

#include <gmock/gmock.h>

#include <filesystem>
#include <iostream>

int main(int count, char** words) {
  testing::InitGoogleMock(&count, words);
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  std::string filter;
  for (int index = 0; count == 2 && index < all.total_test_suite_count(); ++index) {
    const testing::TestSuite& suite = *all.GetTestSuite(index);
    for (int each = 0; each < suite.total_test_count(); ++each) {
      const testing::TestInfo& test = *suite.GetTestInfo(each);
      const std::filesystem::path folder = std::filesystem::path(test.file()).parent_path();
      if (folder == words[1]) filter.append(suite.name()).append(".").append(test.name()) += ':';
    }
  }
  if (filter.empty()) {
    std::cerr << "name one folder that has tests\n";
    return 2;
  }
  // A filter that was given may leave tests out, or name the ones to run.
  const std::string given = GTEST_FLAG_GET(filter);
  if (given == "*" || given.starts_with('-')) GTEST_FLAG_SET(filter, filter + (given == "*" ? "" : given));
  return RUN_ALL_TESTS();
}
