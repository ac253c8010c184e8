#include "app/editor/draft.h"

#include <algorithm>

#include "diagnostics/unicode.h"
#include "lexer/bytes.h"

namespace pgncheck::editor {

std::size_t Draft::offset_of(Location where) const {
  if (where.line - 1 >= line_starts_.size()) return text_.size();
  std::size_t at = line_starts_[where.line - 1];
  for (std::size_t columns = 0; at < text_.size() && !is_line_break(text_[at]);) {
    const Character character = decode(&text_[at], text_.data() + text_.size());
    columns += unit_ == ColumnUnit::bytes ? character.size : unit_ == ColumnUnit::utf16 && character.size == 4 ? 2 : 1;
    if (columns > where.column - 1) break;
    at += character.size;
  }
  return at;
}

void Draft::use_options(const ParseOptions& options) {
  analysis_ = Analysis(options);
  has_changed_ = true;
}

void Draft::edit(Location begin, Location end, std::string_view text) {
  const auto [first, last] = std::minmax({offset_of(begin), offset_of(end)});
  replace(first, last, text);
}

void Draft::replace(std::size_t begin, std::size_t end, std::string_view text) {
  text_.replace(begin, end - begin, text);
  has_changed_ = true;

  // An edit may join a CR to an LF at either of its ends, so the line starts there are found anew.
  std::vector<std::size_t> fresh;
  for (std::size_t at = std::max<std::size_t>(begin, 1); at <= begin + text.size(); ++at) {
    if (text_[at - 1] == '\n' || (text_[at - 1] == '\r' && text_[at] != '\n')) fresh.push_back(at);
  }
  const auto first = std::lower_bound(line_starts_.begin() + 1, line_starts_.end(), begin);
  const auto last = std::upper_bound(first, line_starts_.end(), end);
  std::for_each(last, line_starts_.end(), [&](std::size_t& start) { start = start - end + begin + text.size(); });
  line_starts_.insert(line_starts_.erase(first, last), fresh.begin(), fresh.end());
}

}  // namespace pgncheck::editor
