#include "app/cli/check/file_reader.h"

#include <fmt/format.h>

#include "app/cli/report/report.h"
#include "app/cli/shell/log.h"
#include "app/engine/read/crew.h"
#include "diagnostics/messages.h"
#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

std::optional<std::uint64_t> total_size(const std::vector<std::string>& paths) {
  std::uint64_t total = 0;
  for (const std::string& path : paths) {
    std::error_code error;
    total += std::filesystem::file_size(path == "-" ? "/dev/stdin" : path, error);
    if (error) return std::nullopt;
  }
  return total;
}

// No pipe is, and no file that the pipeline would spread over the threads by itself.
bool is_small_file(const std::string& path) {
  std::error_code error;
  return path != "-" && std::filesystem::file_size(path, error) < PipelineOptions().piece_size;
}

struct TurnedAway : std::exception {};

}  // namespace

// The reading of one file. It waits for the files before it only when it has something for the handler.
class FileReader::Job {
 public:
  Job(FileReader& reader, const std::string& path, std::uint64_t ticket)
      : reader_(reader), path_(path), ticket_(ticket), settings_(reader.settings_files_.settings_for(path)) {}

  void run(std::unique_ptr<ByteSource> bytes = nullptr) {
    const bool is_small = !bytes && is_small_file(path_);
    if (!is_small) take_turn();
    const InputOptions reading{settings_.encoding, !is_small && settings_.thread_count() > 1, reader_.keeps_bytes_};
    Input input = bytes ? Input(std::move(bytes), reading) : Input(path_, reading);
    read(input, settings_.name_of(path_));
    take_turn();
    reader_.bytes_of_earlier_files_ += input.bytes_read();
    reader_.turns_.pass();
  }

 private:
  class Watcher : public WindowHandler {
   public:
    Watcher(Job& job, const Input& input, const std::function<void()>& begin)
        : reader_(job.reader_), input_(input), begin_(begin) {}

    void prepare(const Window& window) override {
      if (!watched_) {
        begin_();
        watched_ = reader_.handler_.make_window_handler();
      }
      watched_->prepare(window);
    }

    void emit(const Window& window) override {
      if (logs_details())
        log_detail(fmt::format("line {}: {} in {} bytes", window.origin.line,
                               counted(window.batch.games.size(), msg::games), window.covered().size()));
      watched_->emit(window);
      reader_.games_ += window.batch.games.size();
      reader_.progress_.update(reader_.bytes_of_earlier_files_ + input_.bytes_read(), reader_.games_);
    }

   private:
    FileReader& reader_;
    const Input& input_;
    const std::function<void()>& begin_;
    std::unique_ptr<WindowHandler> watched_;
  };

  DocumentHandler& take_turn() {
    if (!reader_.turns_.wait_for(ticket_)) throw TurnedAway();
    return reader_.handler_;
  }

  void read(Input& input, const std::string& name) {
    std::vector<Message> passed_over;
    bool has_text = false;
    for (bool goes_on = true; goes_on;) {
      try {
        const std::optional<Document> document = input.next();
        goes_on = document.has_value();
        if (goes_on && !document->not_text.empty() && !document->member.empty()) {
          passed_over.push_back(msg::member_not_pgn(printable(document->member), document->not_text));
        } else if (goes_on) {
          has_text = true;
          read_document(input, *document, document->member.empty() ? name : name + "/" + document->member);
        }
      } catch (const ReadError&) {
        fail(std::current_exception(), name, {});
      } catch (const DamagedInput&) {
        has_text = true;
        fail(std::current_exception(), name, {});
      }
    }
    if (passed_over.empty()) return;
    if (!has_text) return notice(name, Code::not_pgn, msg::archive_without_pgn(passed_over.front()));
    for (Message& message : passed_over) notice(name, Code::skipped_member, std::move(message));
  }

  void read_document(const Input& input, const Document& document, const std::string& name) {
    DocumentHandler& handler = reader_.handler_;
    if (!document.not_text.empty()) {
      take_turn().begin(document, name);
      handler.end();
      return notice(name, Code::not_pgn, msg::not_pgn(document.not_text));
    }
    std::mutex beginning;
    std::optional<std::uint64_t> games_before;
    const std::function<void()> begin = [&] {
      const std::lock_guard lock(beginning);
      if (games_before) return;
      take_turn().begin(document, name);
      games_before = reader_.games_;
      log_info(fmt::format("reading {} (compression: {}, encoding: {})", name,
                           document.compression.empty() ? "none" : document.compression,
                           document.encoding.empty() ? "UTF-8 or Windows-1252" : document.encoding));
    };
    if (reader_.turns_.is_turn_of(ticket_)) begin();

    ParseOptions options = settings_.parse;
    options.keep_lists = false;
    handler.prepare(options);
    const DocumentEnd end = run_pipeline(*document.text, options, pipeline_of(settings_),
                                         [&] { return std::make_unique<Watcher>(*this, input, begin); });
    begin();
    handler.end();
    log_info(fmt::format("read {} from {}", counted(reader_.games_ - games_before.value_or(0), msg::games), name));
    if (end.failure) fail(end.failure, name, end.location);
  }

  void notice(const std::string& name, Code code, Message message, Location where = {}) {
    take_turn().notice(name, notice_window(code, std::move(message), where, settings_.parse.policy));
  }

  void fail(const std::exception_ptr& failure, const std::string& name, Location where) {
    DocumentHandler& handler = take_turn();
    reader_.had_trouble_ = true;
    try {
      std::rethrow_exception(failure);
    } catch (const DamagedInput& damage) {
      notice(name, Code::damaged_input, msg::as_the_reader_says(printable(damage.what())), where);
    } catch (const ReadError& error) {
      handler.trouble(fmt::format("cannot read {}: {}", name, error.what()));
    }
  }

  FileReader& reader_;
  const std::string& path_;
  std::uint64_t ticket_;
  Settings settings_;
};

FileReader::FileReader(SettingsFiles& settings, const std::vector<std::string>& paths, DocumentHandler& handler,
                       Console& console, bool keeps_bytes)
    : settings_files_(settings), handler_(handler), keeps_bytes_(keeps_bytes), progress_(console, total_size(paths)) {}

void FileReader::read(const std::vector<std::string>& paths) {
  if (paths.empty()) return;
  const std::uint64_t first = files_;
  std::atomic<std::size_t> next = 0;
  Crew crew(
      [&] {
        for (std::size_t index = next++; index < paths.size(); index = next++)
          Job(*this, paths[index], first + index).run();
      },
      [&] { turns_.break_off(); });
  crew.grow_to(std::min<std::size_t>(paths.size(), settings_files_.settings_for(paths.front()).thread_count()));
  crew.run();
  files_ += paths.size();
}

void FileReader::read(const std::string& path, std::unique_ptr<ByteSource> bytes) {
  Job(*this, path, files_++).run(std::move(bytes));
}

}  // namespace pgncheck
