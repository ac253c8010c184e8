#include "diagnostics/composed.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "diagnostics/unicode.h"

namespace pgncheck {

std::string composed(std::string_view bytes) {
  if (std::ranges::none_of(bytes, [](char byte) { return (byte & 0x80) != 0; })) return std::string(bytes);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> made(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(to_utf8(bytes).c_str())), &std::free);
  if (made == nullptr) throw std::bad_alloc();
  return reinterpret_cast<const char*>(made.get());
}

}  // namespace pgncheck
