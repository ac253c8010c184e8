#include "app/engine/files/whole_file.h"

#include <array>

#include "app/engine/files/messages.h"
#include "lexer/input/input.h"

namespace pgncheck {
namespace {

std::string all_bytes_of(const std::string& path, const std::string& encoding) {
  std::string all;
  try {
    Input input(path, {encoding});
    const std::optional<Document> document = input.next();
    std::array<char, 4096> block{};
    while (const std::size_t size = document ? document->text->read(block.data(), block.size()) : 0)
      all.append(block.data(), size);
  } catch (const Failure& failure) {
    throw ReadError(msg::cannot_read(printable(path), failure.message()));
  }
  return all.starts_with(utf8_byte_order_mark) ? all.substr(utf8_byte_order_mark.size()) : all;
}

}  // namespace

WholeFile read_whole_file(const std::string& path, const std::string& encoding) {
  const std::string bytes = all_bytes_of(path, {});
  WholeFile file{printable(path), to_utf8(bytes)};
  if (file.text == bytes) return file;
  if (encoding.empty()) return {file.name, file.text, true};
  return {file.name, to_utf8(encoding_meant(encoding) == western_encoding ? bytes : all_bytes_of(path, encoding))};
}

}  // namespace pgncheck
