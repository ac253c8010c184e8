#include "app/engine/tabulate/json_values.h"
#include "app/teach/trace/formats.h"
#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

Json bindings_json(const Event& event) {
  Json values = Json::object();
  for (const Binding& binding : event.values) values[std::string(binding.attribute->name)] = binding.value.json;
  return values;
}

std::string_view plain_name(const Attribute& written) {
  return written.name.substr(0, written.name.size() - written_mark.size());
}

Json written_json(const Event& event) {
  Json values = Json::object();
  for (const WrittenValue& value : event.written) {
    Json from = Json::array();
    for (const Origin& origin : value.origins) {
      from.push_back({{"symbol", unquoted(origin.symbol)},
                      {"attribute", origin.attribute != nullptr ? Json(plain_name(*origin.attribute)) : Json()},
                      {"node", origin.node},
                      {"line", origin.location.line},
                      {"column", origin.location.column}});
    }
    values[std::string(plain_name(*value.binding.attribute))] = {{"value", value.binding.value.json},
                                                                 {"formula", value.equation->formula},
                                                                 {"default", value.equation->is_default},
                                                                 {"from", std::move(from)}};
  }
  return values;
}

void add_token_fields(Json& object, const Event& event) {
  // The quotes are a sign of the grammar's notation.
  const std::string_view name = event.terminal;
  object["terminal"] = name.starts_with('"') ? name.substr(1, name.size() - 2) : name;
  object["text"] = to_utf8(event.text);
  if (event.is_supplied) object["supplied"] = true;
}

}  // namespace

Json event_json(const Event& event) {
  Json object = {{"event", event_name(event.kind)}};
  switch (event.kind) {
    case EventKind::enter:
      object["symbol"] = event.production->name;
      object["production"] = production_phrase(event);
      add_token_fields(object["lookahead"], event);
      object["inherited"] = bindings_json(event);
      break;
    case EventKind::exit:
      object["symbol"] = event.production->name;
      object["synthesized"] = bindings_json(event);
      if (event.board) object["synthesized"]["after"] = event.board->json;  // where schema 1 has it
      break;
    case EventKind::token: add_token_fields(object, event); break;
    case EventKind::condition:
      object["name"] = event.name;
      object["holds"] = event.holds;
      if (event.requirement->is_written) object["formula"] = event.requirement->formula;
      if (!event.expected) break;
      object["expected"] = ply_json(*event.expected);
      object["found"] = event.found ? ply_json(*event.found) : Json();
      break;
    case EventKind::skip: object["text"] = to_utf8(event.text); break;
    case EventKind::decision:
      object["action"] = event.name;
      object["reason"] = event.text;
      break;
    case EventKind::diagnostic:
      object["severity"] = severity_name(event.severity);
      object["name"] = event.name;
      object["message"] = event.text;
      break;
  }
  if (!event.written.empty()) object["rules"] = written_json(event);
  object["depth"] = event.depth;
  object["line"] = event.begin.location.line;
  object["column"] = event.begin.location.column;
  object["end_line"] = event.end.location.line;
  object["end_column"] = event.end.location.column;
  return object;
}

}  // namespace pgncheck
