#include "lexer/partners.h"

#include "lexer/tags/tag_lines.h"

namespace pgncheck {

const char* Partners::of(const char* open) {
  constexpr std::ptrdiff_t nearby = 256;
  const bool is_brace = *open == '{';
  Failure& last = is_brace ? braces_ : parentheses_;
  if (open >= last.searched.begin && open < last.searched.end &&
      std::binary_search(last.unclosed.begin(), last.unclosed.end(), open))
    return nullptr;
  const auto next_stop = [&](const char* at) {
    if (is_brace) return text_.next(Mark::comment_stop, at);
    return text_.find(at, [](char byte) { return byte == '(' || byte == ')' || byte == '['; });
  };
  stack_.clear();
  const char* tags_end = open;
  const char* at = open;
  for (; at < text_.end(); at = next_stop(at + 1)) {
    if (*at == *open) {
      stack_.push_back(at);
      // The next stop is then its partner.
      if (const auto known = distant_.find(at); known != distant_.end() && known->second < text_.end())
        at = known->second - 1;
    } else if (*at == closer_of(*open)) {
      if (!is_brace && tags_end == open && at - stack_.back() > nearby) distant_[stack_.back()] = at;
      stack_.pop_back();
      if (stack_.empty()) return at;
    } else if (at >= tags_end && starts_tag_line(text_, at)) {
      const TagRun run = read_tag_run(text_, at);
      if (run.opens_game) break;
      tags_end = run.end;
    }
  }
  has_run_out_ |= at >= text_.end() && !text_.ends_at_fence();
  last.searched = {open, at};
  last.unclosed.swap(stack_);
  return nullptr;
}

}  // namespace pgncheck
