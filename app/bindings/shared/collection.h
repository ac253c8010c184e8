#pragma once

// `select` under a library's options. All throw api::Error for an input that cannot be read or an output that cannot
// be written, and Refusal for a bad option.

#include "app/bindings/shared/rewrite.h"

namespace pgncheck {

// It touches no file, not even a temporary one.
api::Selected select_in_text(
    std::string_view text, const api::Options& options, const api::SelectOptions& how, const Pause& pause = [] {});
api::Selected select_in_files(
    const std::vector<std::filesystem::path>& paths, const api::Options& options, const api::SelectOptions& how,
    const Pause& pause = [] {});

// The table is its `text`.
api::Selected players_in_text(std::string_view text, const api::Options& options);

}  // namespace pgncheck
