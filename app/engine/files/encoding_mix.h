#pragma once

#include <string_view>

namespace pgncheck {

// Notices UTF-8 beside bytes of unknown encoding. Hardly any program can read a text that has both.
class EncodingMix {
 public:
  // `text` is written in the place of `source`.
  void add(std::string_view text, std::string_view source);

  bool is_mixed() const { return has_utf8_ && has_unknown_bytes_; }
  // By UTF-8 that no source had.
  bool is_mixed_by_edit() const { return has_new_utf8_ && has_unknown_bytes_; }

 private:
  bool has_utf8_ = false;
  bool has_new_utf8_ = false;
  bool has_unknown_bytes_ = false;
};

}  // namespace pgncheck
