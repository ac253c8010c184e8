#pragma once

// What the commands that rewrite files have in common.

#include "app/cli/shell/settings.h"
#include "app/engine/rewrite/rewriter.h"

namespace pgncheck {

struct RewriteChoices {
  Settings settings;
  bool write = false;
  bool diff = false;
  bool check = false;  // only name the files that would change
  bool quiet = false;
  std::optional<std::string> rejects;
  bool keeps_encoding = false;  // or else the output is UTF-8
};

// --write, --diff, --quiet, and those for checking and reading.
Options rewrite_options(RewriteChoices& choices);

using RewriterFactory =
    std::function<std::unique_ptr<Rewriter>(const std::string& document, const ParseOptions& options)>;

ExitStatus run_rewrite(const RewriteChoices& choices, const std::vector<std::string>& operands,
                       const RewriterFactory& make_rewriter);

}  // namespace pgncheck
