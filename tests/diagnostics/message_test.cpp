#include "diagnostics/message.h"

#include <gtest/gtest.h>

namespace pgncheck {
namespace {

TEST(Message, PutsItsArgumentsInAnyOrder) {
  static constexpr TemplateOf<3> swapped{{"%3 '%2' %1, 100% {%1}"}};
  EXPECT_EQ(swapped(7, 'x', "%1").text(), "%1 'x' 7, 100% {7}");
  EXPECT_TRUE(swapped(1, 2, 3).is(swapped));
}

TEST(Message, ChoosesWordsAndPlurals) {
  static constexpr TemplateOf<2> owned{{"%2{White|Black} has %1 pawn", "%2{White|Black} has %1 pawns"}};
  EXPECT_EQ(owned(1, false).text(), "White has 1 pawn");
  EXPECT_EQ(owned(0, true).text(), "Black has 0 pawns");
}

TEST(Message, QuotesTextFromAFileSafely) {
  static constexpr TemplateOf<1> found{{"found %1"}};
  EXPECT_EQ(found(Span::of("\x1B[2J\xE9")).text(), "found <U+001B>[2Jé");
}

TEST(Message, JoinsLists) {
  static constexpr TemplateOf<2> either{{"%1 or %2"}};
  EXPECT_EQ(joined(either, std::vector{"a"}).text(), "a");
  EXPECT_EQ(joined(either, std::vector{"a", "b", "c"}).text(), "a or b or c");
}

}  // namespace
}  // namespace pgncheck
