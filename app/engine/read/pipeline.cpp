#include "app/engine/read/pipeline.h"

#include "app/engine/read/crew.h"
#include "app/engine/read/turnstile.h"

namespace pgncheck {
namespace {

// Every thread takes a piece through all the steps, so its bytes stay in one core's cache:
// cut (in order), parse, join (in order), prepare, emit (in order).
class Pipeline {
 public:
  Pipeline(ByteSource& source, const ParseOptions& options, const PipelineOptions& pipeline,
           const HandlerFactory& make_handler)
      : source_(source),
        options_(options),
        make_handler_(make_handler),
        threads_(pipeline.threads),
        cutter_(source, pipeline.piece_size),
        joiner_(options, pipeline.columns, pipeline.game_limit, pipeline.keeps_groups) {}

  DocumentEnd run() {
    crew_.run();
    return {joiner_.location(), cutter_.failure()};
  }

 private:
  void work() {
    const std::unique_ptr<WindowHandler> handler = make_handler_();
    Window window;
    while (handle_piece(window, *handler)) {
    }
  }

  void break_off() {
    for (Turnstile* const step : {&cutting_, &joining_, &emitting_}) step->break_off();
    source_.interrupt();
  }

  bool handle_piece(Window& window, WindowHandler& handler) {
    if (!cutting_.wait_for(tickets_++)) return false;
    const std::optional<Cut> cut = cutter_.is_done() ? std::nullopt : std::optional(cutter_.next(window.text));
    cutting_.pass();
    if (!cut) return false;
    if (cut->sequence == 0 && !cut->is_last) crew_.grow_to(threads_);  // a small file starts no thread
    parse_piece(window, *cut, options_);

    if (!joining_.wait_for(cut->sequence)) return false;
    const bool has_content = joiner_.join(window, *cut);
    joining_.pass();
    if (has_content) handler.prepare(window);

    if (!emitting_.wait_for(cut->sequence)) return false;
    if (has_content) handler.emit(window);
    while (cut->is_last && joiner_.finish(window, *cut)) {
      handler.prepare(window);
      handler.emit(window);
    }
    emitting_.pass();
    return true;
  }

  ByteSource& source_;
  const ParseOptions& options_;
  const HandlerFactory& make_handler_;
  unsigned threads_;
  Cutter cutter_;
  Joiner joiner_;
  std::atomic<std::uint64_t> tickets_ = 0;
  Turnstile cutting_;
  Turnstile joining_;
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

bool WindowReader::next(Window& window) {
  while (!cutter_.is_done()) {
    cut_ = cutter_.next(window.text);
    parse_piece(window, cut_, options_);
    if (joiner_.join(window, cut_)) return true;
  }
  return joiner_.finish(window, cut_);
}

DocumentEnd for_each_window(ByteSource& source, const ParseOptions& options, const PipelineOptions& pipeline,
                            const std::function<void(const Window&)>& emit) {
  return run_pipeline(source, options, pipeline, [&] { return std::make_unique<EmitOnly>(emit); });
}

}  // namespace pgncheck
