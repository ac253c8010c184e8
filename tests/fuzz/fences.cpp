#include "tests/fuzz/fences.h"

#include <algorithm>

namespace pgncheck::test {
namespace {

std::vector<std::string_view> lines_in(std::string_view pgn) {
  std::vector<std::string_view> lines;
  while (!pgn.empty()) {
    lines.push_back(pgn.substr(0, pgn.find_first_of("\r\n")));
    pgn.remove_prefix(lines.back().size());
    pgn.remove_prefix(pgn.starts_with("\r\n") ? 2 : std::min<std::size_t>(pgn.size(), 1));
  }
  return lines;
}

bool is_export_tag(std::string_view line) {
  const std::size_t name_end = line.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", 1);
  return line.starts_with('[') && line.ends_with("\"]") && name_end > 1 && line.substr(name_end, 2) == " \"" &&
         line.find_first_of("\"\\[]", name_end + 2) == line.size() - 2;
}

bool opens_movetext(std::string_view line) {
  const std::initializer_list<std::string_view> results = {"1-0", "0-1", "1/2-1/2", "*"};
  return line.starts_with("1. e4 ") || line.starts_with("1. d4 ") || std::ranges::count(results, line) > 0;
}

}  // namespace

std::vector<std::string_view> between_plain_fences(std::string_view pgn) {
  const std::vector<std::string_view> lines = lines_in(pgn);
  std::vector<std::string_view> parts;
  const char* begin = pgn.data();
  bool follows_tag = true;
  for (std::size_t at = 0; at + 2 < lines.size(); ++at) {
    if (const std::size_t last = lines[at].find_last_not_of(" \t\v\f"); last != std::string_view::npos)
      follows_tag = lines[at][last] == ']';
    if (!lines[at].empty() || follows_tag || !is_export_tag(lines[at + 1])) continue;
    const std::size_t next = at + (lines[at + 2].empty() && at + 3 < lines.size() ? 3 : 2);
    if (!is_export_tag(lines[at + 2]) && !opens_movetext(lines[next])) continue;
    parts.emplace_back(begin, lines[at + 1].data() - begin);
    begin = lines[at + 1].data();
  }
  parts.push_back(pgn.substr(begin - pgn.data()));
  return parts;
}

}  // namespace pgncheck::test
