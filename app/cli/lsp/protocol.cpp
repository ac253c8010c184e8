#include "app/cli/lsp/protocol.h"

#include <charconv>

#include "diagnostics/message.h"
#include "diagnostics/unicode.h"

namespace pgncheck::lsp {
namespace {

constexpr std::size_t escape_size = 6;

enum class Surrogate : std::uint8_t { none, high, low };

Surrogate escaped_surrogate(std::string_view json) {
  unsigned unit = 0;
  if (json.size() >= escape_size && json.starts_with("\\u"))
    std::from_chars(&json[2], json.data() + escape_size, unit, 16);
  if (unit < 0xD800 || unit > 0xDFFF) return Surrogate::none;
  return unit < 0xDC00 ? Surrogate::high : Surrogate::low;
}

// An editor's text may hold half of a surrogate pair, or a byte that is not UTF-8, and the JSON reader takes neither.
// Each becomes one character, so that the places of later edits stay true.
std::string well_formed(std::string_view body) {
  std::string json(body);
  for (std::size_t at = 0; (at = json.find('\xED', at)) != std::string::npos; ++at) {
    if (at + 2 < json.size() && (json[at + 1] & 0xE0) == 0xA0 && (json[at + 2] & 0xC0) == 0x80)
      json.replace(at, 3, "\uFFFD");
  }
  for (std::size_t at = 0; (at = json.find('\\', at)) != std::string::npos; at += 2) {
    const std::string_view rest = std::string_view(json).substr(at);
    const Surrogate first = escaped_surrogate(rest);
    if (first == Surrogate::high && escaped_surrogate(rest.substr(escape_size)) == Surrogate::low) {
      at += escape_size;
    } else if (first != Surrogate::none) {
      json.replace(at, escape_size, "\\uFFFD");
    }
  }
  return to_utf8(json);
}

}  // namespace

Value read_json(std::string_view body) {
  try {
    return Value::parse(well_formed(body));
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
