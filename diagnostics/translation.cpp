#include "diagnostics/translation.h"

#include <unordered_map>

namespace pgncheck {
namespace {

const Locale* locale_in_use = nullptr;
std::unordered_map<std::string_view, const Translation*> translations_in_use;

std::string_view form_of(std::string_view text, std::size_t form, std::string_view otherwise) {
  const auto found = translations_in_use.find(text);
  return found == translations_in_use.end() || found->second->forms.at(form).empty() ? otherwise
                                                                                     : found->second->forms[form];
}

}  // namespace

const Locale* find_locale(std::string_view name) {
  for (const Locale& locale : locales()) {
    if (locale.code == name.substr(0, name.find_first_of("-_.:@"))) return &locale;
  }
  return nullptr;
}

void use_locale(const Locale& locale) {
  if (&locale == &current_locale()) return;
  locale_in_use = &locale;
  translations_in_use.clear();
  for (const Translation& each : locale.messages) {
    if (!each.english.empty()) translations_in_use[each.english] = &each;
  }
}

const Locale& current_locale() { return locale_in_use != nullptr ? *locale_in_use : locales().front(); }

std::string_view translated(std::string_view text) { return form_of(text, 0, text); }

std::string_view translated(std::string_view one, std::string_view many, std::int64_t count) {
  return form_of(one, current_locale().form_for(count), count == 1 ? one : many);
}

}  // namespace pgncheck
