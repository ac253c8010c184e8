#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "diagnostics/code.h"
#include "diagnostics/message.h"

namespace pgncheck {

enum class Nature : std::uint8_t {
  error,        // broken or ambiguous
  nonstandard,  // has one reading: a warning, but an error in the core language
  suspect,      // a warning
  pedantic,     // a warning under --pedantic, or when it is named
  optional,     // a warning only when it is named
};

struct Entry {
  Code code;
  std::string_view name;
  std::string_view topic;
  Nature nature;
  std::string_view summary;
  std::string_view reason;
  std::string_view example;
  std::string_view repair;   // empty where the fault is too large or too binary to print
  std::string_view options;  // what the example must be checked with
  std::string_view section;  // of the 1994 standard
};

std::span<const Entry> catalogue();
inline const Entry& entry(Code code) { return catalogue()[static_cast<std::size_t>(code)]; }
const Entry* find_entry(std::string_view name);

// Empty if none is near.
std::string_view nearest_entry_name(std::string_view name);
// "no diagnostic is named 'x'", with the name that was probably meant.
Message unknown_name_message(std::string_view name);

}  // namespace pgncheck
