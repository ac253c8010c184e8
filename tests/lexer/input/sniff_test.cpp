#include <gmock/gmock.h>

#include "tests/lexer/input/support.h"

namespace pgncheck::input_test {
namespace {

using namespace std::string_literals;
using namespace testing;

std::string kind_of(const std::string& bytes) { return read_bytes(bytes).documents.at(0).not_text; }

TEST(Sniffing, NamesWhatIsNotPgn) {
  const std::string game = sample_games(100);
  const std::pair<std::string, std::string> cases[] = {
      {"\n<!DOCTYPE html>\n<pre>\n" + game + "</pre>", "an HTML page"},
      {"\uFEFF<!-- saved -->\n<HTML lang=en>", "an HTML page"},
      {encode("<html><p>Not found</p></html>", "UTF-16LE"), "an HTML page"},
      {gzip_of("<h1>Not found</h1>"), "an HTML page"},
      {"<?xml version=\"1.0\"?><games/>", "an XML document"},
      {R"({"id":"q7","pgn":"[Event \"x\"]\n\n1. e4 *"})", "JSON data"},
      {"[\n {\"status\": 404}]", "JSON data"},
      {"%PDF-1.7\n" + game, "a PDF document"},
      {"{\\rtf1\\ansi " + game + "}", "an RTF document"},
      {"\x89PNG\r\n\x1A\n", "a PNG image"},
      {"\xFD"s + "7zXZ\0\0"s, "an xz archive"},
      {gzip_of(tar_of({{"a.pgn", game}})), "a tar archive"},
      {zip_of({{"[Content_Types].xml", "<Types/>"}, {"word/document.xml", "<w/>"}}), "an office document"},
      {std::string(100'000, '\0'), "binary data"},
  };
  for (const auto& [bytes, kind] : cases) EXPECT_EQ(kind_of(bytes), kind) << bytes.substr(0, 40);
}

TEST(Sniffing, RandomBytesAreBinary) {
  for (unsigned seed = 0; seed < 100; ++seed) EXPECT_EQ(kind_of(random_bytes(500 + seed * 97, seed)), "binary data");
}

TEST(Sniffing, LetsOddPgnThrough) {
  const std::string game = sample_games(100);
  const std::string cases[] = {"",
                               "*",
                               "Club championship\n=====\n\n" + game,
                               "<b>Round 1</b>\n" + game,
                               "<<< Round 1 >>>\n[Event \"x\"]\n1. e4 {see <html> and <body>} *",
                               "1. e4 {<b>best</b> by test} *",
                               "{\"Chess\": a tragedy} 1. e4 *",
                               "{\"Immortal\": 1851 in London} 1. e4 *",
                               "% exported\n" + game,
                               "PK Chess Club\n" + game,
                               "BZh open\n" + game,
                               "\0"s + game,
                               "e4\0 e5 *"s,
                               "1. e4 e5 *" + std::string(500, '\0'),
                               std::string(500, '\0') + game,
                               "e4 e5 *" + std::string(120, '\x1A')};
  for (const std::string& text : cases) {
    const Reading reading = read_bytes(text);
    EXPECT_EQ(reading.documents.at(0).not_text, "") << text;
    EXPECT_EQ(reading.text, text);
  }
}

}  // namespace
}  // namespace pgncheck::input_test
