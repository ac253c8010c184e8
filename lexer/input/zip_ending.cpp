#include "lexer/input/zip_ending.h"

namespace pgncheck::input {

std::optional<ZipEnding> find_zip_ending(FileSource& file) {
  constexpr std::size_t record_size = ZipEnding::record_size;
  constexpr std::size_t zip64_locator_size = 20;
  constexpr std::size_t zip64_size = 56 + zip64_locator_size;
  // Room for the longest comment, and as much again of padding.
  const std::uint64_t start = file.size() - std::min<std::uint64_t>(file.size(), 128 << 10);
  const std::string tail = file.read_at(start, file.size() - start);
  const auto field = [&](std::size_t at, std::size_t size) {
    std::uint64_t value = 0;
    while (size-- > 0) value = value << 8 | static_cast<unsigned char>(tail[at + size]);
    return value;
  };
  for (std::size_t at = 0; (at = tail.find("PK\5\6", at)) != std::string::npos && at + record_size <= tail.size();
       ++at) {
    const bool is_zip64 = at >= zip64_size && tail.compare(at - zip64_locator_size, 4, "PK\6\7") == 0;
    const std::uint64_t own_offset = is_zip64 ? field(at - 12, 8) + zip64_size : field(at + 16, 4) + field(at + 12, 4);
    const std::size_t comment_end = at + record_size + field(at + 20, 2);
    if (own_offset != start + at || comment_end > tail.size()) continue;
    return ZipEnding{.end = own_offset + record_size,
                     .members = is_zip64 ? field(at - zip64_size + 32, 8) : field(at + 10, 2),
                     .has_data_after = tail.find_first_not_of('\0', comment_end) != std::string::npos};
  }
  return std::nullopt;
}

}  // namespace pgncheck::input
