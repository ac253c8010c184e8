#include <gmock/gmock.h>

#include "tests/lexer/input/support.h"

namespace pgncheck::input_test {
namespace {

using namespace std::string_literals;
using namespace testing;

std::string kind_of(const std::string& bytes) { return read_bytes(bytes).documents.at(0).not_text; }

TEST(NotPgn, IsNamedByItsType) {
  const std::string game = sample_games(100);
  const std::pair<std::string, std::string> cases[] = {
      {"\n<!DOCTYPE html>\n<pre>\n" + game + "</pre>", "of type text/html"},
      {"\uFEFF<!-- saved -->\n<HTML lang=en>", "of type text/html"},
      {encode("<html><p>Not found</p></html>", "UTF-16LE"), "of type text/html"},
      {gzip_of("<html><h1>Not found</h1>"), "of type text/html"},
      {"<?xml version=\"1.0\"?><games/>", "of type text/xml"},
      {R"({"id":"q7","pgn":"[Event \"x\"]\n\n1. e4 *"})", "of type application/json"},
      {"[\n {\"status\": 404}]", "of type application/json"},
      {R"([{"pgn": "1. e4 *", "site": ")" + std::string(9000, 'x') + "\"}]", "of type application/json"},
      {"%PDF-1.7\n" + game, "of type application/pdf"},
      {"{\\rtf1\\ansi " + game + "}", "of type text/rtf"},
      {"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\10\2\0\0\0"s, "of type image/png"},
      {gzip_of(tar_of({{"a.pgn", game}})), "of type application/x-tar"},
      {std::string(100'000, '\0'), "binary data"},
  };
  for (const auto& [bytes, kind] : cases) EXPECT_EQ(kind_of(bytes), kind) << bytes.substr(0, 40);
}

TEST(NotPgn, RandomBytesAreBinary) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    // A NUL in the first two would say UTF-16.
    EXPECT_EQ(kind_of("\xA7\xC1" + random_bytes(500 + seed * 97, seed)), "binary data") << seed;
  }
}

TEST(NotPgn, LetsOddPgnThrough) {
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
                               "% from <a href=\"index.html\">\n" + game,
                               "{From <a href=\"index.html\">here</a>}\n" + game,
                               "{}\n" + game,
                               "[Round 1]\r\n[Board 2]\r\n" + game,
                               "MZ Open\n" + game,
                               "From: the arbiter\n\n" + game,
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
