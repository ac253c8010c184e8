#include <gmock/gmock.h>

#include <random>

#include "app/bindings/js/page_questions.h"

namespace pgncheck::test {
namespace {

js::Answer ask_as_page(const char* what, Json details, std::string_view text = "") {
  details["what"] = what;
  return js::answer_for_page({std::move(details), text});
}

std::string saved_file(const std::string& original, const char* encoding, const std::string& text, Json pairs) {
  const Json details = {
      {"original_size", original.size()}, {"encoding", encoding}, {"line_end", "\r\n"}, {"pairs", std::move(pairs)}};
  return ask_as_page("encode", details, original + text).text;
}

// One character, as an editor holds it and as a file does.
struct Spelled {
  std::string text;
  std::string bytes;
  int units = 1;
};

// The first three of `alphabet` are typed too, so they have the bytes that new text gets.
void edit_at_random(const char* encoding, const std::vector<Spelled>& alphabet, std::mt19937& random) {
  Spelled old = alphabet[0];
  Spelled edited = old;
  Json pairs = Json::array({{1, 1}});
  for (int count = 0; count < 60; ++count) {
    const std::size_t fate = random() % 8;
    const bool is_typed = fate == 0;
    const bool is_deleted = fate == 1;
    // A kept letter follows each, so that no CR meets an LF.
    for (const Spelled& one : {alphabet[random() % (is_typed ? 3 : alphabet.size())], alphabet[0]}) {
      const bool is_old = !is_typed || one.text == "a";
      const bool is_new = !is_deleted || one.text == "a";
      if (is_old) old.bytes += one.bytes;
      if (is_new) edited = {edited.text + one.text, edited.bytes + one.bytes};
      pairs.push_back({is_old ? one.units : 0, is_new ? one.units : 0});
    }
  }
  ASSERT_EQ(saved_file(old.bytes, encoding, edited.text, pairs), edited.bytes);
}

TEST(FileBytes, WhatWasNotEditedKeepsItsBytes) {
  using namespace std::string_literals;
  const Spelled letter{"a", "a"};
  const Spelled line{"\n", "\r\n"};
  const std::pair<const char*, std::vector<Spelled>> alphabets[] = {
      {"", {letter, line, {"😀", "😀", 2}, {"\n", "\n"}, {"\n", "\r"}, {" ", " "}}},
      {"windows-1252", {letter, line, {"é", "\xE9"}, {"é", "é"}, {"Ж", "Ж"}, {"\u0081", "\x81"}, {"\n", "\n"}}},
      {"windows-1251", {letter, line, {"Ж", "\xC6"}, {"\uFFFD", "\x98"}, {"\n", "\r"}}},
      {"Shift_JIS", {letter, line, {"表", "\x95\x5C"}, {"\n", "\n"}}},
      {"UTF-16LE", {{"a", "a\0"s}, {"\n", "\r\0\n\0"s}, {"😀", "\x3D\xD8\x00\xDE"s, 2}, {"\n", "\n\0"s}}}};
  std::mt19937 random(7);
  for (const auto& [encoding, alphabet] : alphabets) {
    SCOPED_TRACE(encoding);
    for (int round = 0; round < 20; ++round) edit_at_random(encoding, alphabet, random);
  }
}

TEST(FileBytes, TheTextsAreComparedWhereNothingSaysWhatChanged) {
  EXPECT_EQ(saved_file("{\xE9}\n1. 0-0\r{é} *\r\n", "windows-1252", "{é}\n1. O-O\n{é} *\n\n", Json::array()),
            "{\xE9}\n1. O-O\r{é} *\r\n\r\n");
  EXPECT_EQ(saved_file("a\rb\nc", "", "a\n\nc", Json::parse("[[2, 2], [1, 0]]")), "a\r\n\nc");
}

TEST(FileBytes, ACharacterThatTheEncodingLacksIsRefused) {
  for (const char* const encoding : {"windows-1251", "windows-1252"}) {
    EXPECT_THAT([&] { saved_file("{\xE0} *", encoding, "{♞} *", Json::array()); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(encoding)));
  }
}

TEST(GamesList, GivesAnyRowsOfTheGamesThatFit) {
  std::string pgn;
  for (int round = 1; round <= 3000; ++round)
    pgn += "[Round \"" + std::to_string(round) +
           (round % 100 == 0 ? "\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n" : "\"]\n\n1. e4 *\n\n");
  ask_as_page("configure", Json::parse(R"({"options": {}, "language": "en", "labels": {}})"));
  const Json whole = Json::parse(R"({"from": {"line": 1, "column": 1}, "to": {"line": 99999, "column": 1}})");
  ask_as_page("edit", whole, pgn);
  const auto rows = [](const char* query, const char* where, int number) {
    const Json found = ask_as_page("games", {{"query", query}, {"count", 2}, {where, number}}).value;
    std::string shown = found["total"].dump() + ":";
    for (const Json& game : found["games"]) shown += " " + game["index"].dump();
    return shown + (found["remarks"].empty() ? "" : " remark");
  };
  EXPECT_EQ(rows("", "first", 5000), "3000: 2999 3000");
  EXPECT_EQ(rows("ending = mate", "first", 3), "30: 400 500");
  EXPECT_EQ(rows("ending = mate", "around", 1250), "30: 1200 1300");
  EXPECT_EQ(rows("Rund = 3", "first", 0), "0: remark");
  EXPECT_EQ(rows("Round", "first", 0), "3000: 1 2 remark");
  EXPECT_EQ(rows("plies = 1", "first", 0), "2970: 1 2");
  ask_as_page("edit", whole, "1. d4 *");
  EXPECT_EQ(rows("plies = 1", "first", 0), "1: 1");
}

}  // namespace
}  // namespace pgncheck::test
