// The words for a damaged archive, the same for every format.
#pragma once

#include "lexer/input/input.h"

namespace pgncheck::input {

[[noreturn]] inline void throw_cut_short(const std::string& format, std::uint64_t size) {
  throw DamagedInput("the " + format + " archive is cut short after " + std::to_string(size) +
                     (size == 1 ? " byte" : " bytes"));
}

[[noreturn]] inline void throw_corrupt(const std::string& format, const std::string& reason) {
  throw DamagedInput("the " + format + " archive is corrupt: " + reason);
}

[[noreturn]] inline void throw_trailing_bytes(const std::string& format, std::uint64_t size) {
  throw DamagedInput("the " + format + " archive ends after " + std::to_string(size) +
                     " bytes, but other data follows it");
}

}  // namespace pgncheck::input
