#include "app/teach/rules/report.h"

#include <fmt/format.h>

#include "app/teach/rules/messages.h"

namespace pgncheck::rules {
namespace {

Json heading_json(std::string_view file, std::optional<std::uint64_t> game, Severity severity, std::string_view name,
                  const Message& message) {
  return {{"file", file},
          {"game", game ? Json(*game) : Json()},
          {"severity", severity_name(severity)},
          {"name", name},
          {"message", message.text()}};
}

}  // namespace

Json datum_json(const Datum& value) {
  switch (value.kind) {
    case Datum::Kind::number: return value.number;
    case Datum::Kind::boolean: return value.number != 0;
    case Datum::Kind::text: return value.text();
    case Datum::Kind::list: {
      Json items = Json::array();
      for (const Datum& item : value.items()) items.push_back(datum_json(item));
      return items;
    }
    default: return nullptr;
  }
}

Json values_json(const Evaluation& values, NodeIndex node) {
  if (!values.is_complete()) return nullptr;
  Json object = Json::object();
  const std::span<const Declared> attributes = values.attributes_of(node);
  for (std::size_t index = 0; index < attributes.size(); ++index)
    object[std::string(attributes[index].name.text())] = datum_json(values.value({node, index}));
  return object;
}

std::string values_text(const Evaluation& values, NodeIndex node, std::size_t most) {
  if (!values.is_complete()) return tr("no values");
  std::vector<std::string> all;
  for (const Declared& attribute : values.attributes_of(node))
    all.push_back(printable(attribute.name.text()) + " = " + shown(values.value({node, all.size()}), most));
  return all.empty() ? tr("no attributes") : fmt::to_string(fmt::join(all, ", "));
}

Json rules_json(const RuleSet& rules) {
  constexpr std::string_view classes[] = {"S-attributed", "L-attributed", "neither"};
  Json object = {{"file", rules.file.name()}};
  if (rules.file.has_errors()) return object;
  object["class"] = classes[static_cast<int>(rules.kind)];
  object["reason"] = rules.reason.text();
  return object;
}

Json notation_faults_json(const NotationFile& file, ColumnUnit unit) {
  Json all = Json::array();
  Locator locator = file.locator(unit);
  for (const NotationFault& fault : file.faults()) {
    const Diagnostic& diagnostic = fault.diagnostic;
    Json& object =
        all.emplace_back(heading_json(file.name(), {}, diagnostic.severity, fault.name(), diagnostic.message));
    add_range(object, diagnostic.span, locator);
    object.update({{"notes", Json::array()}, {"fixes", Json::array()}});
    for (const Note& note : diagnostic.notes) {
      const Location where = locator.locate(note.span.begin);
      object["notes"].push_back({{"message", note.message.text()}, {"line", where.line}, {"column", where.column}});
    }
    for (const Fix& fix : diagnostic.fixes)
      add_range(object["fixes"].emplace_back(Json{{"text", fix.text}, {"certain", fix.certain}}), fix.span, locator);
  }
  return all;
}

std::string fault_text(const RuleSet& rules, const Evaluation& values, const RuleFault& fault, const FaultPlace& place,
                       RenderStyle style) {
  std::string text;
  const TreeNode& node = values.tree()[fault.node];
  if (place.locator != nullptr) {
    const Diagnostic diagnostic{.severity = fault.severity(), .span = node.span, .message = fault.message};
    render_named(text, diagnostic, fault.name(), place.file, *place.locator, style);
  } else {
    text = fmt::format("{}:{}:{}: {}: {} [{}]\n", place.file, node.location.line, node.location.column,
                       severity_name(fault.severity()), fault.message.text(), fault.name());
  }
  if (fault.rule.empty() || style.one_line) return text;
  const Location rule = rules.file.locator().locate(fault.rule.begin);
  return text +
         fmt::format("{}:{}:{}: note: {}\n", rules.file.name(), rule.line, rule.column, msg::rule_is_here().text());
}

Json fault_json(const RuleSet& rules, const Evaluation& values, const RuleFault& fault, const FaultPlace& place,
                ColumnUnit unit) {
  Json object = heading_json(place.file, place.game, fault.severity(), fault.name(), fault.message);
  const TreeNode& node = values.tree()[fault.node];
  const Location end = place.locator != nullptr ? place.locator->locate(node.span.end) : node.location;
  object.update({{"line", node.location.line},
                 {"column", node.location.column},
                 {"end_line", end.line},
                 {"end_column", end.column}});
  object.update({{"notes", Json::array()}, {"fixes", Json::array()}});
  if (fault.rule.empty()) return object;
  const Location rule = rules.file.locator(unit).locate(fault.rule.begin);
  object["notes"].push_back({{"message", msg::rule_is_here().text()},
                             {"file", rules.file.name()},
                             {"line", rule.line},
                             {"column", rule.column}});
  return object;
}

}  // namespace pgncheck::rules
