#include <gmock/gmock.h>

#include "tests/lexer/input/support.h"

namespace pgncheck::input_test {
namespace {

using namespace std::string_literals;
using namespace testing;

TEST(Encoding, LeavesEightBitTextAlone) {
  const std::string mixed = "\xEF\xBB\xBF[White \"R\xC3\xA9ti\"]\n[Black \"Gr\xFCnfeld \x96\x81\"]\n\n1. e4 *\n";
  for (const char* named : {"", "utf-8", "UTF8"}) {
    const Reading reading = read_bytes(mixed, {.encoding = named}, 3);
    EXPECT_EQ(reading.text, mixed);
    EXPECT_EQ(reading.documents.at(0).encoding, "");
    EXPECT_EQ(encode(reading.text, ""), mixed);
  }
}

TEST(Encoding, SpellsOutTheByteOrder) {
  EXPECT_EQ(encode("\uFEFF*", "UTF-16LE"), "\xFF\xFE*\0"s);
  EXPECT_EQ(encode("\uFEFF*", "UTF-16BE"), "\xFE\xFF\0*"s);
}

TEST(Encoding, DetectsWideTextAndWritesItBack) {
  const std::string game = "[White \"Таль\"]\n\n1. e4 {♘ \U0001FA00} *\n" + sample_games(9000);
  const std::pair<std::string, std::string> cases[] = {{"UTF-16LE", "\uFEFF"}, {"UTF-16BE", "\uFEFF"},
                                                       {"UTF-16LE", ""},       {"UTF-16BE", ""},
                                                       {"UTF-32LE", "\uFEFF"}, {"UTF-32BE", "\uFEFF"}};
  for (const auto& [encoding, mark] : cases) {
    const std::string bytes = encode(mark + game, encoding);
    for (const std::size_t piece : {1, 3, 65536}) {
      const Reading reading = read_bytes(bytes, {}, piece);
      EXPECT_EQ(reading.text, mark + game);
      EXPECT_EQ(reading.documents.at(0).encoding, encoding);
      EXPECT_THAT(reading.damage, IsEmpty());
    }
  }
}

TEST(Encoding, DetectsUtf16ThatIsMostlyNotAscii) {
  std::string text = "1. e4 {";
  for (int repeat = 0; repeat < 50'000; ++repeat) text += "国际象棋\U0001FA00";
  for (const char* encoding : {"UTF-16LE", "UTF-16BE"}) EXPECT_TRUE(read_bytes(encode(text, encoding)).text == text);
}

TEST(Encoding, ANameWithoutAByteOrderGetsOne) {
  for (const std::string name : {"UTF-16", "UTF-32"}) {
    for (const std::string order : {"LE", "BE"}) {
      const Reading reading = read_bytes(encode("1. e4 *", name + order), {.encoding = name});
      EXPECT_EQ(reading.text, "1. e4 *");
      EXPECT_EQ(reading.documents.at(0).encoding, name + order);
    }
  }
}

TEST(Encoding, ConvertsFromANamedOne) {
  const std::string bytes = "{\xD2\xE0\xEB\xFC} *";
  const Reading reading = read_bytes(bytes, {.encoding = "windows-1251"});
  EXPECT_EQ(reading.text, "{Таль} *");
  EXPECT_EQ(encode(reading.text, reading.documents.at(0).encoding), bytes);
  EXPECT_EQ(read_bytes("{\x8F\xAB\x8A\xFB} *", {.encoding = "Shift_JIS"}, 1).text, "{将棋} *");
  // This converter holds each letter back in case an accent follows.
  EXPECT_EQ(read_bytes("1. e4 {a", {.encoding = "CP1258"}).text, "1. e4 {a");
}

TEST(Encoding, ReadsTheYenAndWonBytesAsBackslashes) {
  const std::string tag = R"([White "a \"b\""])";
  for (const char* encoding : {"SHIFT_JIS", "SHIFT_JISX0213", "JOHAB", "CP932"}) {
    EXPECT_EQ(read_bytes(tag, {.encoding = encoding}).text, tag) << encoding;
    EXPECT_EQ(encode(tag, encoding), tag) << encoding;
  }
  EXPECT_EQ(read_bytes("{\x95\x5C}", {.encoding = "SHIFT_JIS"}).text, "{表}");
  EXPECT_EQ(read_bytes("{\xA5}", {.encoding = "CP1252"}).text, "{¥}");
}

TEST(Encoding, AByteOrderMarkOutranksTheName) {
  const std::string text = "\uFEFF{Таль} *";
  EXPECT_EQ(read_bytes(text, {.encoding = "windows-1251"}).text, text);
  EXPECT_EQ(read_bytes(encode(text, "UTF-16LE"), {.encoding = "windows-1251"}).text, text);
  EXPECT_EQ(read_bytes(encode(text, "UTF-16LE"), {.encoding = "utf-8"}).text, text);
}

TEST(Encoding, AnUndefinedByteLosesNothingElse) {
  const std::string games = sample_games(200'000);
  const Reading reading = read_bytes(games + "{\x98} {\x98} *", {.encoding = "CP1251"});
  EXPECT_TRUE(reading.text == games + "{\uFFFD} {\uFFFD} *");
  EXPECT_THAT(reading.damage,
              ElementsAre("2 bytes are not valid CP1251, the first at offset " + std::to_string(games.size() + 1)));
}

TEST(Encoding, Utf16KeepsItsRhythmAfterALoneSurrogate) {
  const Reading reading = read_bytes("\xFF\xFE{\0\0\xD8}\0*\0"s, {}, 1);
  EXPECT_EQ(reading.text, "\uFEFF{\uFFFD}*");
  EXPECT_THAT(reading.damage, ElementsAre("2 bytes are not valid UTF-16LE, the first at offset 4"));
}

TEST(Encoding, HalfACharacterAtTheEndIsDamage) {
  const Reading reading = read_bytes("\xFF\xFE*\0\n"s);
  EXPECT_EQ(reading.text, "\uFEFF*\uFFFD");
  EXPECT_THAT(reading.damage, ElementsAre("1 byte is not valid UTF-16LE, at offset 4"));
}

TEST(Encoding, RefusesWhatItCannotDo) {
  EXPECT_TRUE(is_known_encoding("koi8-r"));
  for (const char* name : {"", " ", "klingon", "ascii//IGNORE"}) EXPECT_FALSE(is_known_encoding(name)) << name;
  EXPECT_THROW(read_bytes("*", {.encoding = "klingon"}), ReadError);
  EXPECT_THROW(encode("♘", "CP1251"), Failure);
}

}  // namespace
}  // namespace pgncheck::input_test
