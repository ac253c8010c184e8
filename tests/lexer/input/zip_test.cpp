#include <gmock/gmock.h>

#include "tests/lexer/input/support.h"

namespace pgncheck::input_test {
namespace {

using namespace std::string_literals;
using namespace testing;

class Zip : public TestWithParam<std::string> {
 protected:
  const std::string first = sample_games(300, 1);
  const std::string second = sample_games(300, 2);

  std::string two_members() const { return zip_of({{"a.pgn", first}, {"b.pgn", second}}, GetParam()); }
};

INSTANTIATE_TEST_SUITE_P(Methods, Zip, Values("compression=deflate", "compression=store", "zip64"));

TEST_P(Zip, GivesADocumentForEachFile) {
  const std::string large = sample_games(600'000);
  const std::string bytes = zip_of({{"week/", ""},
                                    {"week/a.PGN", first},
                                    {"__MACOSX/week/._a.PGN", "\0\5\26\7"s},
                                    {"readme.txt", "Games of the week.\n"},
                                    {"games.txt", large},
                                    {"base.cbv", random_bytes(40'000, 1)},
                                    {"b.pgn.gz", gzip_of(second)},
                                    {"old.zip", two_members()},
                                    {"empty.pgn", ""}},
                                   GetParam());
  for (const bool ahead : {false, true}) {
    const Reading reading = read_bytes(bytes, {.decompress_ahead = ahead});
    std::vector<std::string> seen;
    for (const ReadDocument& document : reading.documents) {
      seen.push_back(document.member + ":" + document.not_text);
      EXPECT_EQ(document.compression, "zip");
    }
    EXPECT_THAT(seen, ElementsAre("week/a.PGN:", "readme.txt:text without games", "games.txt:", "base.cbv:binary data",
                                  "b.pgn.gz:", "old.zip:a zip archive inside another archive", "empty.pgn:"));
    EXPECT_TRUE(reading.text == first + large + second);
    EXPECT_THAT(reading.damage, IsEmpty());
  }
}

TEST_P(Zip, MayArriveAByteAtATime) {
  const Reading reading = read_bytes(two_members(), {}, 1);
  EXPECT_EQ(reading.text, first + second);
  EXPECT_THAT(reading.damage, IsEmpty());
}

TEST_P(Zip, CutAtAnyByteIsOneError) {
  const std::string bytes = two_members();
  const std::size_t directory = bytes.find("PK\1\2");
  for (std::size_t size = 2; size < bytes.size(); ++size) {
    const Reading reading = read_bytes(bytes.substr(0, size));
    EXPECT_THAT(reading.damage, ElementsAre(HasSubstr("cut short"))) << size;
    EXPECT_THAT(first + second, StartsWith(reading.text));
    EXPECT_TRUE(size < directory || reading.text == first + second) << size;
  }
}

TEST_P(Zip, AFlippedBitIsReportedOrHarmless) {
  const std::string bytes = two_members();
  for (std::size_t at = 4; at < bytes.size(); ++at) {
    std::string changed = bytes;
    changed[at] = static_cast<char>(changed[at] ^ 1 << at % 8);
    const Reading reading = read_bytes(changed);
    EXPECT_TRUE(!reading.damage.empty() || reading.text == first + second) << at;
  }
}

TEST_P(Zip, WhatFollowsItMustBePadding) {
  EXPECT_THAT(read_bytes(two_members() + std::string(5000, '\0')).damage, IsEmpty());
  EXPECT_THAT(read_bytes(two_members() + "garbage").damage, ElementsAre(HasSubstr("other data follows")));
  EXPECT_THAT(read_bytes(two_members() + two_members()).damage, ElementsAre(HasSubstr("other data follows")));
  EXPECT_THAT(read_bytes(two_members() + random_bytes(900'000, 1)).damage, SizeIs(1));
}

TEST_P(Zip, MayHoldEmptyMembersAndLinks) {
  const Reading reading =
      read_bytes(zip_of({{"empty.pgn", ""}, {.name = "latest.pgn", .link = "a.pgn"}, {"a.pgn", first}}, GetParam()));
  EXPECT_THAT(reading.documents,
              ElementsAre(Field(&ReadDocument::member, "empty.pgn"), Field(&ReadDocument::member, "a.pgn")));
  EXPECT_EQ(reading.text, first);
  EXPECT_THAT(reading.damage, IsEmpty());
}

TEST_P(Zip, MayEndInTheLongestComment) {
  std::string bytes = two_members();
  bytes.replace(bytes.size() - 2, 2, "\xFF\xFF" + std::string(0xFFFF, 'c'));
  const Reading reading = read_bytes(bytes);
  EXPECT_EQ(reading.text, first + second);
  EXPECT_THAT(reading.damage, IsEmpty());
}

TEST_P(Zip, IsNotTakenForOneThatItStores) {
  const std::string bytes = zip_of({{"c.pgn", "1. c4 *"}, {"old.zip", two_members()}}, "compression=store");
  const Reading reading = read_bytes(bytes.substr(0, bytes.rfind("PK\7\10")));
  EXPECT_EQ(reading.text, "1. c4 *");
  EXPECT_THAT(reading.damage, ElementsAre(HasSubstr("cut short")));
}

TEST_P(Zip, WithADamagedListStillGivesItsMembers) {
  std::string bytes = two_members();
  bytes[bytes.rfind("PK\1\2")] = 'Q';
  const Reading reading = read_bytes(bytes);
  EXPECT_EQ(reading.text, first + second);
  EXPECT_THAT(reading.damage, SizeIs(1));
}

TEST(ZipMember, WithAWrongChecksumIsDeliveredAndSoIsTheNext) {
  std::string bytes = zip_of({{"a.pgn", "1. e4 *"}, {"b.pgn", "1. c4 *"}});
  bytes[bytes.find("PK\1\2") + 16] ^= 1;
  const Reading reading = read_bytes(bytes);
  EXPECT_EQ(reading.text, "1. e4 *1. c4 *");
  EXPECT_THAT(reading.damage, ElementsAre(HasSubstr("integrity check")));
}

TEST(ZipMember, ThatNobodyReadsIsStillChecked) {
  std::string bytes = zip_of({{"photo", random_bytes(50'000, 1)}, {"b.pgn", "1. c4 *"}});
  bytes[bytes.find("PK\1\2") + 16] ^= 1;
  const Reading reading = read_bytes(bytes);
  EXPECT_EQ(reading.text, "1. c4 *");
  EXPECT_THAT(reading.damage, ElementsAre(HasSubstr("integrity check")));
}

TEST(ZipMember, ThatIsACorruptGzipLeavesNothingInTheNext) {
  const std::string corrupt = gzip_of("1. e4 *") + std::string(400'000, 'x');
  const Reading reading = read_bytes(zip_of({{"a.pgn.gz", corrupt}, {"b.pgn", "1. c4 *"}}));
  EXPECT_EQ(reading.text, "1. e4 *1. c4 *");
  EXPECT_THAT(reading.damage, ElementsAre(HasSubstr("other data follows")));
}

TEST(ZipMember, WithALostHeaderIsMissed) {
  std::string bytes = zip_of({{"a.pgn", "1. e4 *"}, {"b.pgn", "1. c4 *"}});
  bytes[bytes.rfind("PK\3\4")] = 'Q';
  EXPECT_THAT(read_bytes(bytes).damage, ElementsAre(HasSubstr("cut short or corrupt")));
}

TEST(ZipMember, ThatIsEncryptedSaysSo) {
  const Reading reading = read_bytes(zip_of({{"a.txt", sample_games(300)}}, "encryption=zipcrypt"));
  EXPECT_EQ(reading.text, "");
  EXPECT_THAT(reading.damage, ElementsAre(HasSubstr("encrypted")));
}

TEST(ZipMember, HasAUtf8Name) {
  std::string bytes = zip_of({{"Réti.pgn", "*"}});
  EXPECT_EQ(read_bytes(bytes).documents.at(0).member, "Réti.pgn");
  bytes[7] |= 8;  // the flag that says so
  EXPECT_EQ(read_bytes(bytes).documents.at(0).member, "Réti.pgn");
  EXPECT_EQ(read_bytes(zip_of({{"R\xE9ti.pgn", "*"}})).documents.at(0).member, "R\xE9ti.pgn");
}

TEST(ZipMember, CannotBeReadAfterTheNextWasAskedFor) {
  Input input(memory_source(zip_of({{"a.pgn", "1. e4 *"}, {"b.pgn", "1. c4 *"}})), {});
  const std::optional<Document> passed = input.next();
  ASSERT_TRUE(passed && input.next());
  char byte = 0;
  EXPECT_THROW(passed->text->read(&byte, 1), std::logic_error);
}

TEST(EmptyZip, SaysSo) {
  for (const std::string& bytes : {zip_of({}), zip_of({{"folder/", ""}})}) {
    const Reading reading = read_bytes(bytes);
    EXPECT_THAT(reading.documents, ElementsAre(Field(&ReadDocument::not_text, "an empty zip archive")));
    EXPECT_THAT(reading.damage, IsEmpty());
  }
}

}  // namespace
}  // namespace pgncheck::input_test
