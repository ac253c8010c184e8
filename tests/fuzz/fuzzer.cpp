#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/checks.h"

// PGNCHECK_FUZZ_TARGET names one target. Without it every input goes to them all.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const chosen = std::getenv("PGNCHECK_FUZZ_TARGET");
  bool is_known = false;
  for (const pgncheck::test::FuzzTarget& target : pgncheck::test::fuzz_targets) {
    if (chosen != nullptr && target.name != chosen) continue;
    target({reinterpret_cast<const char*>(data), size});
    is_known = true;
  }
  pgncheck::test::require(is_known, "PGNCHECK_FUZZ_TARGET names a target");
  return 0;
}
