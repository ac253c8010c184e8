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
    const bool is_list = binding.value.kind == Value::Kind::phrase && binding.attribute->type == "list";
    if (is_list && binding.value.text.empty()) continue;
    const std::string value = shown(binding.value);
    text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", binding.attribute->name,
                        is_list ? "[" + value + "]" : value);
  }
  return text;
}

class TextTrace : public EventSink {
 public:
  TextTrace(TraceOutput output, bool colored) : output_(std::move(output)), colored_(colored) {}

  void add(Event event) override {
    const bool is_exit = event.kind == EventKind::exit;
    std::string margin = is_exit ? std::string(9, ' ') : place_column(event.begin.location);
    for (std::size_t level = 0; level < std::min(event.depth, deepest_margin); ++level) margin += "│ ";
    if (event.depth > deepest_margin) margin += fmt::format("(+{}) ", event.depth - deepest_margin);
    line_.clear();
    paint(margin, faint);
    describe(event);
    output_(line_ += '\n');
  }

 private:
  void paint(std::string_view text, std::string_view code) { append_colored(line_, text, code, colored_); }

  void describe(const Event& event) {
    switch (event.kind) {
      case EventKind::enter:
        paint(production_phrase(event), color::bold);
        line_ += "   " + tr("sees %1", token_phrase(event));
        if (!event.values.empty()) paint("   ↓ " + value_list(event), blue);
        break;
      case EventKind::exit:
        paint(fmt::format("└ {} ", event.production->name), faint);
        paint("↑ " + value_list(event), yellow);
        if (event.board && event.board->kind != Value::Kind::none &&
            event.production->name == symbol_name(Symbol::move))
          paint("   " + tr("leaves the board at %1", event.board->text), faint);
        break;
      case EventKind::token:
        if (event.is_supplied) return paint(tr("recovery supplies %1", event.terminal), color::magenta);
        line_ += tr("takes %1", token_phrase(event));
        break;
      case EventKind::condition:
        paint(tr("%1{✗ fails|✓ holds}: %2", event.holds, translated(event.requirement->meaning)),
              event.holds ? color::green : color::red);
        if (event.expected) line_ += " (" + outcome_phrase(event) + ")";
        break;
      case EventKind::skip: paint(tr("recovery skips '%1'", one_line(event.text)), color::magenta); break;
      case EventKind::decision: paint(tr("recovery %1", event.text), color::magenta); break;
      case EventKind::diagnostic:
        paint(fmt::format("{}: ", severity_name(event.severity)),
              event.severity == Severity::error ? color::red : color::magenta);
        line_ += fmt::format("{} [{}]", event.text, event.name);
        break;
    }
  }

  TraceOutput output_;
  bool colored_;
  std::string line_;
};

class TokenList : public EventSink {
 public:
  explicit TokenList(TraceOutput output) : output_(std::move(output)) {}

  void add(Event event) override {
    if (!is_scanned(event)) return;
    const bool is_skip = event.kind == EventKind::skip;
    const std::string line = fmt::format("{}{:<10} {}", place_column(event.begin.location),
                                         is_skip ? tr("skipped") : std::string(event.terminal), one_line(event.text));
    output_(line.substr(0, line.find_last_not_of(' ') + 1) + '\n');
  }

 private:
  TraceOutput output_;
};

}  // namespace

std::unique_ptr<EventSink> make_text_trace(TraceOutput output, bool colored) {
  return std::make_unique<TextTrace>(std::move(output), colored);
}

std::unique_ptr<EventSink> make_token_list(TraceOutput output) {
  return std::make_unique<TokenList>(std::move(output));
}

}  // namespace pgncheck
