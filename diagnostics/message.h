#pragma once

// What a diagnostic says, as data: a template of messages.h and its arguments. Words are made where it is shown.

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "diagnostics/span.h"
#include "diagnostics/translation.h"
#include "diagnostics/unicode.h"

namespace pgncheck {

// "%1" is the first argument. "%1{White|Black}" lets it choose: an enumerator or a truth counts from 0.
// "%[legal]" and "%[pieces %1]" name an option, which each door spells in its own way.
struct Template {
  std::string_view text;
  std::string_view plural;  // if there is one, it is used unless the first argument is 1
};

class Message {
 public:
  using Argument = std::variant<std::int64_t, std::string, Message>;

  Message() = default;
  Message(const Template& id, std::vector<Argument> arguments);

  bool is(const Template& id) const { return id_ == &id; }
  const Template* id() const { return id_; }
  const std::vector<Argument>& arguments() const { return arguments_; }
  bool empty() const { return id_ == nullptr; }
  bool operator==(const Message& other) const;

  // Printable UTF-8.
  std::string text() const;

 private:
  std::string filled(std::string_view rest) const;

  const Template* id_ = nullptr;
  std::vector<Argument> arguments_;
};

// How a door spells an option. `value` is empty for a switch.
using OptionSpelling = std::string (*)(std::string_view name, std::string_view value);
// Like the locale, it holds for the whole program. Until it is called, an option reads "legal" or "pieces=es".
void spell_options(OptionSpelling spelling);

// A Span is text from a file, and is quoted as `excerpt` does. Any other text must be printable already.
template <class Value>
auto to_argument(const Value& value) {
  if constexpr (std::is_same_v<Value, Message>) {
    return value;
  } else if constexpr (std::is_same_v<Value, Span>) {
    return excerpt(value.text());
  } else if constexpr (std::is_same_v<Value, char>) {
    return std::string(1, value);
  } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
    return static_cast<std::int64_t>(value);
  } else {
    return std::string(value);
  }
}

constexpr std::size_t count_arguments(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    if (text[at] == '%' && text[at + 1] >= '1' && text[at + 1] <= '9')
      count = std::max<std::size_t>(count, text[at + 1] - '0');
  }
  return count;
}

// Calling it makes a message, and the compiler counts the arguments.
template <std::size_t Count>
struct TemplateOf : Template {
  template <class... Values>
  Message operator()(const Values&... values) const {
    static_assert(sizeof...(Values) == Count, "the template has another number of arguments");
    std::vector<Message::Argument> arguments;
    arguments.reserve(Count);
    (arguments.emplace_back(to_argument(values)), ...);
    return {*this, std::move(arguments)};
  }
};

// For the messages.h of each folder. `./dev translate` finds the templates by these names.
#define MESSAGE(name, text)                                        \
  inline constexpr auto name = TemplateOf<count_arguments(text)> { \
    { text }                                                       \
  }
#define COUNTED(name, one, many)                                   \
  inline constexpr auto name = TemplateOf<count_arguments(many)> { \
    { one, many }                                                  \
  }

// Words that are shown at once, in the current language, from a template that is written in place.
template <class... Values>
std::string tr(std::string_view text, const Values&... values) {
  return TemplateOf<sizeof...(Values)>{{text}}(values...).text();
}

// A list of at least one item, joined by a template such as "%1 or %2".
template <class Items>
Message joined(const TemplateOf<2>& joint, const Items& items) {
  static constexpr TemplateOf<1> alone{{"%1"}};
  Message all;
  for (const auto& item : items) all = all.empty() ? alone(item) : joint(all, item);
  return all;
}

}  // namespace pgncheck
