#include <gtest/gtest.h>

#include "parser/parse.h"

namespace pgncheck::test {
namespace {

std::ptrdiff_t pedantic_reports(Code code, std::string_view pgn) {
  ParseOptions options;
  options.policy.enable_pedantic();
  const Text text(pgn);
  return std::ranges::count(parse(text, options).diagnostics, code, &Diagnostic::code);
}

void expect_values(Code code, const std::string& tag, std::initializer_list<const char*> right,
                   std::initializer_list<const char*> wrong) {
  const auto reports = [&](const char* value) {
    return pedantic_reports(code, "[" + tag + " \"" + value + "\"]\n\n*");
  };
  for (const char* const value : right) EXPECT_EQ(reports(value), 0) << tag << " " << value;
  for (const char* const value : wrong) EXPECT_EQ(reports(value), 1) << tag << " " << value;
}

TEST(Plausibility, OfValues) {
  expect_values(Code::elo_value, "BlackElo", {"2400", "0", "3650", "-", "?", ""},
                {"abc", "24000", "-5", "1500?", "2.400"});
  expect_values(Code::eco_value, "ECO", {"A00", "E99", "B20/01", "?", ""}, {"Z99", "b20", "B2", "B200", "Sicilian"});
  expect_values(Code::time_value, "UTCTime", {"23:59:59", "09:30:??", "??:??:??"}, {"24:00:00", "12:60:00", "9:30"});
  expect_values(Code::time_control_value, "TimeControl", {"?", "-", "300", "180+2", "*60", "40/7200:20/3600:900+30"},
                {"5 min", "90'+30\"", "40/", "+2", "300:", "1+2+3", "G/30"});
}

TEST(Plausibility, OfPlayers) {
  const auto reports = [](const std::string& white, const std::string& black) {
    return pedantic_reports(Code::same_player, "[White \"" + white + "\"]\n[Black \"" + black + "\"]\n\n*");
  };
  EXPECT_EQ(reports("Réti", "RÉTI"), 1);
  EXPECT_EQ(reports("Polgar, J", "Polgar, S"), 0);
  for (const char* const nobody : {"?", "", "NN", "Anonymous"}) EXPECT_EQ(reports(nobody, nobody), 0);
}

TEST(Plausibility, OfVariations) {
  const auto reports = [](std::string_view pgn) { return pedantic_reports(Code::repeated_variation, pgn); };
  EXPECT_EQ(reports("1. e4 (1. d4 d5) {or} (1. c4) (1.d4! {again} 1... d5) *"), 1);
  EXPECT_EQ(reports("1. e4 (1. d4 d5 (1... f5) (1... f5)) *"), 1);
  EXPECT_EQ(reports("1. e4 (1. d4 d5) (1. d4 f5) (1. d4) *"), 0);
  EXPECT_EQ(reports("1. e4 (1. Nf3) e5 2. d4 (2. Nf3) *"), 0);
}

}  // namespace
}  // namespace pgncheck::test
