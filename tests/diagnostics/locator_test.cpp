#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>

#include "tests/diagnostics/marked_text.h"

namespace pgncheck::test {
namespace {

struct Sample {
  std::string_view bytes;
  std::array<int, 4> columns;  // in the order of ColumnUnit; none for a line end
};

// No two of these join into another character or line end.
constexpr Sample pieces[] = {
    {"e", {1, 1, 1, 1}},    {"\t", {1, 1, 1, 1}}, {"é", {1, 2, 2, 1}}, {"\xE9 ", {2, 2, 3, 2}},
    {"\x96", {1, 1, 3, 1}}, {"♘", {1, 3, 3, 1}},  {"😀", {1, 4, 4, 2}}, {"1. e4 e5 2. Nf3 Nc6 ", {20, 20, 20, 20}}};
constexpr std::string_view line_ends[] = {"\n", "\r\n", "\r"};

struct KnownPlace {
  std::size_t offset;
  Location location;
};

std::string text_with_places(ColumnUnit unit, std::mt19937& random, std::vector<KnownPlace>& places) {
  std::string text;
  Location location;
  for (int count = 0; count < 1500; ++count) {
    places.push_back({text.size(), location});
    if (random() % 20 == 0 && !text.ends_with('\r')) {
      text += line_ends[random() % std::size(line_ends)];
      location = {location.line + 1, 1};
    } else {
      const Sample& piece = pieces[random() % std::size(pieces)];
      text += piece.bytes;
      location.column += piece.columns[static_cast<std::size_t>(unit)];
    }
  }
  places.push_back({text.size(), location});
  return text;
}

class LocatorInUnit : public testing::TestWithParam<ColumnUnit> {};

TEST_P(LocatorInUnit, AnswersTheSameForwardsBackwardsAndAtRandom) {
  std::mt19937 random(1);
  std::vector<KnownPlace> places;
  const MarkedText text(text_with_places(GetParam(), random, places));
  Locator locator = text.locator(GetParam());
  const auto expect_all = [&] {
    for (const auto& [offset, location] : places) {
      const Location found = locator.locate(text.at(offset));
      ASSERT_EQ(std::pair(found.line, found.column), std::pair(location.line, location.column)) << "at " << offset;
    }
  };
  expect_all();
  std::reverse(places.begin(), places.end());
  expect_all();
  std::shuffle(places.begin(), places.end(), random);
  expect_all();
}

INSTANTIATE_TEST_SUITE_P(All, LocatorInUnit,
                         testing::Values(ColumnUnit::chars, ColumnUnit::bytes, ColumnUnit::utf8, ColumnUnit::utf16));

TEST(Locator, CountsOnFromAnOriginInsideALine) {
  const MarkedText text("1-0 1. e4\ne5");
  Locator locator = text.locator(ColumnUnit::chars, 4, {5'000'000'000, 41});
  EXPECT_EQ(locator.locate(text.find("e5").begin), (Location{5'000'000'001, 1}));
  EXPECT_EQ(locator.locate(text.find("e4").begin), (Location{5'000'000'000, 44}));
  EXPECT_EQ(locator.locate(text.at(0)), (Location{5'000'000'000, 41}));
}

TEST(Locator, FindsTheEndOfATextThatFillsItsLastWord) {
  const MarkedText text(std::string(63, 'a') + '\n');
  EXPECT_EQ(text.locator().locate(text.all().end), (Location{2, 1}));
}

}  // namespace
}  // namespace pgncheck::test
