// One iconv descriptor.
#pragma once

#include <iconv.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pgncheck::input {

class Converter {
 public:
  enum class Stop { done, inside_character, invalid };

  Converter(const std::string& from, const std::string& to) : handle_(::iconv_open(to.c_str(), from.c_str())) {}
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() {
    if (exists()) ::iconv_close(handle_);
  }

  bool exists() const { return reinterpret_cast<std::intptr_t>(handle_) != -1; }

  // Takes what it can from the front of `bytes`, and appends it to `output` until that holds `limit` bytes.
  Stop convert(std::string_view& bytes, std::string& output, std::size_t limit = SIZE_MAX);
  // Some encodings hold a letter back in case an accent follows, or must shift back at the end.
  void finish(std::string& output) { run(nullptr, nullptr, output, SIZE_MAX); }

 private:
  Stop run(char** next, std::size_t* left, std::string& output, std::size_t limit);

  iconv_t handle_;
};

std::optional<std::string> convert_whole(std::string_view bytes, const std::string& from, const std::string& to);

}  // namespace pgncheck::input
