#pragma once

#include <functional>

#include "app/bindings/cpp/pgncheck/api.h"

namespace pgncheck {

// The library's `fix` and `format`. They call `pause` now and then, which may throw to stop them.
std::string fix_text(std::string_view text, const api::Options& options, const api::FixOptions& how,
                     const std::function<void()>& pause);
std::string format_text(std::string_view text, const api::Options& options, const api::FormatOptions& how,
                        const std::function<void()>& pause);

}  // namespace pgncheck
