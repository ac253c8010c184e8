#include <gmock/gmock.h>

#include "tests/lexer/input/support.h"

namespace pgncheck::input_test {
namespace {

using namespace std::string_literals;
using namespace testing;

struct Format {
  std::string name;
  std::string (*compress)(const std::string&);
};

void PrintTo(const Format& format, std::ostream* out) { *out << format.name; }

class Compressed : public TestWithParam<Format> {
 protected:
  static std::string compress(const std::string& text) { return GetParam().compress(text); }
};

INSTANTIATE_TEST_SUITE_P(Formats, Compressed,
                         Values(Format{"zstd", zstd_of}, Format{"gzip", gzip_of}, Format{"bzip2", bzip2_of},
                                Format{"xz", xz_of}),
                         PrintToStringParamName());

TEST_P(Compressed, JoinsItsMembersWhateverTheSizeOfThePieces) {
  const std::string first = sample_games(150'000, 1);
  const std::string second = sample_games(300, 2);
  const std::string bytes = compress(first) + compress("") + compress(second);
  for (const std::size_t piece : {1, 7, 4096, 1 << 20}) {
    const Reading reading = read_bytes(bytes, {}, piece);
    ASSERT_EQ(reading.documents.size(), 1U);
    EXPECT_EQ(reading.documents[0].compression, GetParam().name);
    EXPECT_TRUE(reading.text == first + second) << piece;
    EXPECT_THAT(reading.damage, IsEmpty());
  }
}

TEST_P(Compressed, CutAtAnyByteIsDamaged) {
  const std::string text = sample_games(400);
  const std::string member = compress(text);
  const std::string bytes = member + member;
  for (std::size_t size = 2; size < bytes.size(); ++size) {
    if (size == member.size()) continue;  // a whole file of one member
    const Reading reading = read_bytes(bytes.substr(0, size));
    EXPECT_THAT(reading.damage, ElementsAre("the " + GetParam().name + " archive is cut short after " +
                                            std::to_string(size) + " bytes"));
    EXPECT_THAT(text + text, StartsWith(reading.text));
    EXPECT_GE(reading.text.size(), size > member.size() ? text.size() : 0);
  }
}

TEST_P(Compressed, AFlippedBitIsReportedOrHarmless) {
  const std::string text = sample_games(400);
  const std::string bytes = compress(text);
  // With another signature it is another kind of file.
  for (std::size_t at = GetParam().name == "xz" ? 6 : 4; at < bytes.size(); ++at) {
    std::string changed = bytes;
    changed[at] = static_cast<char>(changed[at] ^ 1 << at % 8);
    const Reading reading = read_bytes(changed);
    EXPECT_TRUE(reading.damage.size() == 1 || reading.text == text) << at;
  }
}

TEST_P(Compressed, AWrongChecksumComesAfterAllTheText) {
  const std::string text = sample_games(200'000);
  std::string bytes = compress(text);
  bytes[bytes.size() - 2] ^= 1;
  for (const bool ahead : {false, true}) {
    const Reading reading = read_bytes(bytes, {.decompress_ahead = ahead}, 1 << 20);
    EXPECT_TRUE(reading.text == text);
    EXPECT_THAT(reading.damage, ElementsAre(HasSubstr("archive is corrupt")));
  }
}

TEST_P(Compressed, TrailingGarbageComesAfterAllTheText) {
  const std::string text = sample_games(400);
  const Reading reading = read_bytes(compress(text) + "1. e4 e5 *\n");
  EXPECT_EQ(reading.text, text);
  EXPECT_THAT(reading.damage, ElementsAre(HasSubstr("other data follows")));
}

TEST_P(Compressed, MayHoldUtf16OrAnotherLayer) {
  const std::string text = sample_games(400);
  EXPECT_EQ(read_bytes(compress(encode(text, "UTF-16BE"))).text, text);
  EXPECT_EQ(read_bytes(compress(gzip_of(text))).text, text);
  EXPECT_EQ(read_bytes(compress(zip_of({{"a.pgn", text}}))).text, text);
}

TEST(Layers, AreLimited) {
  std::string bytes = sample_games(100);
  for (int layer = 0; layer < 9; ++layer) bytes = gzip_of(bytes);
  EXPECT_EQ(read_bytes(bytes).documents.at(0).not_text, "a gzip archive inside another archive");
}

TEST(Gzip, MayBePaddedWithZeros) {
  const std::string padded = gzip_of("1. e4 *") + std::string(200'000, '\0');
  EXPECT_THAT(read_bytes(padded).damage, IsEmpty());
  EXPECT_THAT(read_bytes(padded + "x").damage, ElementsAre(HasSubstr("other data follows")));
}

TEST(Zstd, PassesOverSkippableFrames) {
  const std::string skippable = "\x5E\x2A\x4D\x18\3\0\0\0abc"s;
  const Reading reading = read_bytes(skippable + zstd_of("1. e4 ") + skippable + zstd_of("*") + skippable, {}, 1);
  EXPECT_EQ(reading.text, "1. e4 *");
  EXPECT_THAT(reading.damage, IsEmpty());
  EXPECT_THAT(read_bytes(skippable).damage, ElementsAre(HasSubstr("cut short")));
}

TEST(Zstd, MissesAFrameThatWasAnnounced) {
  const std::string frame = zstd_of("1. e4 *\n");
  const std::string notice = "\x50\x2A\x4D\x18\4\0\0\0"s + static_cast<char>(frame.size()) + "\0\0\0"s;
  EXPECT_THAT(read_bytes(notice + frame + notice + frame).damage, IsEmpty());
  EXPECT_THAT(read_bytes(notice + frame + notice).damage, ElementsAre(HasSubstr("cut short")));
  EXPECT_THAT(read_bytes(frame + notice).damage, IsEmpty());
}

TEST(Zstd, TakesTheLongestWindow) {
  // A header that asks for a window of 2^31 bytes, then one raw block.
  const Reading reading = read_bytes("\x28\xB5\x2F\xFD\x00\xA8\x39\0\0"s + "1. e4 *");
  EXPECT_EQ(reading.text, "1. e4 *");
  EXPECT_THAT(reading.damage, IsEmpty());
}

}  // namespace
}  // namespace pgncheck::input_test
