#include "diagnostics/prose.h"

#include <algorithm>

namespace pgncheck {

std::size_t count_characters(std::string_view utf8) {
  return std::count_if(utf8.begin(), utf8.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string wrapped(std::string_view paragraph, std::size_t width, std::string_view indent) {
  std::string lines;
  while (count_characters(paragraph) > width) {
    std::size_t cut = paragraph.find(' ');
    if (cut == std::string_view::npos) break;
    while (count_characters(paragraph.substr(0, paragraph.find(' ', cut + 1))) <= width)
      cut = paragraph.find(' ', cut + 1);
    lines.append(paragraph.substr(0, cut)).append("\n").append(indent);
    paragraph.remove_prefix(cut + 1);
  }
  return lines.append(paragraph).append("\n");
}

std::string with_backslashes(std::string_view text, std::string_view bytes) {
  std::string escaped;
  for (const char byte : text) {
    if (bytes.find(byte) != std::string_view::npos) escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

}  // namespace pgncheck
