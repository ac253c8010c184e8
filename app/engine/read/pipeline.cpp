#include "app/engine/read/pipeline.h"

#include "app/engine/read/crew.h"
#include "app/engine/read/turnstile.h"
#include "diagnostics/messages.h"

namespace pgncheck {
namespace {

void parse_window(Window& window, const ParseOptions& options) {
  window.text.seal();
  if (!window.is_passed_over) return parse(window.text, window.span, options, window.batch);
  Batch& batch = window.batch;
  batch.clear();
  if (!window.starts_large_game) return;
  const char* const start = window.text.skip_blanks(window.span.begin);
  Reporter(options.policy, batch.diagnostics)
      .report(diagnose(Code::game_too_large, Span::at(start), msg::game_too_large()));
  batch.games.push_back({.span = {start, window.span.end}, .start = start, .valid = false, .diagnostics = {0, 1}});
  batch.totals += batch.games.back();
}

// Every thread takes a window through all the steps, so its bytes stay in one core's cache:
// cut (in order), parse, number (in order), prepare, emit (in order).
class Pipeline {
 public:
  Pipeline(ByteSource& source, const ParseOptions& options, const PipelineOptions& pipeline,
           const HandlerFactory& make_handler)
      : source_(source),
        options_(options),
        make_handler_(make_handler),
        threads_(pipeline.threads),
        cutter_(source, options.reading, pipeline.piece_size, pipeline.game_limit),
        numbers_(pipeline.columns) {}

  DocumentEnd run() {
    crew_.run();
    return {numbers_.location(), cutter_.failure()};
  }

 private:
  void work() {
    const std::unique_ptr<WindowHandler> handler = make_handler_();
    Window window;
    while (handle_window(window, *handler)) {
    }
  }

  void break_off() {
    for (Turnstile* const step : {&cutting_, &numbering_, &emitting_}) step->break_off();
    source_.interrupt();
  }

  bool handle_window(Window& window, WindowHandler& handler) {
    const std::uint64_t ticket = tickets_++;
    if (!cutting_.wait_for(ticket)) return false;
    const bool has_text = !cutter_.is_done();
    if (has_text) cutter_.next(window);
    const bool is_last = cutter_.is_done();
    cutting_.pass();
    if (!has_text) return false;
    if (ticket == 0 && !is_last) crew_.grow_to(threads_);  // a small file starts no thread
    parse_window(window, options_);

    if (!numbering_.wait_for(ticket)) return false;
    numbers_.add(window);
    numbering_.pass();
    handler.prepare(window);

    if (!emitting_.wait_for(ticket)) return false;
    handler.emit(window);
    emitting_.pass();
    return true;
  }

  ByteSource& source_;
  const ParseOptions& options_;
  const HandlerFactory& make_handler_;
  unsigned threads_;
  Cutter cutter_;
  Numbering numbers_;
  std::atomic<std::uint64_t> tickets_ = 0;
  Turnstile cutting_;
  Turnstile numbering_;
  Turnstile emitting_;
  Crew crew_{[this] { work(); }, [this] { break_off(); }};
};

class EmitOnly : public WindowHandler {
 public:
  explicit EmitOnly(const std::function<void(const Window&)>& emit) : emit_(emit) {}
  void emit(const Window& window) override { emit_(window); }

 private:
  const std::function<void(const Window&)>& emit_;
};

}  // namespace

DocumentEnd run_pipeline(ByteSource& source, const ParseOptions& options, const PipelineOptions& pipeline,
                         const HandlerFactory& make_handler) {
  return Pipeline(source, options, pipeline, make_handler).run();
}

void Numbering::add(Window& window) {
  window.origin = location_;
  window.unit = unit_;
  window.games_before = games_;
  games_ += window.batch.games.size();
  location_ = window.locator().locate_near_end(window.span.end);
}

bool WindowReader::next(Window& window) {
  if (cutter_.is_done()) return false;
  cutter_.next(window);
  parse_window(window, options_);
  numbers_.add(window);
  return true;
}

DocumentEnd for_each_window(ByteSource& source, const ParseOptions& options, const PipelineOptions& pipeline,
                            const std::function<void(const Window&)>& emit) {
  return run_pipeline(source, options, pipeline, [&] { return std::make_unique<EmitOnly>(emit); });
}

}  // namespace pgncheck
