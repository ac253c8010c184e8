#include "diagnostics/translation.h"

#include <gtest/gtest.h>

#include <regex>
#include <set>

#include "diagnostics/message.h"

namespace pgncheck {
namespace {

// Each "%1", with its number of choices, and each option, such as "%[legal]".
std::set<std::string> placeholders_of(std::string_view text) {
  static const std::regex placeholder(R"(%[1-9](\{[^}]*\|[^}]*\})?|%\[[a-z-]+)");
  std::set<std::string> found;
  for (std::cregex_iterator match(text.begin(), text.end(), placeholder), end; match != end; ++match) {
    const std::string whole = match->str();
    found.insert(whole.substr(0, whole.find('{')) + std::string(std::ranges::count(whole, '|'), '|'));
  }
  return found;
}

TEST(Translation, KeepsEveryPlaceholder) {
  ASSERT_GT(locales().size(), 1U);
  for (const Locale& locale : locales().subspan(1)) {
    for (const Translation& message : locale.messages) {
      if (message.english.empty()) continue;  // the file's header
      EXPECT_EQ(placeholders_of(message.forms[0]), placeholders_of(message.english)) << message.forms[0];
      const std::size_t count = std::max<std::size_t>(count_arguments(message.english), 1);
      for (const std::string_view form : message.forms) EXPECT_LE(count_arguments(form), count) << form;
    }
  }
}

TEST(Translation, IsFoundByAnyNameOfItsLanguage) {
  for (const char* const name : {"es", "es-AR", "es_MX.UTF-8"}) EXPECT_EQ(find_locale(name)->code, "es") << name;
  for (const char* const name : {"", "est", "xx_ES"}) EXPECT_EQ(find_locale(name), nullptr) << name;
}

}  // namespace
}  // namespace pgncheck
