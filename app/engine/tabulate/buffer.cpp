#include "app/engine/tabulate/buffer.h"

#include <fmt/format.h>

namespace pgncheck {

char* write_real(char* out, double value) {
  char* const end = fmt::format_to(out, "{}", value);
  return std::none_of(out, end, [](char byte) { return byte == '.' || byte == 'e'; }) ? Buffer::put(end, ".0") : end;
}

}  // namespace pgncheck
