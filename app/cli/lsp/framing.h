#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pgncheck::lsp {

// A message, or what is wrong with the bytes that stood in its place.
struct Frame {
  std::string body;
  std::string_view fault;
};

std::string framed(std::string_view body);

// Cuts a stream into messages. After a fault it goes on at the next Content-Length, even one that a wrong length before
// it would swallow.
class Framer {
 public:
  void feed(std::string_view bytes);
  std::optional<Frame> next();

 private:
  std::string_view take_header(std::string_view line);
  std::optional<Frame> take_body();
  void consume(std::size_t end) { searched_ = begin_ = end; }

  std::string bytes_;
  std::size_t begin_ = 0;     // of what has not been taken
  std::size_t searched_ = 0;  // for line ends
  std::optional<std::size_t> length_;
  bool has_header_ = false;
  bool is_in_body_ = false;
  bool is_lost_ = false;  // a fault was reported, and no sound length has come since
};

}  // namespace pgncheck::lsp
