#pragma once

#include "app/cli/shell/command.h"

namespace pgncheck {

// Who may choose the language of messages. A later one overrules an earlier one.
enum class LanguageSource : std::uint8_t { surroundings, settings_file, environment, flag };

// An empty name, or one without a translation, takes the wish back.
void wish_language(LanguageSource source, std::string_view name);

// Starts anew, from PGNCHECK_LANG, and from the locale if a person is reading. Throws UsageError.
void wish_language_of_environment();

// --lang, with what it is to do.
Option language_option(std::function<void(const std::string& code)> set);

}  // namespace pgncheck
