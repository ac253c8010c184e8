#include <fmt/format.h>

#include "app/bindings/js/messages.h"
#include "app/bindings/js/question.h"
#include "app/bindings/shared/options.h"

namespace pgncheck::js {

OptionReader::OptionReader(const Question& question) : options_(question.details.value("options", Json::object())) {
  // Options are refused in English until `lang` has been read.
  if (question.details.contains("options")) use_locale(locales().front());
}

Json OptionReader::find(const char* name, const Json& usual) {
  known_.emplace_back(name);
  if (!options_.contains(name)) return usual;
  const Json& given = options_.at(name);
  if (usual.is_array() && given.is_string()) return Json::array({given});
  const auto is_string = [](const Json& each) { return each.is_string(); };
  if (given.type() == usual.type() && (!given.is_number() || given.get<std::uint64_t>() <= UINT32_MAX) &&
      (!given.is_array() || std::all_of(given.begin(), given.end(), is_string)))
    return given;
  const int wanted = usual.is_boolean() ? 0 : usual.is_number() ? 1 : usual.is_string() ? 2 : 3;
  throw Refusal(msg::option_of_another_type(name, wanted, excerpt(json_text(given))));
}

api::Options OptionReader::finish() {
  api::Options options;
  std::string language(locales().front().code);
  take("legal", options.legal);
  take("descriptive", options.descriptive);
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
    // One object may serve several calls, with the switches of the others turned off.
    if (option.value() != false && std::ranges::count(known_, option.key()) == 0)
      throw Refusal(msg::no_such_option(excerpt(option.key()), fmt::to_string(fmt::join(known_, ", "))));
  }
  return options;
}

}  // namespace pgncheck::js
