#pragma once

#include "app/engine/read/pipeline.h"
#include "lexer/input/input.h"

namespace pgncheck {

// How one file is read.
struct ReadOptions {
  ParseOptions parse;
  std::string encoding;  // an iconv name, or empty if none is named
  PipelineOptions pipeline;
  std::string name;                   // in reports, if that is not its path
  std::shared_ptr<ByteSource> bytes;  // stand in for the file: memory, or a stream
  bool was_empty = false;             // see FoundFiles

  // What will be said of the file the next time too, and so must stay true when it is rewritten in place.
  std::string lasting_encoding;
  Reading lasting_reading;
};

// Hears what goes wrong with a file.
class FaultListener {
 public:
  virtual ~FaultListener() = default;

  // A diagnostic about a document as a whole: it is no PGN, or it is damaged.
  virtual void notice(const std::string& name, const Window& window) = 0;
  // A file could not be read or written.
  virtual void fail(const Message& message) = 0;
};

// The documents of one file: itself, or the members of an archive. It throws no fault of the file, but tells a
// listener.
class OpenFile {
 public:
  OpenFile(const std::string& path, const ReadOptions& options, FaultListener& listener, bool keeps_bytes = false);

  // Null at the end. Members that are no PGN are passed over. A whole file that is none is given, with `not_text`.
  const Document* next();
  // Of that document.
  const std::string& name() const { return name_; }
  // Reports what ended the reading of its text early, if anything did.
  void end_document(const DocumentEnd& end);

  bool has_failed() const { return has_failed_; }
  std::uint64_t bytes_read() const { return input_.bytes_read(); }

 private:
  void notice(Code code, Message message, Location where = {});

  const ReadOptions& options_;
  FaultListener& listener_;
  Input input_;
  std::string file_name_;
  std::string name_;
  std::optional<Document> document_;
  std::vector<Message> passed_over_;
  bool has_text_ = false;
  bool has_failed_ = false;
};

}  // namespace pgncheck
