#include "app/check/file_reader.h"

#include <fmt/format.h>

#include "app/report/report.h"
#include "app/shell/log.h"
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

}  // namespace

class FileReader::Watcher : public WindowHandler {
 public:
  Watcher(FileReader& reader, const Input& input)
      : reader_(reader), input_(input), watched_(reader.handler_.make_window_handler()) {}

  void prepare(const Window& window) override { watched_->prepare(window); }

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
  std::unique_ptr<WindowHandler> watched_;
};

FileReader::FileReader(SettingsFiles& settings, const std::vector<std::string>& paths, DocumentHandler& handler,
                       Console& console, bool keeps_bytes)
    : settings_files_(settings), handler_(handler), keeps_bytes_(keeps_bytes), progress_(console, total_size(paths)) {}

void FileReader::read(const std::string& path, std::unique_ptr<ByteSource> bytes) {
  settings_ = settings_files_.settings_for(path);
  const std::string& name = settings_.name_of(path);
  const InputOptions reading{settings_.encoding, settings_.thread_count() > 1, keeps_bytes_};
  Input input = bytes ? Input(std::move(bytes), reading) : Input(path, reading);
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
  bytes_of_earlier_files_ += input.bytes_read();
  if (passed_over.empty()) return;
  if (!has_text) return notice(name, Code::not_pgn, msg::archive_without_pgn(passed_over.front()));
  for (Message& message : passed_over) notice(name, Code::skipped_member, std::move(message));
}

void FileReader::read_document(const Input& input, const Document& document, const std::string& name) {
  ParseOptions options = settings_.parse;
  options.keep_lists = false;
  handler_.begin(document, name, options);
  if (!document.not_text.empty()) {
    handler_.end();
    return notice(name, Code::not_pgn, msg::not_pgn(document.not_text));
  }
  log_info(fmt::format("reading {} (compression: {}, encoding: {})", name,
                       document.compression.empty() ? "none" : document.compression,
                       document.encoding.empty() ? "UTF-8 or Windows-1252" : document.encoding));
  const std::uint64_t games_before = games_;
  const DocumentEnd end = run_pipeline(*document.text, options, pipeline_of(settings_),
                                       [&] { return std::make_unique<Watcher>(*this, input); });
  handler_.end();
  log_info(fmt::format("read {} from {}", counted(games_ - games_before, msg::games), name));
  if (end.failure) fail(end.failure, name, end.location);
}

void FileReader::notice(const std::string& name, Code code, Message message, Location where) {
  handler_.notice(name, notice_window(code, std::move(message), where, settings_.parse.policy));
}

void FileReader::fail(const std::exception_ptr& failure, const std::string& name, Location where) {
  had_trouble_ = true;
  try {
    std::rethrow_exception(failure);
  } catch (const DamagedInput& damage) {
    notice(name, Code::damaged_input, msg::as_the_reader_says(printable(damage.what())), where);
  } catch (const ReadError& error) {
    handler_.trouble(fmt::format("cannot read {}: {}", name, error.what()));
  }
}

}  // namespace pgncheck
