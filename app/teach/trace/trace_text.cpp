#include <fmt/format.h>

#include "app/teach/trace/formats.h"
#include "diagnostics/color.h"

namespace pgncheck {
namespace {

constexpr std::size_t deepest_margin = 60;
constexpr std::string_view faint = "\x1B[2m";
constexpr std::string_view blue = "\x1B[1;34m";
constexpr std::string_view yellow = "\x1B[33m";

std::string place_column(Location place) { return fmt::format("{:>4}:{:<3} ", place.line, place.column); }

std::string value_list(const Event& event) {
  std::string text;
  for (const Binding& binding : event.values) {
    const auto& [json, value] = binding.value;
    const bool is_list = json.is_string() && binding.attribute->type == "list";
    if (is_list && json.get_ref<const std::string&>().empty()) continue;
    text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", binding.attribute->name,
                        is_list ? "[" + value + "]" : value);
  }
  return text;
}

std::string margin_of(const Event& event) {
  std::string margin = event.kind == EventKind::exit ? std::string(9, ' ') : place_column(event.begin.location);
  for (std::size_t level = 0; level < std::min(event.depth, deepest_margin); ++level) margin += "│ ";
  if (event.depth > deepest_margin) margin += fmt::format("(+{}) ", event.depth - deepest_margin);
  return margin;
}

std::string origin_list(const WrittenValue& value) {
  constexpr std::size_t most_listed = 6;
  std::string text;
  for (const Origin& origin : std::span(value.origins).first(std::min(value.origins.size(), most_listed))) {
    text += fmt::format(
        "{}{}{}{} ({}:{})", text.empty() ? "   ← " : ", ", origin.symbol, origin.attribute != nullptr ? "." : "",
        origin.attribute != nullptr ? origin.attribute->name : "", origin.location.line, origin.location.column);
  }
  return value.origins.size() > most_listed ? text + ", " + tr("%1 more", value.origins.size() - most_listed) : text;
}

// Each value of a user's rules has a line of its own, with what it was computed from.
std::string written_lines(const Event& event, bool colored) {
  std::string lines;
  for (const WrittenValue& value : event.written) {
    const Attribute& attribute = *value.binding.attribute;
    const Event inside{.kind = EventKind::exit, .depth = event.depth + (event.kind == EventKind::enter ? 1 : 0)};
    append_colored(lines, margin_of(inside) + (event.kind == EventKind::exit ? "  " : ""), faint, colored);
    append_colored(lines,
                   fmt::format("{} {}.{} = {}", flow_arrow(attribute.flow), event.production->name, attribute.name,
                               value.binding.value.shown),
                   attribute.flow == Flow::inherited ? blue : yellow, colored);
    append_colored(lines, origin_list(value), faint, colored);
    lines += '\n';
  }
  return lines;
}

std::string condition_phrase(const Requirement& condition) {
  if (!condition.is_written) return std::string(translated(condition.meaning));
  return fmt::format("{} ({})", condition.formula, condition.meaning);
}

}  // namespace

std::string trace_line(const Event& event, bool colored) {
  std::string line;
  const auto paint = [&](std::string_view text, std::string_view code) { append_colored(line, text, code, colored); };
  paint(margin_of(event), faint);
  switch (event.kind) {
    case EventKind::enter:
      paint(production_phrase(event), color::bold);
      line += "   " + tr("sees %1", token_phrase(event));
      if (!event.values.empty()) paint("   ↓ " + value_list(event), blue);
      break;
    case EventKind::exit:
      paint(fmt::format("└ {} ", event.production->name), faint);
      paint("↑ " + value_list(event), yellow);
      if (event.board && !event.board->json.is_null() && event.production->name == symbol_name(Symbol::move))
        paint("   " + tr("leaves the board at %1", event.board->shown), faint);
      break;
    case EventKind::token:
      if (event.is_supplied) {
        paint(tr("recovery supplies %1", event.terminal), color::magenta);
      } else {
        line += tr("takes %1", token_phrase(event));
      }
      break;
    case EventKind::condition:
      paint(tr("%1{✗ fails|✓ holds}: %2", event.holds, condition_phrase(*event.requirement)),
            event.holds ? color::green : color::red);
      if (event.expected) line += " (" + outcome_phrase(event) + ")";
      break;
    case EventKind::skip: paint(tr("recovery skips '%1'", one_line(event.text)), color::magenta); break;
    case EventKind::decision: paint(tr("recovery %1", event.text), color::magenta); break;
    case EventKind::diagnostic:
      paint(fmt::format("{}: ", severity_name(event.severity)),
            event.severity == Severity::error ? color::red : color::magenta);
      line += fmt::format("{} [{}]", event.text, event.name);
      break;
  }
  return line + '\n' + written_lines(event, colored);
}

std::string token_line(const Event& event) {
  const std::string kind = event.kind == EventKind::skip ? tr("skipped") : std::string(event.terminal);
  const std::string line = fmt::format("{}{:<10} {}", place_column(event.begin.location), kind, one_line(event.text));
  return line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
}

}  // namespace pgncheck
