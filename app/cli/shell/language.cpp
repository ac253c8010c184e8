#include "app/cli/shell/language.h"

#include <unistd.h>

#include "app/cli/shell/system.h"
#include "diagnostics/translation.h"
#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

std::array<const Locale*, 4> wishes{};  // by LanguageSource

}  // namespace

void wish_language(LanguageSource source, std::string_view name) {
  wishes[static_cast<std::size_t>(source)] = find_locale(name);
  const Locale* chosen = locales().data();
  for (const Locale* const wish : wishes) chosen = wish != nullptr ? wish : chosen;
  use_locale(*chosen);
}

void wish_language_of_environment() {
  wishes = {};
  for (const char* const variable : {"LANG", "LC_MESSAGES", "LC_ALL"}) {
    if (!environment(variable).empty() && isatty(STDOUT_FILENO) != 0 && isatty(STDERR_FILENO) != 0)
      wish_language(LanguageSource::surroundings, environment(variable));
  }
  const std::string_view name = environment("PGNCHECK_LANG");
  wish_language(LanguageSource::environment, name);
  if (!name.empty() && find_locale(name) == nullptr)
    throw UsageError(tr("PGNCHECK_LANG takes %1, not '%2'", wanted_value(language_option({})), excerpt(name)));
}

Option language_option(std::function<void(const std::string& code)> set) {
  Option option{"--lang", "CODE", "The language of messages", std::move(set)};
  for (const Locale& locale : locales()) option.choices.emplace_back(locale.code);
  return option;
}

}  // namespace pgncheck
