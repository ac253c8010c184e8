#pragma once

#include <functional>

#include "app/engine/read/joiner.h"

namespace pgncheck {

struct PipelineOptions {
  unsigned threads = 1;
  ColumnUnit columns = ColumnUnit::chars;
  std::size_t piece_size = 256 * 1024;  // with its masks and lists, it fits a core's own cache
  std::size_t game_limit = largest_game;
  bool keeps_groups = false;  // each within one window; see groups.h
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

// The same windows on one thread, for a caller that asks for them one by one.
class WindowReader {
 public:
  WindowReader(ByteSource& source, const ParseOptions& options, const PipelineOptions& pipeline = {})
      : options_(options),
        cutter_(source, pipeline.piece_size),
        joiner_(options, pipeline.columns, pipeline.game_limit, pipeline.keeps_groups) {}

  // False at the end.
  bool next(Window& window);
  std::exception_ptr failure() const { return cutter_.failure(); }

 private:
  const ParseOptions& options_;
  Cutter cutter_;
  Joiner joiner_;
  Cut cut_;
};

// `run_pipeline` with nothing to prepare.
DocumentEnd for_each_window(ByteSource& source, const ParseOptions& options, const PipelineOptions& pipeline,
                            const std::function<void(const Window&)>& emit);

}  // namespace pgncheck
