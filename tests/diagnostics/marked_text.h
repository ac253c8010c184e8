#pragma once

#include <string>
#include <vector>

#include "diagnostics/locator.h"

namespace pgncheck::test {

// Text with its line marks, made without the scanner.
class MarkedText {
 public:
  explicit MarkedText(std::string text)
      : text_(std::move(text)), line_breaks_(text_.size() / 64 + 1), non_ascii_(line_breaks_) {
    for (std::size_t at = 0; at < text_.size(); ++at) {
      const std::uint64_t bit = std::uint64_t{1} << (at % 64);
      if (text_[at] == '\n' || (text_[at] == '\r' && text_[at + 1] != '\n')) line_breaks_[at / 64] |= bit;
      if (static_cast<unsigned char>(text_[at]) >= 0x80) non_ascii_[at / 64] |= bit;
    }
  }

  const char* at(std::size_t offset) const { return text_.data() + offset; }
  Span all() const { return Span::of(text_); }
  Span find(std::string_view part) const {
    return Span::of(std::string_view(text_).substr(text_.find(part), part.size()));
  }

  Locator locator(ColumnUnit unit = ColumnUnit::chars, std::size_t origin = 0, Location location = {}) const {
    return {{all(), text_.data(), line_breaks_.data(), non_ascii_.data()}, at(origin), location, unit};
  }

 private:
  std::string text_;
  std::vector<std::uint64_t> line_breaks_;
  std::vector<std::uint64_t> non_ascii_;
};

}  // namespace pgncheck::test
