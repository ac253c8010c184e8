#pragma once

// What the commands that rewrite files have in common.

#include "app/cli/shell/settings.h"
#include "app/engine/files/rewriting.h"

namespace pgncheck {

struct RewriteChoices {
  Settings settings;
  bool write = false;
  bool diff = false;
  bool check = false;  // only name the files that would change
  bool quiet = false;
  std::optional<std::string> rejects;
  std::optional<std::string> output;
  bool lays_out = false;  // anew, and in UTF-8
  bool asks = false;      // on the terminal
};

// -o, --write, --diff, --quiet, and those for checking and reading.
Options rewrite_options(RewriteChoices& choices);

ExitStatus run_rewrite(const RewriteChoices& choices, const std::vector<std::string>& operands,
                       const RewriterFactory& make_rewriter);

}  // namespace pgncheck
