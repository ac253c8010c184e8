#pragma once

#include "app/bindings/include/pgncheck/api.h"
#include "app/bindings/shared/options.h"
#include "app/engine/files/rewriting.h"
#include "app/engine/files/whole_file.h"

namespace pgncheck {

// For a door that has texts in place of the files that api::FormatOptions names.
struct EditingTables {
  std::optional<WholeFile> renames;
  std::vector<WholeFile> openings;
};

// Both throw api::Error for a text that cannot be read, and Refusal for a bad option.
RewrittenText fix_text(
    std::string_view text, const api::Options& options, const api::FixOptions& how, const Pause& pause = [] {});
RewrittenText format_text(
    std::string_view text, const api::Options& options, const api::FormatOptions& how, const Pause& pause = [] {},
    const Reading& written_for = {}, const EditingTables& tables = {});

}  // namespace pgncheck
