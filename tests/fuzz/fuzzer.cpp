#include <cstddef>
#include <cstdint>

#include "tests/fuzz/checks.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  pgncheck::test::check_promises({reinterpret_cast<const char*>(data), size});
  return 0;
}
