#include "app/cli/lsp/protocol.h"

#include "diagnostics/message.h"

namespace pgncheck::lsp {

Value read_json(std::string_view body) {
  try {
    return Value::parse(body);
  } catch (const Value::exception& error) {
    throw ProtocolError(ErrorCode::parse_error, printable(std::string_view(error.what()).substr(0, 200)));
  }
}

const Value& member(const Value& object, std::initializer_list<const char*> path) {
  static const Value null;
  const Value* value = &object;
  for (const char* const name : path) {
    const auto found = value->find(name);
    if (found == value->end()) return null;
    value = &*found;
  }
  return *value;
}

bool holds(const Value& list, const Value& item) { return std::find(list.begin(), list.end(), item) != list.end(); }

const std::string& text_member(const Value& object, const char* name) {
  const Value& value = member(object, {name});
  if (!value.is_string()) throw ProtocolError(ErrorCode::invalid_params, tr("'%1' must be a string", name));
  return value.get_ref<const std::string&>();
}

Location position_member(const Value& object, const char* name) {
  const Value& line = member(object, {name, "line"});
  const Value& character = member(object, {name, "character"});
  if (!line.is_number_unsigned() || !character.is_number_unsigned())
    throw ProtocolError(ErrorCode::invalid_params, tr("'%1' must have a line and a character from 0", name));
  return {line.get<std::uint64_t>() + 1, character.get<std::uint64_t>() + 1};
}

Value range_json(Span span, Locator& locator) {
  Value range;
  for (const auto& [name, place] : {std::pair{"start", span.begin}, {"end", span.end}}) {
    const Location location = locator.locate(place);
    Value& position = range[name];
    position["line"] = location.line - 1;
    position["character"] = location.column - 1;
  }
  return range;
}

Value edit_json(Span span, std::string_view text, Locator& locator) {
  return {{"range", range_json(span, locator)}, {"newText", text}};
}

}  // namespace pgncheck::lsp
