#include <fmt/format.h>

#include "app/engine/tabulate/json_values.h"
#include "app/teach/trace/formats.h"
#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

Json ply_json(Ply ply) { return {{"number", ply.number()}, {"side", ply.is_white() ? "white" : "black"}}; }

Json value_json(const Value& value) {
  switch (value.kind) {
    case Value::Kind::none: return nullptr;
    case Value::Kind::truth: return value.number != 0;
    case Value::Kind::number: return value.number;
    case Value::Kind::ply: return ply_json(value.ply);
    case Value::Kind::word:
    case Value::Kind::phrase:
    case Value::Kind::text: return to_utf8(value.text);
    case Value::Kind::list: break;
  }
  Json list = Json::array();
  for (const Value& item : value.items) list.push_back(value_json(item));
  return list;
}

Json bindings_json(const Event& event) {
  Json values = Json::object();
  for (const Binding& binding : event.values) values[std::string(binding.attribute->name)] = value_json(binding.value);
  return values;
}

void add_token_fields(Json& object, const Event& event) {
  // The quotes are a sign of the grammar's notation.
  const std::string_view name = event.terminal;
  object["terminal"] = name.starts_with('"') ? name.substr(1, name.size() - 2) : name;
  object["text"] = to_utf8(event.text);
  if (event.is_supplied) object["supplied"] = true;
}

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
      if (event.board) object["synthesized"]["after"] = value_json(*event.board);  // where schema 1 has it
      break;
    case EventKind::token: add_token_fields(object, event); break;
    case EventKind::condition:
      object["name"] = condition_name(event.requirement->condition);
      object["holds"] = event.holds;
      if (!event.expected) break;
      object["expected"] = ply_json(*event.expected);
      object["found"] = event.found ? ply_json(*event.found) : Json();
      break;
    case EventKind::skip: object["text"] = to_utf8(event.text); break;
    case EventKind::decision:
      object["action"] = action_name(event.action);
      object["reason"] = event.text;
      break;
    case EventKind::diagnostic:
      object["severity"] = severity_name(event.severity);
      object["name"] = event.name;
      object["message"] = event.text;
      break;
  }
  object["depth"] = event.depth;
  object["line"] = event.begin.location.line;
  object["column"] = event.begin.location.column;
  object["end_line"] = event.end.location.line;
  object["end_column"] = event.end.location.column;
  return object;
}

class JsonTrace : public EventSink {
 public:
  JsonTrace(TraceOutput output, Dialect dialect, bool only_tokens)
      : output_(std::move(output)),
        opening_(fmt::format(R"({{"schema":1,"dialect":"{}","events":[)", dialect_name(dialect))),
        only_tokens_(only_tokens) {}

  void add(Event event) override {
    if (only_tokens_ && !is_scanned(event)) return;
    output_((opening_.empty() ? "," : std::exchange(opening_, "")) + "\n" + json_text(event_json(event)));
  }
  void finish() override { output_(opening_ + "\n]}\n"); }

 private:
  TraceOutput output_;
  std::string opening_;  // until it is written
  bool only_tokens_;
};

}  // namespace

std::unique_ptr<EventSink> make_json_trace(TraceOutput output, Dialect dialect, bool only_tokens) {
  return std::make_unique<JsonTrace>(std::move(output), dialect, only_tokens);
}

}  // namespace pgncheck
