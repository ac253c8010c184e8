#include <gmock/gmock.h>

#include "tests/lexer/input/support.h"

namespace pgncheck::input_test {
namespace {

using namespace testing;

TEST(SevenZip, GivesADocumentForEachFile) {
  const std::string games = sample_games(200'000);
  const Reading reading = read_bytes(seven_zip_of({{"week/", ""},
                                                   {"week/a.pgn", games},
                                                   {"photo", random_bytes(40'000, 1)},
                                                   {.name = "latest.pgn", .link = "b.pgn"},
                                                   {"b.pgn", "1. c4 *"},
                                                   {"empty.pgn", ""}}));
  std::vector<std::string> seen;
  for (const ReadDocument& document : reading.documents) seen.push_back(document.member + ":" + document.not_text);
  EXPECT_THAT(seen, ElementsAre("week/a.pgn:", "photo:binary data", "b.pgn:", "empty.pgn:"));
  EXPECT_THAT(reading.documents, Each(Field(&ReadDocument::compression, "7z")));
  EXPECT_TRUE(reading.text == games + "1. c4 *");
  EXPECT_THAT(reading.damage, IsEmpty());
}

TEST(SevenZip, CutAtAnyByteIsOneError) {
  const std::string bytes = seven_zip_of({{"a.pgn", sample_games(300)}, {"b.pgn", "1. c4 *"}});
  for (std::size_t size = 2; size < bytes.size(); ++size)
    EXPECT_THAT(read_bytes(bytes.substr(0, size)).damage, SizeIs(1)) << size;
}

TEST(SevenZip, AFlippedBitIsReportedOrHarmless) {
  const std::string games = sample_games(300);
  const std::string bytes = seven_zip_of({{"a.pgn", games}, {"b.pgn", "1. c4 *"}});
  for (std::size_t at = 6; at < bytes.size(); ++at) {
    std::string changed = bytes;
    changed[at] = static_cast<char>(changed[at] ^ 1 << at % 8);
    const Reading reading = read_bytes(changed);
    EXPECT_TRUE(!reading.damage.empty() || reading.text == games + "1. c4 *") << at;
  }
}

}  // namespace
}  // namespace pgncheck::input_test
