#include "app/engine/rewrite/placing.h"

#include "lexer/fences.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck {
namespace {

std::string line_end_of(std::string_view text) {
  const std::size_t last = text.find_last_of("\r\n");
  if (last == std::string_view::npos) return "\n";
  return text.substr(0, last + 1).ends_with("\r\n") ? "\r\n" : std::string(1, text[last]);
}

bool has_fault(const Section& section) {
  return section.game != nullptr && section.game->diagnostics.begin != section.game->diagnostics.end;
}

bool leaves_bracket_open(const Section& section) {
  const auto count = [&](char bracket) { return std::ranges::count(section.text, bracket); };
  return has_fault(section) && (count('{') > count('}') || count('(') > count(')'));
}

// It starts with its tags and ends with its result, so beside another such game it needs only an empty line.
bool is_plain(const Section& section) {
  return section.game != nullptr && !has_fault(section) && section.text.starts_with('[') &&
         section.text.find_first_of(";%", section.text.find_last_of("]}")) == std::string::npos &&
         ends_with_result(Span::of(section.text));
}

}  // namespace

std::string gap_after(std::string_view text) {
  const std::string line_end = line_end_of(text);
  std::string gap;
  for (int count = 0; count < 2 && !text.empty(); ++count) {
    if (text.ends_with(line_end)) {
      text.remove_suffix(line_end.size());
    } else {
      gap += line_end;
    }
  }
  return gap;
}

std::string fence_after(std::string_view text) { return gap_after(text).append(written_fence) + line_end_of(text); }

bool are_apart(std::string_view games, std::string_view next, const Reading& reading) {
  const Text joined(std::string(games).append(next));
  const char* const joint = joined.skip_unseen(joined.begin() + games.size());
  Fences fences(joined, reading);
  const char* fence = joined.start();
  while (fence < joint) fence = fences.after(fence);
  return fence == joint;
}

std::string Placer::place(const Section& section, bool is_moved) {
  if (std::ranges::all_of(section.text, is_blank)) {
    if (!last_.empty()) last_ += section.text;
    return {};
  }
  std::string before = is_moved ? gap_after(last_) : "";
  const bool is_fenced = is_moved && needs_fence(section, before);
  if (is_fenced) before = fence_after(last_);
  has_open_bracket_ =
      leaves_bracket_open(section) || (has_open_bracket_ && !is_fenced && !section.text.starts_with('['));
  last_ = section.text;
  last_is_game_ = section.game != nullptr;
  last_is_plain_ = is_plain(section);
  return before;
}

bool Placer::needs_fence(const Section& section, const std::string& gap) const {
  if (!last_is_game_ || section.game == nullptr || (last_is_plain_ && is_plain(section))) return false;
  return (has_open_bracket_ && !section.text.starts_with('[')) || !are_apart(last_ + gap, section.text, reading_);
}

}  // namespace pgncheck
