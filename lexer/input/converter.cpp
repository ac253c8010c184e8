#include "lexer/input/converter.h"

#include <algorithm>
#include <array>
#include <cerrno>

namespace pgncheck::input {

Converter::Stop Converter::convert(std::string_view& bytes, std::string& output, std::size_t limit) {
  if (bytes.empty()) return Stop::done;
  char* next = const_cast<char*>(bytes.data());  // iconv only reads it
  std::size_t left = bytes.size();
  const Stop stop = run(&next, &left, output, limit);
  bytes = {next, left};
  return stop;
}

Converter::Stop Converter::run(char** next, std::size_t* left, std::string& output, std::size_t limit) {
  std::array<char, std::size_t{64} << 10> scratch;
  while (output.size() < limit) {
    char* into = scratch.data();
    std::size_t room = std::min(scratch.size(), limit - output.size());
    const int error = ::iconv(handle_, next, left, &into, &room) == static_cast<std::size_t>(-1) ? errno : 0;
    output.append(scratch.data(), into);
    if (error == 0 || (error == E2BIG && into == scratch.data())) break;
    if (error != E2BIG) return error == EINVAL ? Stop::inside_character : Stop::invalid;
  }
  return Stop::done;
}

std::optional<std::string> convert_whole(std::string_view bytes, const std::string& from, const std::string& to) {
  Converter converter(from, to);
  std::string output;
  if (!converter.exists() || converter.convert(bytes, output) != Converter::Stop::done) return std::nullopt;
  converter.finish(output);
  return output;
}

}  // namespace pgncheck::input
