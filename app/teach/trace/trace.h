#pragma once

// The way into the trace, for every door.

#include <functional>

#include "app/teach/trace/derivation.h"
#include "app/teach/trace/recorder.h"

namespace pgncheck {

enum class TraceFormat : std::uint8_t { text, json, dot, html };

struct TraceOptions {
  TraceFormat format = TraceFormat::text;
  std::optional<std::uint64_t> game;      // only this one, counted from 1
  bool only_tokens = false;               // text and json
  bool colored = false;                   // text
  bool all_attributes = false;            // dot
  std::string title;                      // html; printable
  const rules::RuleSet* rules = nullptr;  // a user's, to show beside the built-in ones
};

using TraceOutput = std::function<void(std::string_view)>;

// Traces one document. For dot and html, reading may throw TooLargeToDraw.
class Tracer final : public Recorder {
 public:
  Tracer(const ParseOptions& parse, const TraceOptions& options, TraceOutput output);

 private:
  void add_source(std::string_view text, std::uint64_t line) override;
  void add(Event event) override;
  void end() override;

  bool is_drawing() const { return options_.format == TraceFormat::dot || options_.format == TraceFormat::html; }
  std::string json_opening() const;

  TraceOptions options_;
  Dialect dialect_;
  TraceOutput output_;
  Derivation tree_;  // a picture is written only when this is whole
  bool has_written_ = false;
};

// The same for a text in memory.
std::string trace_of(std::string_view pgn, const ParseOptions& parse, const TraceOptions& options = {});

}  // namespace pgncheck
