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

bool has_fault(const Section& section) { return section.game->diagnostics.begin != section.game->diagnostics.end; }

bool leaves_bracket_open(const Section& section) {
  const auto count = [&](char bracket) { return std::ranges::count(section.text, bracket); };
  return has_fault(section) && (count('{') > count('}') || count('(') > count(')'));
}

// No fence beside it is in doubt if its neighbour is plain too, and starts a line.
bool is_plain(const Section& section) {
  return !has_fault(section) && (section.text.starts_with('[') || section.text.starts_with("1.")) &&
         section.text.find_first_of(";%", section.text.find_last_of("]}") + 1) == std::string::npos &&
         ends_with_result(Span::of(section.text));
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
    if (!recent_.empty()) recent_ += section.text;
    return {};
  }
  const std::size_t end = recent_.size();
  std::string before = is_moved || (section.is_laid_out && !starts_.empty()) ? gap_after(recent_) : "";
  starts_.push_back(recent_.append(before).size());
  recent_ += section.text;
  if (section.game == nullptr) {
    forget_before(starts_.size() - 1);
    starts_.clear();
    return before;
  }
  const bool is_safe = std::exchange(last_is_plain_, is_plain(section)) && last_is_plain_;
  if (is_safe) forget_before(starts_.size() - 1);
  if (!is_safe && (is_moved || section.text != section.source.text())) new_games_ = starts_.size();
  // Where nothing is new, only a broken game can owe its start to the text after it.
  const bool is_right =
      is_safe ||
      (new_games_ > 0 ? reads_apart(0)
                      : section.game->valid || reads_apart(starts_.size() - std::min<std::size_t>(2, starts_.size())));
  has_open_bracket_ &= !section.text.starts_with('[');
  if (!is_right || (is_moved && has_open_bracket_)) {
    const std::string_view earlier(recent_.data(), end);
    const std::string fence = std::string(written_fence) + line_end_of(earlier) + line_end_of(earlier);
    before = gap_after(earlier) + fence;
    forget_before(starts_.size() - 1);
    recent_.insert(0, fence);
    has_open_bracket_ = false;
  }
  has_open_bracket_ |= leaves_bracket_open(section);
  while (starts_.size() > 1 && recent_.size() - starts_[1] > fence_margin) forget_before(1);
  return before;
}

// Whether the recent games from this one on start where they should.
bool Placer::reads_apart(std::size_t first) const {
  const Text text(std::string_view(recent_).substr(starts_[first]));
  const Batch batch = parse(text, {.reading = reading_, .keep_lists = false, .keep_diagnostics = false});
  return std::ranges::equal(batch.games, std::span(starts_).subspan(first), [&](const Game& game, std::size_t start) {
    return text.skip_unseen(game.span.begin) == text.skip_unseen(text.begin() + (start - starts_[first]));
  });
}

void Placer::forget_before(std::size_t game) {
  const std::size_t size = starts_[game];
  recent_.erase(0, size);
  starts_.erase(starts_.begin(), starts_.begin() + static_cast<std::ptrdiff_t>(game));
  for (std::size_t& start : starts_) start -= size;
  new_games_ -= std::min(new_games_, game);
}

}  // namespace pgncheck
