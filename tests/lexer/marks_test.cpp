#include "lexer/marks.h"

#include <gtest/gtest.h>

#include <random>

#include "lexer/text.h"

namespace pgncheck {
namespace {

std::vector<std::ptrdiff_t> marked(const Text& text, Mark mark) {
  std::vector<std::ptrdiff_t> offsets;
  for (const char* at = text.next(mark, text.begin()); at < text.end(); at = text.next(mark, at + 1))
    offsets.push_back(at - text.begin());
  return offsets;
}

TEST(Marks, AreWhereTheScannerStops) {
  using Offsets = std::vector<std::ptrdiff_t>;
  for (const Marker& marker : available_markers()) {
    const Text text("{[%a x9 xe4} [\"\\]\r\n\ré", marker);
    EXPECT_EQ(marked(text, Mark::comment_stop), (Offsets{0, 8, 11, 13})) << marker.name;
    EXPECT_EQ(marked(text, Mark::name_end), (Offsets{1, 4, 7, 12, 13, 14, 16, 17, 18, 19})) << marker.name;
    EXPECT_EQ(marked(text, Mark::value_stop), (Offsets{14, 15, 17, 18, 19})) << marker.name;
    EXPECT_EQ(marked(text, Mark::line_break), (Offsets{18, 19})) << marker.name;
    EXPECT_EQ(marked(text, Mark::non_ascii), (Offsets{20, 21})) << marker.name;
  }
}

TEST(Marks, EveryInstructionSetAgreesWithThePortablePath) {
  std::mt19937 random(3);
  constexpr std::string_view telling = "xxah18`i09{}[%]\"\\\r\n !";
  for (std::size_t size = 0; size < 700; ++size) {
    std::string bytes(size, '\0');
    for (char& byte : bytes)
      byte = random() % 4 == 0 ? static_cast<char>(random()) : telling[random() % telling.size()];
    const Text portable(bytes, available_markers().back());
    for (const Marker& marker : available_markers()) {
      const Text text(bytes, marker);
      ASSERT_EQ(text.line_marks().line_break_count, marked(portable, Mark::line_break).size()) << marker.name;
      for (std::size_t mark = 0; mark < mark_count; ++mark) {
        ASSERT_EQ(marked(text, static_cast<Mark>(mark)), marked(portable, static_cast<Mark>(mark)))
            << marker.name << " " << size;
      }
    }
  }
}

}  // namespace
}  // namespace pgncheck
