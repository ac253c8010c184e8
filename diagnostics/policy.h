#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "diagnostics/code.h"

namespace pgncheck {

enum class Severity : std::uint8_t { ignored, warning, error };

std::string_view severity_name(Severity severity);

// How severe each diagnostic is, after --pedantic, the dialect and the -W options.
class Policy {
 public:
  Severity severity(Code code) const;
  bool wants_export_checks() const { return pedantic_ || pedantic_by_name_; }

  void enable_pedantic() { pedantic_ = true; }
  void forbid_nonstandard(bool forbid) { forbid_nonstandard_ = forbid; }

  // What follows -W: error, no-error, error=NAME, no-error=NAME, NAME or no-NAME. Throws std::invalid_argument.
  void apply(std::string_view flag);

 private:
  struct Override {
    std::optional<bool> enabled;
    std::optional<bool> as_error;
  };

  Override& override_for(std::string_view name, bool enabling);

  std::array<Override, code_count> overrides_{};
  bool pedantic_ = false;
  bool pedantic_by_name_ = false;
  bool forbid_nonstandard_ = false;
  bool warnings_are_errors_ = false;
};

}  // namespace pgncheck
