#include "diagnostics/policy.h"

#include <gmock/gmock.h>

#include <set>

#include "diagnostics/catalogue.h"

namespace pgncheck::test {
namespace {

Policy policy_of(std::initializer_list<std::string_view> flags) {
  Policy policy;
  for (const std::string_view flag : flags) policy.apply(flag);
  return policy;
}

Severity zeros_under(std::initializer_list<std::string_view> flags) {
  return policy_of(flags).severity(Code::castling_zeros);
}

TEST(Policy, FollowsTheNatureOfEachEntry) {
  const Policy plain;
  EXPECT_EQ(plain.severity(Code::move_number), Severity::error);
  EXPECT_EQ(plain.severity(Code::castling_zeros), Severity::warning);
  EXPECT_EQ(plain.severity(Code::duplicate_tag), Severity::warning);
  EXPECT_EQ(plain.severity(Code::long_line), Severity::ignored);
  EXPECT_FALSE(plain.wants_export_checks());
}

TEST(Policy, TakesFlagsAsClangDoes) {
  EXPECT_EQ(zeros_under({"error"}), Severity::error);
  EXPECT_EQ(zeros_under({"error", "no-error"}), Severity::warning);
  EXPECT_EQ(zeros_under({"no-castling-zeros", "error"}), Severity::ignored);
  EXPECT_EQ(zeros_under({"no-castling-zeros", "castling-zeros"}), Severity::warning);
  EXPECT_EQ(zeros_under({"no-castling-zeros", "error=castling-zeros"}), Severity::error);
  EXPECT_EQ(zeros_under({"no-error=castling-zeros", "error"}), Severity::warning);
  EXPECT_EQ(zeros_under({"error=figurine", "no-letter-case"}), Severity::warning);
}

TEST(Policy, TellsANameThatStartsWithNoFromItsNegation) {
  EXPECT_EQ(policy_of({"no-move-numbers"}).severity(Code::no_move_numbers), Severity::warning);
  EXPECT_EQ(policy_of({"no-no-move-numbers"}).severity(Code::no_move_numbers), Severity::ignored);
}

TEST(Policy, EnablesPedanticWarningsTogetherOrByName) {
  const Policy one = policy_of({"long-line"});
  EXPECT_TRUE(one.wants_export_checks());
  EXPECT_EQ(one.severity(Code::long_line), Severity::warning);
  EXPECT_EQ(one.severity(Code::tag_roster), Severity::ignored);

  Policy others = policy_of({"no-long-line"});
  others.enable_pedantic();
  EXPECT_EQ(others.severity(Code::long_line), Severity::ignored);
  EXPECT_EQ(others.severity(Code::tag_roster), Severity::warning);
  EXPECT_EQ(policy_of({"error"}).severity(Code::long_line), Severity::ignored);
}

TEST(Policy, TheCoreLanguageCannotBeWidenedByAFlag) {
  Policy policy = policy_of({"no-castling-zeros"});
  policy.forbid_nonstandard(true);
  EXPECT_EQ(policy.severity(Code::castling_zeros), Severity::error);
  EXPECT_EQ(policy.severity(Code::duplicate_tag), Severity::warning);
}

TEST(Policy, RefusesUnknownNamesAndTurningAnErrorOff) {
  for (const std::string_view flag : {"", "no-", "error=", "castling", "no-move-number", "no-error=move-number"}) {
    EXPECT_THROW(Policy().apply(flag), std::invalid_argument) << flag;
  }
}

TEST(Entries, HaveDistinctNamesAndStandAtTheirCodes) {
  std::set<std::string_view> names;
  for (const Entry& about : catalogue()) {
    EXPECT_TRUE(names.insert(about.name).second) << about.name;
    EXPECT_EQ(&entry(about.code), &about) << about.name;
    EXPECT_EQ(about.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz-"), std::string_view::npos) << about.name;
    const bool is_of_the_standard = about.nature == Nature::pedantic && about.code != Code::unused_ignore;
    EXPECT_TRUE(!is_of_the_standard || !about.section.empty()) << about.name << " cites no section";
  }
  EXPECT_EQ(names.size(), code_count);
}

}  // namespace
}  // namespace pgncheck::test
