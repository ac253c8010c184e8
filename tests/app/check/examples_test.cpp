// The files in data/examples.

#include "tests/app/check/support.h"

namespace pgncheck::test {
namespace {

class Examples : public CheckTest {
 public:
  json report_on(const std::string& name, const std::string& options) const {
    return report(options, read_file(source_path("data/examples") / name));
  }
};

TEST_F(Examples, OperaIsSoundInEveryWay) {
  const json all = report_on("opera.pgn", "--legal --pedantic");
  EXPECT_EQ(all.at("diagnostics").dump(), "[]");
  EXPECT_EQ(each(all.at("games"), "plies"), "[33]");
  EXPECT_EQ(each(all.at("games"), "capture_count"), "[20]");
}

TEST_F(Examples, ClubHasOneFaultOfEachTypicalKind) {
  for (const char* options : {"", "--legal"}) {
    const json all = report_on("club.pgn", options);
    EXPECT_EQ(each(all.at("diagnostics"), "name"),
              R"(["move-number","unclosed-comment","castling-zeros","result-mismatch"])");
    EXPECT_EQ(each(all.at("games"), "valid"), "[false,false,true,true]");
    EXPECT_EQ(each(all.at("games"), "capture_count"), "[3,4,6,8]");
  }
}

TEST_F(Examples, CoreIsInTheCoreLanguage) {
  for (const char* options : {"--dialect simple", "--legal"}) {
    const json all = report_on("core.pgn", options);
    EXPECT_EQ(all.at("diagnostics").dump(), "[]");
    EXPECT_EQ(each(all.at("games"), "plies"), "[21,4]");
    EXPECT_EQ(each(all.at("games"), "capture_count"), "[9,2]");
  }
}

}  // namespace
}  // namespace pgncheck::test
