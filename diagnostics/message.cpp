#include "diagnostics/message.h"

#include <atomic>
#include <utility>

namespace pgncheck {
namespace {

std::atomic<OptionSpelling> option_spelling = +[](std::string_view name, std::string_view value) {
  return std::string(name).append(value.empty() ? "" : "=").append(value);
};

// Takes "{a|b}" from the front of `rest`.
std::string_view take_choice(std::string_view& rest, std::int64_t index) {
  std::string_view choices = rest.substr(1, rest.find('}') - 1);
  rest.remove_prefix(choices.size() + 2);
  for (; index > 0; --index) choices.remove_prefix(choices.find('|') + 1);
  return choices.substr(0, choices.find('|'));
}

}  // namespace

void spell_options(OptionSpelling spelling) { option_spelling = spelling; }

Message::Message(const Template& id, std::vector<Argument> arguments) : id_(&id), arguments_(std::move(arguments)) {}

bool Message::operator==(const Message& other) const { return id_ == other.id_ && arguments_ == other.arguments_; }

std::string Message::text() const {
  if (empty()) return {};
  return filled(id_->plural.empty() ? translated(id_->text)
                                    : translated(id_->text, id_->plural, std::get<std::int64_t>(arguments_.front())));
}

std::string Message::filled(std::string_view rest) const {
  std::string words;
  for (std::size_t sign = 0; (sign = rest.find('%')) != std::string_view::npos;) {
    const std::size_t index = count_arguments(rest.substr(sign, 2));
    words += rest.substr(0, index == 0 ? sign + 1 : sign);
    rest.remove_prefix(index == 0 ? sign + 1 : sign + 2);
    if (index == 0 && rest.starts_with('[')) {
      const std::string_view option = rest.substr(1, rest.find(']') - 1);
      const std::size_t space = std::min(option.find(' '), option.size());
      words.pop_back();
      words +=
          option_spelling.load()(option.substr(0, space), filled(option.substr(std::min(space + 1, option.size()))));
      rest.remove_prefix(option.size() + 2);
    }
    if (index == 0) continue;
    const Argument& argument = arguments_.at(index - 1);
    if (const auto* const number = std::get_if<std::int64_t>(&argument)) {
      words += rest.starts_with('{') ? std::string(take_choice(rest, *number)) : std::to_string(*number);
    } else if (const auto* const inner = std::get_if<Message>(&argument)) {
      words += inner->text();
    } else {
      words += std::get<std::string>(argument);
    }
  }
  return words.append(rest);
}

}  // namespace pgncheck
