// WebAssembly has no libarchive. This takes the place of the files that call it.

#include "lexer/input/archive_reader.h"
#include "lexer/input/messages.h"

namespace pgncheck::input {

// `codec_for` refuses every archive, so none of these is reached.
ArchiveReader::ArchiveReader(std::string_view /*format*/, std::shared_ptr<FileSource> file, ByteSource& /*bytes*/)
    : file_(std::move(file)), archive_(nullptr, nullptr) {}
std::optional<std::string> ArchiveReader::next_member() { throw ReadError(msg::archives_are_native(format_)); }
std::size_t ArchiveReader::read(char* /*into*/, std::size_t /*capacity*/) {
  throw ReadError(msg::archives_are_native(format_));
}

}  // namespace pgncheck::input
