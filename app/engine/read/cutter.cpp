#include "app/engine/read/cutter.h"

#include "lexer/tags/tag_lines.h"

namespace pgncheck {
namespace {

// The last game of a piece looks at the first tags of the next one, and must still keep its margin.
constexpr std::size_t overlap = 3 * window_margin;

// The last "[" in `within` that starts a line after a result.
const char* last_game_start(Span within) {
  const std::string_view text = within.text();
  for (std::size_t at = text.rfind('['); at != std::string_view::npos && at > 0; at = text.rfind('[', at - 1)) {
    if (is_line_break(text[at - 1]) && ends_with_result({within.begin, within.begin + at})) return within.begin + at;
  }
  return nullptr;
}

}  // namespace

Cut Cutter::next(Text& text) {
  text.clear();
  text.append(carried_);
  fill(text, piece_size_ + (next_.sequence == 0 ? overlap : 0));
  Cut cut = next_;
  cut.stop = cut.text_offset + text.size();
  if (cut.is_last) return cut;

  const Span own{text.begin() + (cut.begin - cut.text_offset), text.end() - overlap};
  const char* const game = last_game_start(own);
  const char* const stop = game != nullptr ? game : own.end;
  const char* const carry = stop - std::min<std::size_t>(window_margin, stop - text.begin());
  carried_.assign(carry, text.end());
  cut.stop = cut.text_offset + (stop - text.begin());
  next_ = {.sequence = cut.sequence + 1,
           .text_offset = cut.text_offset + (carry - text.begin()),
           .begin = cut.stop,
           .starts_game = game != nullptr};
  return cut;
}

void Cutter::fill(Text& text, std::size_t bytes) {
  // Asking for more room than this piece needs spares the later ones a reallocation.
  char* room = text.make_room(std::max(bytes, 2 * piece_size_ - std::min(2 * piece_size_, text.size())));
  try {
    while (bytes > 0 && !next_.is_last) {
      const std::size_t read = source_.read(room, bytes);
      next_.is_last = read == 0;
      text.keep(read);
      room += read;
      bytes -= read;
    }
  } catch (const std::runtime_error&) {
    failure_ = std::current_exception();
    next_.is_last = next_.is_cut_short = true;
  }
}

}  // namespace pgncheck
