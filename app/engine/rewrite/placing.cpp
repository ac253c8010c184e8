#include "app/engine/rewrite/placing.h"

#include "lexer/fences.h"
#include "lexer/tags/tag_lines.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

std::string line_end_of(std::string_view text) {
  const std::string_view lines = text.substr(0, text.rend() - std::find_if(text.rbegin(), text.rend(), is_line_break));
  return lines.empty() ? "\n" : lines.ends_with("\r\n") ? "\r\n" : std::string(1, lines.back());
}

bool has_fault(const Section& section) { return section.game->diagnostics.begin != section.game->diagnostics.end; }

bool leaves_bracket_open(const Section& section) {
  const auto count = [&](char bracket) { return std::ranges::count(section.text, bracket); };
  return has_fault(section) && (count('{') > count('}') || count('(') > count(')'));
}

// It cannot run together with another plain game.
bool is_plain(const Section& section) {
  const std::string_view text = trimmed(section.text);
  // The result must not be the text of a comment.
  const auto stop = std::find_if(text.rbegin(), text.rend(), [](char byte) {
    return is_line_break(byte) || byte == '}' || byte == ';' || byte == '%';
  });
  return !has_fault(section) && (text.starts_with('[') || text.starts_with("1.")) && ends_with_result(Span::of(text)) &&
         (stop == text.rend() || (*stop != ';' && *stop != '%'));
}

// For a plain game after another. A line of moves may be taken for more of a game that has tags.
bool starts_part(std::string_view text, std::size_t game) {
  const std::string_view before = text.substr(0, game);
  return !before.empty() && is_line_break(before.back()) &&
         (text[game] == '[' || before.starts_with("1.") || before.ends_with("\n\n") || before.ends_with("\n\r\n"));
}

// Once it ended its line, fix would give it the result of its tag.
bool breaks_off(const Section& section) {
  return section.game->outcome == Outcome::missing && section.game->plies > 0 && !leaves_bracket_open(section) &&
         section.text.find("[Result ") != std::string::npos && !ends_with_result(Span::of(section.text)) &&
         !is_line_break(section.text[section.text.find_last_not_of(" \t")]);
}

// What must follow `text` for it to end with an empty line.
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

}  // namespace

std::string Placer::place(const Section& section, bool is_moved) {
  if (std::ranges::all_of(section.text, is_blank)) {
    recent_ += section.text;
    return {};
  }
  const std::string line_end = line_end_of(recent_);
  const std::string gap = std::exchange(last_breaks_off_, section.game != nullptr && breaks_off(section))
                              ? line_end + std::string(cut_short_line) + line_end + line_end
                              : gap_after(recent_);
  const bool wants_gap = is_moved ? !std::ranges::all_of(recent_, is_blank) : section.is_laid_out && !starts_.empty();
  std::string before = wants_gap ? gap : "";
  starts_.push_back(recent_.append(before).size());
  recent_ += section.text;
  if (section.game == nullptr) {
    forget_before(starts_.size() - 1);
    starts_.clear();
    return before;
  }
  const bool is_safe =
      std::exchange(last_is_plain_, is_plain(section)) && last_is_plain_ && starts_part(recent_, starts_.back());
  if (is_safe || starts_.size() == 1) forget_before(starts_.size() - 1);
  has_open_bracket_ &= !section.text.starts_with('[');
  if ((is_moved && has_open_bracket_) || (!is_safe && !read_back())) {
    const std::string fence = std::string(written_fence) + line_end + line_end;
    before = gap + fence;
    forget_before(starts_.size() - 1);
    recent_.insert(0, fence);
    has_open_bracket_ = false;
  }
  has_open_bracket_ |= leaves_bracket_open(section);
  return before;
}

// Whether the recent games start where they should. If so, those that no more text can affect are forgotten.
bool Placer::read_back() {
  constexpr std::size_t most_games = 16;  // no look-ahead passes more tokens
  const Text text(recent_);
  const auto is_start = [&](const char* place, std::size_t start) {
    return text.skip_unseen(place) == text.skip_unseen(text.begin() + start);
  };
  Fences fences(text, reading_);
  const char* fence = text.start();
  std::size_t settled = starts_.size() > 2 * most_games ? most_games : 0;  // a part may hold any number of games
  bool are_parts = starts_.size() > 1;
  for (std::size_t game = 0; game < starts_.size(); ++game) {
    if (!is_start(fence, starts_[game])) {
      are_parts = false;
      continue;
    }
    if (text.size() - starts_[game] > fence_margin || starts_.size() - game > most_games)
      settled = std::max(settled, game);
    fence = fences.after(fence);
  }
  // Only the parser can divide a part, or tell whether a whole file holds a game.
  const ParseOptions options{.reading = reading_, .keep_lists = false};
  const auto begin_of = [](const Game& game) { return game.span.begin; };
  if (!(are_parts && fence == text.end()) &&
      !std::ranges::equal(parse(text, options).games, starts_, is_start, begin_of))
    return false;
  forget_before(settled);
  return true;
}

void Placer::forget_before(std::size_t game) {
  const std::size_t size = starts_[game];
  recent_.erase(0, size);
  starts_.erase(starts_.begin(), starts_.begin() + static_cast<std::ptrdiff_t>(game));
  for (std::size_t& start : starts_) start -= size;
}

}  // namespace pgncheck
