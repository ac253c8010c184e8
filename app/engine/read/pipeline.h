#pragma once

#include <functional>

#include "app/engine/read/cutter.h"

namespace pgncheck {

struct PipelineOptions {
  unsigned threads = 1;
  ColumnUnit columns = ColumnUnit::chars;
  std::size_t piece_size = 256 * 1024;  // with its masks and lists, it fits a core's own cache
  std::size_t game_limit = largest_game;
};

// One thread's way of handling windows.
class WindowHandler {
 public:
  virtual ~WindowHandler() = default;

  // Runs beside the other threads.
  virtual void prepare(const Window& /*window*/) {}
  // Runs alone, in the order of the document.
  virtual void emit(const Window& window) = 0;
};

using HandlerFactory = std::function<std::unique_ptr<WindowHandler>()>;

struct DocumentEnd {
  Location location;
  std::exception_ptr failure;  // a ReadError or DamagedInput that ended it early
};

// Reads, parses and hands over a whole document. The windows' games and diagnostics, taken together, are the same
// for any number of threads and any piece size.
DocumentEnd run_pipeline(ByteSource& source, const ParseOptions& options, const PipelineOptions& pipeline,
                         const HandlerFactory& make_handler);

// Tells each window of a document, in order, what comes before it.
class Numbering {
 public:
  explicit Numbering(ColumnUnit unit) : unit_(unit) {}

  void add(Window& window);
  Location location() const { return location_; }

 private:
  ColumnUnit unit_;
  Location location_;
  std::uint64_t games_ = 0;
};

// The same windows on one thread, for a caller that asks for them one by one.
class WindowReader {
 public:
  WindowReader(ByteSource& source, const ParseOptions& options, const PipelineOptions& pipeline = {})
      : options_(options),
        cutter_(source, options.reading, pipeline.piece_size, pipeline.game_limit),
        numbers_(pipeline.columns) {}

  // False at the end.
  bool next(Window& window);
  std::exception_ptr failure() const { return cutter_.failure(); }

 private:
  const ParseOptions& options_;
  Cutter cutter_;
  Numbering numbers_;
};

// `run_pipeline` with nothing to prepare.
DocumentEnd for_each_window(ByteSource& source, const ParseOptions& options, const PipelineOptions& pipeline,
                            const std::function<void(const Window&)>& emit);

}  // namespace pgncheck
