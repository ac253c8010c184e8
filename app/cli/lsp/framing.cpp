#include "app/cli/lsp/framing.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "diagnostics/translation.h"
#include "lexer/bytes.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck::lsp {
namespace {

constexpr std::string_view length_name = "content-length:";
constexpr std::size_t largest_message = std::size_t{1} << 30;

struct LengthHeader {
  std::size_t at;
  std::optional<std::size_t> length;
};

// The Content-Length that ends a line, whatever stands before it.
std::optional<LengthHeader> find_length(std::string_view line) {
  const std::size_t colon = line.rfind(':');
  if (colon == std::string_view::npos || colon + 1 < length_name.size()) return std::nullopt;
  LengthHeader header{.at = colon + 1 - length_name.size()};
  const auto same_letter = [](char wanted, char written) { return (written | 0x20) == wanted; };
  if (!std::equal(length_name.begin(), length_name.end(), line.begin() + header.at, same_letter)) return std::nullopt;
  const std::string_view value = trimmed(line.substr(colon + 1));
  std::size_t length = 0;
  const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), length);
  if (error == std::errc{} && end == value.data() + value.size() && length <= largest_message) header.length = length;
  return header;
}

}  // namespace

std::string framed(std::string_view body) {
  return ("Content-Length: " + std::to_string(body.size()) + "\r\n\r\n").append(body);
}

void Framer::feed(std::string_view bytes) {
  bytes_.erase(0, begin_);
  searched_ -= std::exchange(begin_, 0);
  bytes_ += bytes;
}

std::optional<Frame> Framer::next() {
  while (!is_in_body_) {
    const std::size_t end = bytes_.find('\n', searched_);
    if (end == std::string::npos) {
      searched_ = bytes_.size();
      return std::nullopt;
    }
    const std::string_view fault = take_header(trimmed(std::string_view(bytes_).substr(begin_, end - begin_)));
    consume(end + 1);
    const bool is_news = !fault.empty() && !is_lost_;
    is_lost_ = (is_lost_ || is_news) && !length_;
    if (is_news) return Frame{.fault = fault};
  }
  return take_body();
}

std::string_view Framer::take_header(std::string_view line) {
  if (line.empty()) {
    is_in_body_ = length_.has_value();
    return std::exchange(has_header_, false) && !is_in_body_ ? translatable("a message has no Content-Length") : "";
  }
  has_header_ = true;
  const std::optional<LengthHeader> header = find_length(line);
  if (!header) return "";
  length_ = header->length;
  if (!length_) return translatable("Content-Length is not a number of bytes up to 1 GiB");
  return header->at > 0 ? translatable("there is text outside any message") : "";
}

// JSON has no line that ends in a Content-Length, so such a line belongs to the next message.
std::optional<Frame> Framer::take_body() {
  const std::string_view body = std::string_view(bytes_).substr(begin_, *length_);
  std::optional<Frame> frame;
  for (std::size_t end = 0; !frame && (end = body.find('\n', searched_ - begin_)) != std::string_view::npos;) {
    const std::size_t start = end == 0 ? 0 : body.rfind('\n', end - 1) + 1;
    searched_ = begin_ + end + 1;
    if (const auto header = find_length(body.substr(start, end - start)); header && header->length) {
      frame = Frame{.fault = translatable("a message is shorter than its Content-Length")};
      consume(begin_ + start + header->at);
    }
  }
  if (!frame) {
    searched_ = begin_ + body.size();
    if (body.size() < *length_) return std::nullopt;
    frame = Frame{.body = std::string(body)};
    consume(searched_);
  }
  is_in_body_ = false;
  length_.reset();
  return frame;
}

}  // namespace pgncheck::lsp
