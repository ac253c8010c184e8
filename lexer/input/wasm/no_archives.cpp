// WebAssembly has none of the libraries for archives and file types. This takes the place of the files that call them.

#include "lexer/input/archive_reader.h"
#include "lexer/input/codec.h"
#include "lexer/input/messages.h"
#include "lexer/input/not_pgn.h"

namespace pgncheck::input {

std::unique_ptr<Codec> codec_for(std::string_view format) {
  if (format.empty()) return nullptr;
  throw ReadError(msg::archives_are_native(format));
}

// Every archive is refused above, so none of these is reached.
ArchiveReader::ArchiveReader(std::string_view /*format*/, std::shared_ptr<FileSource> file, ByteSource& /*bytes*/)
    : file_(std::move(file)), archive_(nullptr, nullptr) {}
std::optional<std::string> ArchiveReader::next_member() { throw ReadError(msg::archives_are_native(format_)); }
std::size_t ArchiveReader::read(char* /*into*/, std::size_t /*capacity*/) {
  throw ReadError(msg::archives_are_native(format_));
}

std::string media_type(std::string_view /*bytes*/) { return "application/octet-stream"; }

}  // namespace pgncheck::input
