#include "app/teach/trace/trace.h"

#include <utility>

#include "app/teach/trace/formats.h"

namespace pgncheck {
namespace {

// Enough for a long annotated game. Beyond that the picture is too wide for any viewer.
constexpr std::size_t most_graph_nodes = 3000;
// A page of a few megabytes.
constexpr std::size_t most_page_nodes = 20'000;

// Gathers the whole tree, and then writes a picture of it.
class Drawing : public DerivationBuilder {
 public:
  Drawing(const TraceOptions& options, Dialect dialect, TraceOutput output)
      : DerivationBuilder(options.format == TraceFormat::dot ? most_graph_nodes : most_page_nodes),
        options_(options),
        dialect_(dialect),
        output_(std::move(output)) {}

  void finish() override {
    output_(options_.format == TraceFormat::dot ? derivation_dot(derivation(), options_.all_attributes)
                                                : derivation_page(derivation(), dialect_, options_.title));
  }

 private:
  TraceOptions options_;
  Dialect dialect_;
  TraceOutput output_;
};

std::unique_ptr<EventSink> make_event_sink(const TraceOptions& options, Dialect dialect, TraceOutput output) {
  if (options.format == TraceFormat::json) return make_json_trace(std::move(output), dialect, options.only_tokens);
  if (options.format != TraceFormat::text) return std::make_unique<Drawing>(options, dialect, std::move(output));
  return options.only_tokens ? make_token_list(std::move(output)) : make_text_trace(std::move(output), options.colored);
}

}  // namespace

Tracer::Tracer(const ParseOptions& parse, const TraceOptions& options, TraceOutput output)
    : wanted_(options.game),
      sink_(make_event_sink(options, parse.reading.dialect, std::move(output))),
      recorder_(parse, *sink_) {}

bool Tracer::read(const Window& window) {
  const std::uint64_t before = std::exchange(games_, games_ + window.batch.games.size());
  if (!wanted_) {
    recorder_.read(window);
  } else if (before < *wanted_ && *wanted_ <= games_) {
    recorder_.read(window, window.batch.games[*wanted_ - before - 1]);
  }
  return !wanted_ || games_ < *wanted_;
}

std::string trace_of(std::string_view pgn, const ParseOptions& parse, const TraceOptions& options) {
  std::string text;
  Tracer tracer(parse, options, [&](std::string_view part) { text += part; });
  tracer.read(whole_window(pgn, parse));
  tracer.finish();
  return text;
}

}  // namespace pgncheck
