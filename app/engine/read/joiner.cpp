#include "app/engine/read/joiner.h"

#include "app/engine/read/groups.h"
#include "diagnostics/messages.h"
#include "lexer/tags/tag_lines.h"

namespace pgncheck {
namespace {

// The lists of a game this large are built only once it is known to be whole.
constexpr std::size_t large_game = std::size_t{8} << 20;

Stretch stretch_of(const Text& text, std::uint64_t text_offset, std::uint64_t begin, const Cut& cut) {
  return {.begin = begin == 0 ? text.start() : text.begin() + (begin - text_offset),
          .stop = text.begin() + (std::max(cut.stop, begin) - text_offset),
          .starts_input = begin == 0,
          .is_cut_short = cut.is_cut_short};
}

void pass_over(Window& window, const char* end) {
  window.batch.clear();
  window.batch.end = end;
  window.is_passed_over = true;
}

// As far as a window that more input follows can be passed over, without cutting a character or a CRLF.
const char* end_before_margin(const Window& window) {
  const char* end = std::max(window.stretch.begin, window.text.end() - std::min(window_margin, window.text.size()));
  for (int step = 0; step < 3 && end > window.stretch.begin && (byte_at(end) & 0xC0) == 0x80; ++step) --end;
  return Text::trim_blanks(window.stretch.begin, end);
}

}  // namespace

void parse_piece(Window& window, const Cut& cut, const ParseOptions& options) {
  window.is_passed_over = false;
  if (!cut.starts_game) return;
  window.text.seal(cut.is_last);
  window.stretch = stretch_of(window.text, cut.text_offset, cut.begin, cut);
  parse(window.text, window.stretch, options, window.batch);
}

bool Joiner::join(Window& window, const Cut& cut) {
  if (left_over_.size() == 0 && cut.starts_game) {
    end_at_group(window);
    accept(window, cut.text_offset, cut);
    return !window.covered().empty() || cut.is_last;
  }
  if (left_over_.size() == 0) left_over_offset_ = cut.text_offset;
  const std::size_t known = left_over_offset_ + left_over_.size() - cut.text_offset;
  left_over_.append(Span{window.text.begin() + known, window.text.end()}.text());
  return (left_over_.size() >= next_attempt_ || cut.is_last) && take_left_over(window, cut);
}

bool Joiner::finish(Window& window, const Cut& last) {
  window.is_passed_over = false;
  return left_over_.size() > 0 && take_left_over(window, last);
}

bool Joiner::take_left_over(Window& window, const Cut& cut) {
  std::swap(window.text, left_over_);
  if (parse_joined(window, cut)) {
    accept(window, left_over_offset_, cut);
    return true;
  }
  std::swap(window.text, left_over_);
  next_attempt_ = std::min(2 * left_over_.size(), game_limit_ + 4 * window_margin);
  return false;
}

bool Joiner::parse_joined(Window& window, const Cut& cut) {
  Text& text = window.text;
  text.seal(cut.is_last);
  window.stretch = stretch_of(text, left_over_offset_, position_, cut);
  if (is_passing_over_) return find_next_game(window);
  window.stretch.is_largest_window = text.size() >= game_limit_ + 4 * window_margin;
  if (text.size() >= std::min(large_game, game_limit_)) {
    Stretch first_game = window.stretch;
    first_game.stop = text.skip_blanks(first_game.begin) + 1;
    first_game.only_measure = true;
    parse(text, first_game, {.reading = options_.reading, .keep_lists = false}, window.batch);
    const bool is_whole = window.batch.end != first_game.begin;
    const bool is_too_large =
        is_whole ? Span{first_game.begin, window.batch.end}.size() > game_limit_ : first_game.is_largest_window;
    if (is_too_large) {
      is_passing_over_ = !is_whole;
      pass_over(window, is_whole ? window.batch.end : end_before_margin(window));
      give_up_game(window);
      return true;
    }
    if (!is_whole && !cut.is_last) return false;
  }
  parse(text, window.stretch, options_, window.batch);
  end_at_group(window);
  return window.batch.end != window.stretch.begin || cut.is_last;
}

bool Joiner::find_next_game(Window& window) {
  const char* const game = next_game_line(window.text, window.stretch.begin);
  is_passing_over_ = !window.text.ends_input() && game >= end_before_margin(window);
  pass_over(window, is_passing_over_ ? end_before_margin(window) : game);
  return true;
}

void Joiner::give_up_game(Window& window) const {
  const char* const start = window.text.skip_blanks(window.stretch.begin);
  Reporter(options_.policy, window.batch.diagnostics)
      .report(diagnose(Code::game_too_large, Span::at(start), msg::game_too_large()));
  window.batch.games.push_back(
      {.span = {start, window.batch.end}, .start = start, .valid = false, .diagnostics = {0, 1}});
  window.batch.totals += window.batch.games.back();
}

void Joiner::end_at_group(Window& window) const {
  if (!keeps_groups_ || window.batch.games.empty() || window.stretch.is_largest_window) return;
  drop_unfinished_group(window.text, window.batch);
  if (window.batch.games.empty()) window.batch.end = window.stretch.begin;
}

void Joiner::accept(Window& window, std::uint64_t text_offset, const Cut& cut) {
  const Text& text = window.text;
  const char* const end = window.batch.end;
  window.origin = location_;
  window.unit = unit_;
  window.games_before = games_;
  games_ += window.batch.games.size();
  location_ = window.locator().locate_near_end(end);
  if (end == window.stretch.begin && !cut.is_last) {
    window.stretch.starts_input = false;  // the next window will cover the byte order mark
  } else {
    position_ = text_offset + (end - text.begin());
  }

  left_over_.clear();
  next_attempt_ = 0;
  if (position_ == cut.stop && !is_passing_over_) return;
  const char* const margin = end - std::min<std::size_t>(window_margin, end - text.begin());
  left_over_.append(Span{margin, text.end()}.text());
  left_over_offset_ = text_offset + (margin - text.begin());
}

}  // namespace pgncheck
