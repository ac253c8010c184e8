#pragma once

#include "app/bindings/include/pgncheck/api.h"
#include "app/engine/files/rewriting.h"

namespace pgncheck {

// Is called now and then during long work, and may throw to stop it.
using Pause = std::function<void()>;

// Both throw api::Error for a text that cannot be read, and Refusal for a bad option.
RewrittenText fix_text(
    std::string_view text, const api::Options& options, const api::FixOptions& how, const Pause& pause = [] {});
RewrittenText format_text(
    std::string_view text, const api::Options& options, const api::FormatOptions& how, const Pause& pause = [] {},
    const Reading& written_for = {});

}  // namespace pgncheck
