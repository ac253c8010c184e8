#include <gmock/gmock.h>

#include <array>
#include <future>

#include "tests/lexer/input/support.h"

namespace pgncheck::input_test {
namespace {

using namespace std::string_literals;
using namespace testing;

Document keeping(const std::string& bytes, const std::string& encoding) {
  return Input(memory_source(bytes), {.encoding = encoding, .keeps_bytes = true}).next().value();
}

// The bytes of each character.
std::vector<std::string> taken_apart(const std::string& bytes, const std::string& encoding) {
  const Document document = keeping(bytes, encoding);
  std::vector<std::string> characters;
  try {
    for (char byte = 0; document.text->read(&byte, 1) > 0; characters.back() += byte) {
      if ((byte & 0xC0) != 0x80) characters.emplace_back();
    }
  } catch (const DamagedInput& damage) {
    EXPECT_THAT(damage.what(), HasSubstr("at offset"));
  }
  EXPECT_EQ(document.original->take(""), "");
  for (std::string& character : characters) character = document.original->take(character);
  return characters;
}

TEST(OriginalBytes, AreThoseOfEachCharacter) {
  const std::pair<std::string, std::vector<std::string>> cases[] = {
      {"CP932", {"{", "\x87\x90", "\x81\xE0", "\xED\x40", "\xFA\x5C", "\\", "}"}},  // two pairs of twins
      {"BIG5", {"{", "\xA2\xCC", "\xA4\x51", "}"}},
      {"SHIFT_JIS", {"\\", "\x95\x5C", "~", "\xFF", "*", "\x95"}},
      {"CP1251", {"\x98", "\x98", "a", "\x98"}},
      {"CP1258", {"N", "f", "3", " ", "a\xEC", "e", "b"}},
      {"CP1255", {"{", "\xE0", "\xE1\xCC", "\xE2", "}", "\xE0"}},
      {"UTF-16", {"\xFF\xFE", "{\0"s, "\0\xD8"s, "}\0"s, "\x3E\xD8\0\xDE"s, "*"}},
      {"ISO-2022-JP", {"{", "\x1B$B>-", "4}\x1B(B", "}", "\x1B$B>-\x1B(J"}},
  };
  for (const auto& [encoding, characters] : cases) {
    std::string bytes;
    for (const std::string& character : characters) bytes += character;
    EXPECT_EQ(taken_apart(bytes, encoding), characters) << encoding;
  }
}

TEST(OriginalBytes, CanBeTakenWhileAnotherThreadReadsOn) {
  const std::string bytes = encode(sample_games(400'000), "UTF-16BE");
  const Document document = keeping(bytes, "");
  const auto read = [&] {
    std::array<char, 7001> buffer;
    return std::string(buffer.data(), document.text->read(buffer.data(), buffer.size()));
  };
  std::string taken;
  for (std::string text = read(); !text.empty();) {
    std::future<std::string> next = std::async(std::launch::async, read);
    taken += document.original->take(text);
    text = next.get();
  }
  EXPECT_TRUE(taken == bytes);
}

TEST(OriginalBytes, AreKeptOnlyOfConvertedTextAndOnRequest) {
  EXPECT_EQ(keeping("1. e4 *", "").original, nullptr);
  EXPECT_EQ(Input(memory_source("1. e4 *"), {.encoding = "CP932"}).next().value().original, nullptr);
}

}  // namespace
}  // namespace pgncheck::input_test
