#include "app/engine/read/cutter.h"

#include "lexer/fences.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck {

void Cutter::next(Window& window) {
  Text& text = window.text;
  text.clear();
  text.append(carried_);
  const char* begin = nullptr;
  const char* end = nullptr;
  // Doubling keeps the work linear.
  for (std::size_t more = window_size_; end == nullptr; more = text.size()) {
    const std::size_t fullest = margin_ + game_limit_ + 3 * fence_margin;
    fill(text, std::min(more, fullest - std::min(fullest, text.size())));
    begin = margin_ == 0 ? text.start() : text.begin() + margin_;
    end = find_end(window, begin);
  }
  window.span = {begin, end};
  text.cut_short(failure_ != nullptr);
  margin_ = std::min<std::size_t>(fence_margin, end - text.begin());
  carried_.assign(end - margin_, text.end());
}

// Null if the text must grow first.
const char* Cutter::find_end(Window& window, const char* begin) {
  Text& text = window.text;
  const std::size_t size = Span{begin, text.end()}.size();
  const bool is_full = size > game_limit_ + (has_ended_ ? 0 : 2 * fence_margin);
  window.is_passed_over = is_passing_over_;
  window.starts_large_game = false;
  if (!is_passing_over_ && !is_full) {
    if (has_ended_) return text.end();
    for (const std::size_t tail : {4 * 1024, 32 * 1024}) {
      if (const char* const fence = last_fence_in({text.end() - std::min(tail, size), text.end()})) return fence;
    }
  }
  text.seal();
  if (is_passing_over_) return size > 2 * fence_margin || has_ended_ ? pass_over(text, begin) : nullptr;
  Fences fences(text, reading_);
  const char* const first = is_full ? fences.after(begin) : begin;
  if (Span{begin, first}.size() <= game_limit_) {
    const char* const fence = fences.last_settled(first, is_full);
    return fence != begin ? fence : nullptr;
  }
  window.is_passed_over = window.starts_large_game = true;
  return has_ended_ || text.end() - first > fence_margin ? first : pass_over(text, begin + size / 2);
}

// Only one thread can cut, so it looks at no more than the last games, if tags plainly open one of them.
const char* Cutter::last_fence_in(Span tail) {
  tail_.clear();
  tail_.append(tail.text());
  tail_.seal();
  for (const char* at = tail_.begin(); (at = next_game_line(tail_, at)) < tail_.end();) {
    if (*at != '[' || !ends_with_result({tail_.begin(), at}) || !read_tag_run(tail_, at).opens_game) continue;
    const char* const fence = Fences(tail_, reading_).last_settled(at, false);
    return fence != at ? tail.begin + (fence - tail_.begin()) : nullptr;
  }
  return nullptr;
}

// Where a game that is too large ends, or as far as it is known to go, without cutting a character or a CRLF.
const char* Cutter::pass_over(const Text& text, const char* begin) {
  const char* const game = next_game_line(text, begin);
  is_passing_over_ = !has_ended_ && text.end() - game < fence_margin;
  if (!is_passing_over_) return game;
  const char* end = text.end() - fence_margin;
  for (int step = 0; step < 3 && ((byte_at(end) & 0xC0) == 0x80 || end[-1] == '\r'); ++step) --end;
  return end[-1] == '\n' ? end - (end[-2] == '\r' ? 2 : 1) : end;
}

void Cutter::fill(Text& text, std::size_t bytes) {
  // Asking for more room than this window needs spares the later ones a reallocation.
  char* room = text.make_room(std::max(bytes, 2 * window_size_ - std::min(2 * window_size_, text.size())));
  try {
    while (bytes > 0 && !has_ended_) {
      const std::size_t read = source_.read(room, bytes);
      has_ended_ = read == 0;
      text.keep(read);
      room += read;
      bytes -= read;
    }
  } catch (const std::runtime_error&) {
    failure_ = std::current_exception();
    has_ended_ = true;
  }
}

}  // namespace pgncheck
