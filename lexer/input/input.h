// From a file, a pipe or an archive to the bytes that the scanner reads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "diagnostics/failure.h"

namespace pgncheck {

class ByteSource {
 public:
  virtual ~ByteSource();

  // Returns 0 only at the end, but may return less than `capacity` at any time.
  virtual std::size_t read(char* into, std::size_t capacity) = 0;

  // Called from another thread when nobody wants the rest. A source whose read can wait for ever should give up.
  virtual void interrupt() {}
};

// The system refused. Its message is the plain reason, without the file's name.
struct ReadError : Failure {
  using Failure::Failure;
};

// A cut or corrupt archive, or undecodable bytes. A read throws it only after all that could be decoded.
struct DamagedInput : Failure {
  using Failure::Failure;
};

// For a value of errno.
Message system_reason(int error);

// The one encoding that may be mixed with UTF-8: a named file keeps what is valid as that, and the rest is converted.
inline constexpr std::string_view western_encoding = "windows-1252";

struct InputOptions {
  std::string encoding;           // an iconv name, or empty; a byte order mark overrides it
  bool decompress_ahead = false;  // on a thread of its own
  bool keeps_bytes = false;       // gives a converted document its `original`
  bool was_empty = false;         // it is read as such, whatever has been written to it since
};

// The bytes of a converted document that have been read and not yet taken.
class OriginalBytes {
 public:
  virtual ~OriginalBytes() = default;

  // The bytes that `text` was decoded from. It must be the next whole characters of the document, from its start on.
  // Safe beside a read on another thread.
  virtual std::string take(std::string_view text) = 0;
};

struct Document {
  std::string member;                // the name inside an archive, else empty
  std::unique_ptr<ByteSource> text;  // UTF-8, or bytes left as they are; may outlive its Input
  std::string compression;           // "zstd", "gzip", "bzip2", "xz", "zip", "7z" or empty; the outermost
  std::string encoding;              // the iconv name that it was converted from, or empty if the bytes are untouched
  bool has_byte_order_mark = false;
  Message not_text;                         // what it seems to be ("of type text/html"), if it is no PGN text
  std::shared_ptr<OriginalBytes> original;  // with `keeps_bytes`, if there is an `encoding`
};

class Input {
 public:
  // "-" is standard input. A file that cannot be opened is reported by next().
  Input(const std::string& path, const InputOptions& options);
  Input(std::shared_ptr<ByteSource> bytes, InputOptions options);
  Input(Input&& other) noexcept;
  Input& operator=(Input&& other) noexcept;
  ~Input();

  // One document for a plain or compressed file, one for each member of an archive. Asking for the next ends the
  // one before. Each fault is thrown once, by a document's read or else from here, and one may go on after it.
  std::optional<Document> next();

  // Raw bytes, for a progress line. Safe from another thread.
  std::uint64_t bytes_read() const;

 private:
  class Reader;
  std::unique_ptr<Reader> reader_;
};

std::unique_ptr<ByteSource> memory_source(std::string bytes);

// "a.pgn" and "a.pgn.zst"; "a.zip" and "a.7z". Letter case does not count.
bool is_named_as_pgn(const std::filesystem::path& name);
bool is_named_as_archive(const std::filesystem::path& name);

bool is_known_encoding(const std::string& name);
// The `encoding` of a document that has no byte order mark, if this one is named.
std::string encoding_meant(const std::string& name);

// Turns a document's text back into its `encoding`, byte order and its mark included. Throws Failure if that
// encoding lacks one of the characters.
std::string encode(std::string_view utf8, const std::string& encoding);

}  // namespace pgncheck
