#include "app/engine/files/reader.h"

#include "app/engine/read/crew.h"
#include "app/engine/read/turnstile.h"

namespace pgncheck {
namespace {

// No pipe is, and no file that the pipeline would spread over the threads by itself.
bool is_small_file(const std::string& path) {
  std::error_code error;
  return path != "-" && std::filesystem::file_size(path, error) < PipelineOptions().piece_size;
}

struct TurnedAway : std::exception {};

// The reading of one file. It waits for the files before it only when it has something for the handler.
class FileJob final : private FaultListener {
 public:
  FileJob(const Sources& sources, std::size_t index, FileHandler& handler, const Turnstile& turns)
      : path_(sources.paths[index]),
        options_(sources.options_of(path_)),
        watcher_(sources.watcher),
        handler_(handler),
        turns_(turns),
        ticket_(index) {}

  // It is this file's turn afterwards.
  bool run() {
    if (!options_.bytes && is_small_file(path_)) {
      options_.pipeline.threads = 1;
    } else {
      take_turn();
    }
    options_.parse.keep_lists = false;
    handler_.prepare(options_.parse);
    file_.emplace(path_, options_, static_cast<FaultListener&>(*this), handler_.needs_bytes());
    while ((document_ = file_->next()) != nullptr) read_document();
    take_turn();
    return !file_->has_failed();
  }

 private:
  class Forwarder : public WindowHandler {
   public:
    explicit Forwarder(FileJob& job) : job_(job) {}

    void prepare(const Window& window) override {
      if (!inner_) {
        job_.begin_once();
        inner_ = job_.handler_.make_window_handler();
      }
      inner_->prepare(window);
      unknown_byte_ = job_.handler_.find_unknown_byte(window);
    }

    void emit(const Window& window) override {
      inner_->emit(window);
      if (unknown_byte_ != nullptr && !job_.unknown_byte_) job_.unknown_byte_ = window.locator().locate(unknown_byte_);
      const std::uint64_t before = std::exchange(job_.bytes_read_, job_.file_->bytes_read());
      if (job_.watcher_ != nullptr) job_.watcher_->advance(window, job_.bytes_read_ - before);
    }

   private:
    FileJob& job_;
    std::unique_ptr<WindowHandler> inner_;
    const char* unknown_byte_ = nullptr;
  };

  FileHandler& take_turn() {
    if (!turns_.wait_for(ticket_)) throw TurnedAway();
    return handler_;
  }

  void begin_once() {
    const std::lock_guard lock(beginning_);
    if (has_begun_) return;
    take_turn().begin(*document_, file_->name());
    has_begun_ = true;
    if (watcher_ != nullptr) watcher_->begin(*document_, file_->name());
  }

  void read_document() {
    has_begun_ = false;
    unknown_byte_.reset();
    if (turns_.is_turn_of(ticket_)) begin_once();
    const DocumentEnd end = !document_->not_text.empty()
                                ? DocumentEnd()
                                : run_pipeline(*document_->text, options_.parse, options_.pipeline,
                                               [this] { return std::make_unique<Forwarder>(*this); });
    begin_once();
    if (unknown_byte_) handler_.note_unknown_byte(file_->name(), *unknown_byte_);
    handler_.end();
    if (watcher_ != nullptr) watcher_->end(file_->name());
    file_->end_document(end);
  }

  void notice(const std::string& name, const Window& window) override { take_turn().notice(name, window); }
  void fail(const Message& message) override { take_turn().fail(message); }

  const std::string& path_;
  ReadOptions options_;
  ReadWatcher* watcher_;
  FileHandler& handler_;
  const Turnstile& turns_;  // guards the handler and the watcher
  std::uint64_t ticket_;
  std::optional<OpenFile> file_;
  std::uint64_t bytes_read_ = 0;

  const Document* document_ = nullptr;
  std::mutex beginning_;
  bool has_begun_ = false;
  std::optional<Location> unknown_byte_;
};

}  // namespace

Sources sources_of(std::vector<std::string> paths, ReadOptions options) {
  return {std::move(paths), [options = std::move(options)](const std::string& /*path*/) { return options; }};
}

bool read_files(const Sources& sources, FileHandler& handler) {
  const std::size_t count = sources.paths.size();
  Turnstile turns;
  std::atomic<std::size_t> next = 0;
  bool are_whole = true;
  const auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      if (!FileJob(sources, index, handler, turns).run()) are_whole = false;
      turns.pass();
    }
  };
  Crew crew(work, [&] { turns.break_off(); });
  if (count > 1) crew.grow_to(std::min<std::size_t>(count, sources.options_of(sources.paths.front()).pipeline.threads));
  crew.run();
  return are_whole;
}

const Window* WindowFeed::next() {
  while (faults_.empty()) {
    if (windows_ && windows_->next(window_)) {
      name_ = file_->name();
      is_notice_ = false;
      return &window_;
    }
    if (!file_ && opened_ == sources_.paths.size()) return nullptr;
    step();
  }
  auto fault = std::move(faults_.front());
  faults_.pop_front();
  if (const Message* const message = std::get_if<Message>(&fault)) throw ReadError(*message);
  is_notice_ = true;
  std::tie(name_, window_) = std::get<Notice>(std::move(fault));
  return &window_;
}

// Ends a document, begins one, or opens a file.
void WindowFeed::step() {
  if (windows_) {
    const DocumentEnd end{.failure = windows_->failure()};
    windows_.reset();
    file_->end_document(end);
  } else if (!file_) {
    const std::string& path = sources_.paths[opened_++];
    options_ = sources_.options_of(path);
    file_.emplace(path, options_, static_cast<FaultListener&>(*this), keeps_bytes_);
  } else if (document_ = file_->next(); document_ == nullptr) {
    file_.reset();
  } else {
    ++documents_;
    if (document_->not_text.empty()) windows_.emplace(*document_->text, options_.parse, options_.pipeline);
  }
}

void WindowFeed::notice(const std::string& name, const Window& window) {
  for (const Diagnostic& each : window.batch.diagnostics)
    faults_.emplace_back(Notice(name, notice_window(each.code, each.message, window.origin, options_.parse.policy)));
}

const char* first_unknown_byte(const Text& text, Span part) {
  const char* at = part.begin;
  while ((at = text.next(Mark::non_ascii, at, part.end)) < part.end && text.character(at).size > 1)
    at += text.character(at).size;
  return at < part.end ? at : nullptr;
}

}  // namespace pgncheck
