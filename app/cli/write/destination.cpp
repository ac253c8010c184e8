#include "app/cli/write/destination.h"

namespace pgncheck {

void Destination::take(std::string_view old_bytes, std::string_view new_bytes) {
  has_changed |= old_bytes != new_bytes;
  if (printed != nullptr) printed->out(is_terminal ? for_terminal(new_bytes) : new_bytes);
  if (diff) diff->add(old_bytes, new_bytes);
  try {
    if (file) file->write(new_bytes);
  } catch (const WriteError&) {
    file_failure = std::current_exception();
    file.reset();
  }
  // A file that needs no change may lie where nothing can be written.
  if (file_failure && has_changed) std::rethrow_exception(file_failure);
}

std::unique_ptr<Replacement> Destination::finish() {
  if (diff) diff->finish();
  if (!file || !has_changed) return nullptr;
  file->finish();
  if (has_guessed_encoding) file->keep_original();
  return std::move(file);
}

}  // namespace pgncheck
