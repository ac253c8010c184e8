#include "app/engine/rewrite/splice.h"

namespace pgncheck {

SplicedBytes splice(const Section& section, const Document& document) {
  const ByteOrigins& origins = section.byte_origins;
  SplicedBytes made;
  std::string new_bytes;
  std::size_t taken = 0;
  const auto take_up_to = [&](std::size_t end) {
    std::string bytes = document.original->take(section.source.text().substr(taken, end - taken));
    taken = end;
    made.old_bytes += bytes;
    return bytes;
  };
  for (std::size_t begin = 0, end = 0; begin < origins.size(); begin = end) {
    const bool is_added = origins[begin] == added_byte;
    while (end < origins.size() && origins[end] == (is_added ? added_byte : origins[begin] + (end - begin))) ++end;
    if (!is_added) take_up_to(origins[begin]);
    new_bytes += is_added ? encode(section.text.substr(begin, end - begin), document.encoding)
                          : take_up_to(origins[begin] + (end - begin));
  }
  take_up_to(section.source.size());
  if (!origins.empty()) {
    made.new_bytes = std::move(new_bytes);
  } else if (section.text == section.source.text()) {
    made.new_bytes = made.old_bytes;
  } else if (document.encoding == western_encoding && made.old_bytes == section.source.text()) {
    made.new_bytes = section.text;  // it was UTF-8, and stays so
  }
  return made;
}

}  // namespace pgncheck
