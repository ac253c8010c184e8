#include "diagnostics/message.h"

#include <utility>

namespace pgncheck {
namespace {

// Takes "{a|b}" from the front of `rest`.
std::string_view take_choice(std::string_view& rest, std::int64_t index) {
  std::string_view choices = rest.substr(1, rest.find('}') - 1);
  rest.remove_prefix(choices.size() + 2);
  for (; index > 0; --index) choices.remove_prefix(choices.find('|') + 1);
  return choices.substr(0, choices.find('|'));
}

}  // namespace

Message::Message(const Template& id, std::vector<Argument> arguments) : id_(&id), arguments_(std::move(arguments)) {}

bool Message::operator==(const Message& other) const { return id_ == other.id_ && arguments_ == other.arguments_; }

std::string Message::text() const {
  if (empty()) return {};
  std::string_view rest = id_->plural.empty()
                              ? translated(id_->text)
                              : translated(id_->text, id_->plural, std::get<std::int64_t>(arguments_.front()));
  std::string words;
  for (std::size_t sign = 0; (sign = rest.find('%')) != std::string_view::npos;) {
    const std::size_t index = count_arguments(rest.substr(sign, 2));
    words += rest.substr(0, index == 0 ? sign + 1 : sign);
    rest.remove_prefix(index == 0 ? sign + 1 : sign + 2);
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
