#include <fmt/format.h>

#include "app/bindings/js/messages.h"
#include "app/bindings/js/question.h"
#include "app/bindings/shared/options.h"

namespace pgncheck::js {

const Json* OptionReader::find(const char* name, Type wanted) {
  known_.emplace_back(name);
  if (!options_.contains(name)) return nullptr;
  const Json& given = options_.at(name);
  const auto is_string = [](const Json& each) { return each.is_string(); };
  const bool fits[] = {given.is_boolean(), given.is_number_unsigned() && given.get<std::uint64_t>() <= UINT32_MAX,
                       given.is_string(),
                       given.is_string() || (given.is_array() && std::all_of(given.begin(), given.end(), is_string))};
  if (!fits[static_cast<int>(wanted)])
    throw Refusal(msg::option_of_another_type(name, wanted, excerpt(json_text(given))));
  return &given;
}

void OptionReader::take(const char* name, bool& value) {
  if (const Json* const given = find(name, Type::truth)) given->get_to(value);
}

void OptionReader::take(const char* name, unsigned& value) {
  if (const Json* const given = find(name, Type::count)) given->get_to(value);
}

void OptionReader::take(const char* name, std::string& value) {
  if (const Json* const given = find(name, Type::string)) given->get_to(value);
}

void OptionReader::take(const char* name, std::vector<std::string>& values) {
  if (const Json* const given = find(name, Type::strings))
    (given->is_array() ? *given : Json::array({*given})).get_to(values);
}

api::Options OptionReader::finish() {
  api::Options options;
  std::string language(locales().front().code);
  take("legal", options.legal);
  take("pedantic", options.pedantic);
  take("dialect", options.dialect);
  take("pieces", options.pieces);
  take("lang", language);
  take("encoding", options.encoding);
  take("warnings", options.warnings);
  std::vector<std::string_view> codes;
  for (const Locale& locale : locales()) codes.push_back(locale.code);
  require_choice("lang", language, codes);
  use_locale(*find_locale(language));
  for (const auto& option : options_.items()) {
    if (std::ranges::count(known_, option.key()) == 0)
      throw Refusal(msg::no_such_option(excerpt(option.key()), fmt::to_string(fmt::join(known_, ", "))));
  }
  return options;
}

}  // namespace pgncheck::js
