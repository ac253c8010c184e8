#pragma once

// Python and JavaScript name their options as the C++ API does, so all three are translated here.

#include "app/bindings/include/pgncheck/api.h"
#include "app/engine/choose/selection.h"
#include "app/engine/files/open_file.h"

namespace pgncheck {

// Is called now and then during long work, and may throw to stop it.
using Pause = std::function<void()>;

// All but the conditions. Throws Refusal.
ReadOptions read_options_of(const api::Options& options);

// `where`, `game` and `position`. Throws Refusal.
void add_choices(Selection& selection, const api::Options& options);

// Throws Refusal unless `value` is one of the choices of that option.
void require_choice(std::string_view option, std::string_view value, const std::vector<std::string_view>& choices);

// How a language writes an option in a call.
struct CallSyntax {
  std::string_view before_name;
  std::string_view before_value;
  std::string_view truth;

  // As an OptionSpelling.
  std::string spell(std::string_view name, std::string_view value) const;
};

}  // namespace pgncheck
