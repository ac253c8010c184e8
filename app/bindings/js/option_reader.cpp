#include <fmt/format.h>

#include "app/bindings/js/messages.h"
#include "app/bindings/js/question.h"
#include "app/bindings/shared/options.h"

namespace pgncheck::js {
namespace {

enum class OptionType : std::uint8_t { truth, count, string, strings };

void require_type(bool fits, const char* name, OptionType wanted, const Json& given) {
  if (!fits) throw Refusal(msg::option_of_another_type(name, wanted, excerpt(json_text(given))));
}

}  // namespace

const Json* OptionReader::find(const char* name) {
  known_.emplace_back(name);
  const auto found = options_.find(name);
  return found == options_.end() ? nullptr : &*found;
}

void OptionReader::take(const char* name, bool& value) {
  if (const Json* const given = find(name)) {
    require_type(given->is_boolean(), name, OptionType::truth, *given);
    given->get_to(value);
  }
}

void OptionReader::take(const char* name, unsigned& value) {
  if (const Json* const given = find(name)) {
    require_type(given->is_number_unsigned() && given->get<std::uint64_t>() <= UINT32_MAX, name, OptionType::count,
                 *given);
    given->get_to(value);
  }
}

void OptionReader::take(const char* name, std::string& value) {
  if (const Json* const given = find(name)) {
    require_type(given->is_string(), name, OptionType::string, *given);
    given->get_to(value);
  }
}

void OptionReader::take(const char* name, std::vector<std::string>& values) {
  if (const Json* const given = find(name)) {
    for (const Json& each : given->is_array() ? *given : Json::array({*given})) {
      require_type(each.is_string(), name, OptionType::strings, *given);
      values.push_back(each.get<std::string>());
    }
  }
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
