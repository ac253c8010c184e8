#pragma once

// Messages in other languages. Each data/locale/CODE.po is compiled in, so nothing has to be found at run time.

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace pgncheck {

struct Translation {
  std::string_view english;
  std::array<std::string_view, 6> forms;  // more than one only for a message with a count
};

struct Locale {
  std::string_view code;
  std::size_t (*form_for)(std::int64_t count);
  std::span<const Translation> messages;
};

// English first.
std::span<const Locale> locales();
// By a name such as "es", "es-AR" or "es_AR.UTF-8". Null if there is no such translation.
const Locale* find_locale(std::string_view name);

// It holds for the whole program, so no other thread may be making words.
void use_locale(const Locale& locale);
const Locale& current_locale();

// Marks a text in a table, which is translated where it is shown.
constexpr std::string_view translatable(std::string_view text) { return text; }

// Each gives the English if it has no translation.
std::string_view translated(std::string_view text);
std::string_view translated(std::string_view one, std::string_view many, std::int64_t count);

}  // namespace pgncheck
