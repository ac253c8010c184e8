#include <gmock/gmock.h>

#include "diagnostics/catalogue.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Explain, GivesTheVerdictTheExampleAndItsRepair) {
  const Ran ran = Workspace().run("pgncheck explain move-number");
  const Entry& about = entry(Code::move_number);
  EXPECT_THAT(ran.out, AllOf(StartsWith("move-number (error)\n"), HasSubstr(about.summary), HasSubstr(about.example),
                             HasSubstr(about.repair)));
  EXPECT_EQ(ran.err, "");
  EXPECT_EQ(ran.status, 0);
}

TEST(Explain, TakesSeveralNamesAsTheyWerePrinted) {
  EXPECT_THAT(Workspace().run("pgncheck explain '[illegal-move]' long-line").out,
              AllOf(StartsWith("illegal-move (error under --legal)"),
                    HasSubstr("\nlong-line (warning under --pedantic)"), HasSubstr("8.2.1")));
}

TEST(Explain, ListsAndKnowsEveryName) {
  const std::string index = Workspace().run("pgncheck explain").out;
  std::string names;
  for (const Entry& about : catalogue()) {
    EXPECT_THAT(index, HasSubstr("\n  " + std::string(about.name) + " "));
    names.append(" ").append(about.name);
  }
  EXPECT_EQ(Workspace().run("pgncheck explain" + names).status, 0);
}

TEST(Explain, SuggestsTheNameThatWasMeant) {
  const Ran ran = Workspace().run("pgncheck explain figurine move-numbr");
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.out, "");
  EXPECT_THAT(ran.err, HasSubstr("did you mean 'move-number'?"));
  EXPECT_THAT(Workspace().run("pgncheck explain qqqqqqqqqqqq").err, HasSubstr("lists them all"));
  EXPECT_EQ(Workspace().run("pgncheck explain --markdown figurine").status, 2);
}

}  // namespace
}  // namespace pgncheck::test
