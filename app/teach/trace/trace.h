#pragma once

// The way into the trace, for every door.

#include <functional>
#include <memory>

#include "app/teach/trace/derivation.h"
#include "app/teach/trace/recorder.h"

namespace pgncheck {

enum class TraceFormat : std::uint8_t { text, json, dot, html };

struct TraceOptions {
  TraceFormat format = TraceFormat::text;
  std::optional<std::uint64_t> game;  // only this one, counted from 1
  bool only_tokens = false;           // text and json
  bool colored = false;               // text
  bool all_attributes = false;        // dot
  std::string title;                  // html; printable
};

using TraceOutput = std::function<void(std::string_view)>;

// Traces one document. For dot and html, reading may throw TooLargeToDraw.
class Tracer {
 public:
  Tracer(const ParseOptions& parse, const TraceOptions& options, TraceOutput output);

  // False once it needs no more windows.
  bool read(const Window& window);
  void finish() { recorder_.finish(); }

  std::uint64_t games() const { return games_; }
  bool saw_error() const { return recorder_.saw_error(); }

 private:
  std::optional<std::uint64_t> wanted_;
  std::uint64_t games_ = 0;
  std::unique_ptr<EventSink> sink_;
  Recorder recorder_;
};

// The same for a text in memory.
std::string trace_of(std::string_view pgn, const ParseOptions& parse, const TraceOptions& options = {});

}  // namespace pgncheck
