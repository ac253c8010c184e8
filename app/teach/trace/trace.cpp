#include "app/teach/trace/trace.h"

#include <fmt/format.h>

#include <utility>

#include "app/teach/trace/formats.h"

namespace pgncheck {
namespace {

// Enough for a long annotated game. Beyond that the picture is too wide for any viewer.
constexpr std::size_t most_graph_nodes = 3000;
// A page of a few megabytes.
constexpr std::size_t most_page_nodes = 20'000;

}  // namespace

Tracer::Tracer(const ParseOptions& parse, const TraceOptions& options, TraceOutput output)
    : Recorder(parse, options.game),
      options_(options),
      dialect_(parse.reading.dialect),
      output_(std::move(output)),
      tree_{.most_nodes = options.format == TraceFormat::dot ? most_graph_nodes : most_page_nodes} {
  if (options.rules != nullptr) use_rules(*options.rules, options.format == TraceFormat::json);
}

void Tracer::add_source(std::string_view text, std::uint64_t line) {
  if (tree_.events.empty()) tree_.first_line = line;
  if (is_drawing()) tree_.source += text;
}

void Tracer::add(Event event) {
  if (is_drawing()) return tree_.add(std::move(event));
  if (options_.only_tokens && !is_scanned(event)) return;
  if (options_.format == TraceFormat::text)
    return output_(options_.only_tokens ? token_line(event) : trace_line(event, options_.colored));
  output_((std::exchange(has_written_, true) ? "," : json_opening()) + "\n" + json_text(event_json(event)));
}

void Tracer::end() {
  if (is_drawing()) tree_.link_written_cells();
  if (options_.format == TraceFormat::json) output_((has_written_ ? "" : json_opening()) + "\n]}\n");
  if (options_.format == TraceFormat::dot) output_(derivation_dot(tree_, options_.all_attributes));
  if (options_.format == TraceFormat::html) output_(derivation_page(tree_, dialect_, options_.title));
}

std::string Tracer::json_opening() const {
  return fmt::format(R"({{"schema":1,"dialect":"{}","events":[)", dialect_name(dialect_));
}

std::string trace_of(std::string_view pgn, const ParseOptions& parse, const TraceOptions& options) {
  std::string text;
  Tracer tracer(parse, options, [&](std::string_view part) { text += part; });
  tracer.read(whole_window(pgn, parse));
  tracer.finish();
  return text;
}

}  // namespace pgncheck
