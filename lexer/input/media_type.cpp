#include <magic.h>

#include <mutex>

#include "lexer/input/input.h"
#include "lexer/input/messages.h"
#include "lexer/input/not_pgn.h"

namespace pgncheck::input {

std::string media_type(std::string_view bytes) {
  static std::mutex mutex;  // loading its database changes a global
  const std::lock_guard lock(mutex);
  const std::unique_ptr<magic_set, decltype(&magic_close)> magic(magic_open(MAGIC_MIME_TYPE), magic_close);
  const bool is_ready = magic && magic_load(magic.get(), nullptr) == 0;
  const char* const type = is_ready ? magic_buffer(magic.get(), bytes.data(), bytes.size()) : nullptr;
  if (type == nullptr) throw ReadError(msg::no_file_types());
  return type;
}

}  // namespace pgncheck::input
