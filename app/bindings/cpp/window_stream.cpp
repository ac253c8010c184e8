#include "app/bindings/cpp/window_stream.h"

#include <fmt/format.h>

#include "app/bindings/cpp/options.h"
#include "app/engine/files/file_list.h"
#include "diagnostics/messages.h"
#include "diagnostics/render.h"

namespace pgncheck {
namespace {

template <class Items>
auto take_first(Items& items) {
  auto first = std::move(items.front());
  items.pop_front();
  return first;
}

}  // namespace

WindowStream::WindowStream(const api::Options& options) : settings_(settings_of(options)) {
  for (const std::string& condition : options.where) selection_.add_condition(condition);
  selection_.prepare(settings_.parse);
}

WindowStream::WindowStream(const std::filesystem::path& path, const api::Options& options) : WindowStream(options) {
  const FoundFiles files = find_files({path.string()});
  for (const Message& trouble : files.troubles) troubles_.push_back(trouble.text());
  paths_.assign(files.paths.begin(), files.paths.end());
}

WindowStream::WindowStream(std::unique_ptr<ByteSource> bytes, std::string name, const api::Options& options)
    : WindowStream(options) {
  path_ = std::move(name);
  input_.emplace(std::move(bytes), InputOptions{settings_.encoding});
}

const Window* WindowStream::next() {
  if (!troubles_.empty()) throw api::Error(printable(take_first(troubles_)));
  try {
    while (windows_ || open_document()) {
      if (windows_->next(window_)) {
        take_loose_diagnostics(window_);
        return &window_;
      }
      const std::exception_ptr failure = windows_->failure();
      windows_.reset();
      if (failure) std::rethrow_exception(failure);
    }
  } catch (const ReadError& error) {
    throw api::Error(printable(fmt::format("cannot read {}: {}", file_, error.what())));
  } catch (const DamagedInput& error) {
    has_text_ = true;
    throw api::Error(printable(fmt::format("cannot read all of {}: {}", file_, error.what())));
  }
  return nullptr;
}

bool WindowStream::open_document() {
  while (input_ || !paths_.empty()) {
    if (!input_) {
      const std::string path = take_first(paths_);
      path_ = settings_.name_of(path);
      input_.emplace(path, InputOptions{settings_.encoding});
      has_text_ = false;
    }
    file_ = to_utf8(path_);
    std::optional<Document> document = input_->next();
    if (!document) {
      input_.reset();
      const std::optional<Message> first = std::exchange(first_passed_over_, std::nullopt);
      if (first && !has_text_)
        take_loose_diagnostics(notice_window(Code::not_pgn, msg::archive_without_pgn(*first), {}, {}));
    } else if (!document->not_text.empty()) {
      pass_over(*document);
    } else {
      has_text_ = true;
      if (!document->member.empty()) file_ += "/" + to_utf8(document->member);
      text_ = std::move(document->text);
      windows_.emplace(*text_, settings_.parse);
      return true;
    }
  }
  return false;
}

void WindowStream::pass_over(const Document& document) {
  const bool is_member = !document.member.empty();
  const Message message =
      is_member ? msg::member_not_pgn(printable(document.member), document.not_text) : msg::not_pgn(document.not_text);
  if (is_member && !first_passed_over_) first_passed_over_ = message;
  take_loose_diagnostics(
      notice_window(is_member ? Code::skipped_member : Code::not_pgn, message, {}, settings_.parse.policy));
}

// An error that no game can carry must not pass unseen.
void WindowStream::take_loose_diagnostics(const Window& window) {
  Locator locator = window.locator();
  for (const Diagnostic& each : window.batch.loose_diagnostics()) {
    std::string line;
    render(line, each, printable(file_), locator, {.one_line = true});
    line.pop_back();
    if (each.severity == Severity::error) throw api::Error(line);
    loose_warnings_.push_back(line);
  }
}

std::vector<std::string> WindowStream::warnings() const {
  std::vector<std::string> all;
  for (const Message& warning : selection_.warnings()) all.push_back(warning.text());
  all.insert(all.end(), loose_warnings_.begin(), loose_warnings_.end());
  return all;
}

bool WindowStream::takes(const Batch& batch, const Game& game) const {
  // A game that is too large to read can answer no condition, and its error must be seen.
  return window_.is_passed_over || selection_.takes(batch, game, 1);
}

}  // namespace pgncheck
