#include "app/lsp/protocol.h"

#include <fmt/format.h>

#include <charconv>

#include "diagnostics/unicode.h"

namespace pgncheck::lsp {
namespace {

// The top six bits of the "\uXXXX" at `at`, or 0.
unsigned escape_block(std::string_view json, std::size_t at) {
  if (at + 6 > json.size() || json.substr(at, 2) != "\\u") return 0;
  unsigned code = 0;
  std::from_chars(json.data() + at + 2, json.data() + at + 6, code, 16);
  return code & 0xFC00;
}

std::string without_lone_surrogates(std::string json) {
  constexpr unsigned high = 0xD800;
  constexpr unsigned low = 0xDC00;
  for (std::size_t at = 0; (at = json.find('\\', at)) != std::string::npos; at += 2) {
    const unsigned block = escape_block(json, at);
    if (block == high && escape_block(json, at + 6) == low) {
      at += 6;
    } else if (block == high || block == low) {
      json.replace(at + 2, 4, "FFFD");
    }
  }
  return json;
}

}  // namespace

Value read_json(std::string_view body) {
  if (Value value = Value::parse(body, nullptr, false); !value.is_discarded()) return value;
  try {
    const std::string mended = without_lone_surrogates(to_utf8(body));
    return Value::parse(std::string_view(mended));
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
  if (!value.is_string()) throw ProtocolError(ErrorCode::invalid_params, fmt::format("'{}' must be a string", name));
  return value.get_ref<const std::string&>();
}

Position position_member(const Value& object, const char* name) {
  const Value& line = member(object, {name, "line"});
  const Value& character = member(object, {name, "character"});
  if (!line.is_number_unsigned() || !character.is_number_unsigned())
    throw ProtocolError(ErrorCode::invalid_params, fmt::format("'{}' must have a line and a character from 0", name));
  return {line.get<std::size_t>(), character.get<std::size_t>()};
}

Value position_json(const char* place, Locator& locator) {
  const Location location = locator.locate(place);
  Value position;
  position["line"] = location.line - 1;
  position["character"] = location.column - 1;
  return position;
}

Value range_json(Span span, Locator& locator) {
  Value range;
  range["start"] = position_json(span.begin, locator);
  range["end"] = position_json(span.end, locator);
  return range;
}

Value edit_json(Span span, std::string_view text, Locator& locator) {
  return {{"range", range_json(span, locator)}, {"newText", text}};
}

}  // namespace pgncheck::lsp
