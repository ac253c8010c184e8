#pragma once

#include <exception>
#include <memory>

#include "app/cli/write/collection.h"
#include "app/cli/write/diff.h"
#include "app/cli/write/replacement.h"

namespace pgncheck {

// Where the new text of one document goes. Any of its parts may be missing.
struct Destination {
  Collection& games;
  Console* printed = nullptr;
  bool is_terminal = false;
  std::optional<UnifiedDiff> diff;
  std::unique_ptr<Replacement> file;
  bool has_changed = false;
  bool has_guessed_encoding = false;
  std::exception_ptr file_failure;

  void take(std::string_view old_bytes, std::string_view new_bytes);
  // The file, ready to be committed, if it is to change.
  std::unique_ptr<Replacement> finish();
};

}  // namespace pgncheck
