#include "app/engine/files/open_file.h"

#include "app/engine/files/messages.h"
#include "diagnostics/messages.h"

namespace pgncheck {
namespace {

Input input_of(const std::string& path, const ReadOptions& options, bool keeps_bytes) {
  const InputOptions reading{options.encoding, options.pipeline.threads > 1, keeps_bytes, options.was_empty};
  return options.bytes ? Input(options.bytes, reading) : Input(path, reading);
}

}  // namespace

OpenFile::OpenFile(const std::string& path, const ReadOptions& options, FaultListener& listener, bool keeps_bytes)
    : options_(options),
      listener_(listener),
      input_(input_of(path, options, keeps_bytes)),
      file_name_(options.name.empty() ? path : options.name) {}

const Document* OpenFile::next() {
  if (document_ && !document_->not_text.empty()) notice(Code::not_pgn, msg::not_pgn(document_->not_text));
  name_ = file_name_;
  while (true) {
    document_.reset();
    try {
      document_ = input_.next();
    } catch (const Failure&) {
      end_document({.failure = std::current_exception()});
      continue;
    }
    if (!document_) break;
    if (document_->member.empty() || document_->not_text.empty()) {
      if (!document_->member.empty()) name_ += "/" + document_->member;
      has_text_ = true;
      return &*document_;
    }
    passed_over_.push_back(msg::member_not_pgn(printable(document_->member), document_->not_text));
  }
  for (Message& message : std::exchange(passed_over_, {})) {
    if (!has_text_) {
      notice(Code::not_pgn, msg::archive_without_pgn(message));
      break;
    }
    notice(Code::skipped_member, std::move(message));
  }
  return nullptr;
}

void OpenFile::end_document(const DocumentEnd& end) {
  if (!end.failure) return;
  has_failed_ = true;
  try {
    std::rethrow_exception(end.failure);
  } catch (const DamagedInput& damage) {
    has_text_ = true;
    notice(Code::damaged_input, damage.message(), end.location);
  } catch (const ReadError& error) {
    listener_.fail(msg::cannot_read(printable(name_), error.message()));
  }
}

void OpenFile::notice(Code code, Message message, Location where) {
  listener_.notice(name_, notice_window(code, std::move(message), where, options_.parse.policy));
}

}  // namespace pgncheck
