#include "app/engine/rewrite/placing.h"

#include <fmt/format.h>

namespace pgncheck {
namespace {

// It ends a game that has only tags, and leaves it an error.
constexpr const char* broken_ending = "breaks off *\n\n";

std::string blank_roster() {
  std::string tags;
  for (const std::string_view name : seven_tag_roster) tags += fmt::format("[{} \"?\"]\n", name);
  return tags;
}

std::string as_escape_lines(std::string_view text) {
  std::string lines = "% ";
  for (std::size_t at = 0; at < text.size(); ++at)
    lines.append(1, text[at]).append(is_line_break(text[at]) && text.substr(at, 2) != "\r\n" ? "% " : "");
  return lines + '\n' + broken_ending;
}

class Placer {
 public:
  Placer(const std::string& tail, std::size_t games, const Section& section, const Reading& reading)
      : tail_(tail), games_(games), section_(section), options_{.reading = reading, .keep_lists = false} {}

  bool fits(const std::string& ending, const std::string& opening, const std::string& text) const {
    const std::string all = tail_ + ending + opening + text;
    const Text joined(all);
    const std::vector<Game> games = parse(joined, options_).games;
    if (games.size() != games_ + 1) return false;
    if (games_ > 0 && games.back().span.begin != joined.skip_blanks(joined.begin() + tail_.size() + ending.size()))
      return false;
    if (!section_.is_faulty) return games.back().valid && !breaks_tail(games);
    // A scrap that would pass for the title of the next game is no game for long.
    const auto is_ended_by = [&](const char* end) {
      return parse(Text(all + gap_after(all) + end + blank_roster() + "\n*"), options_).games.size() == games_ + 2;
    };
    return is_ended_by("") || is_ended_by(broken_ending);
  }

 private:
  // A tag on the next line can make a damaged tag of stray text in the game before.
  bool breaks_tail(const std::vector<Game>& joined) const {
    const auto faulty = [](const std::vector<Game>& games) {
      return std::count_if(games.begin(), games.end(), [](const Game& game) { return !game.valid; });
    };
    return faulty(joined) > 0 && faulty(joined) > faulty(parse(Text(tail_), options_).games);
  }

  const std::string& tail_;
  std::size_t games_;
  const Section& section_;
  ParseOptions options_;
};

}  // namespace

// An empty line is nearly always enough. Tags end a bracket that the game before left open, and make a game of a scrap.
Placed place_after(const std::string& tail, std::size_t games, const Section& section, bool needs_gap,
                   const Reading& reading) {
  const std::string gap = gap_after(tail);
  if (section.game == nullptr) return {gap};
  const Placer placer(tail, games, section, reading);
  if (!needs_gap && placer.fits("", "", section.text)) return {};
  const std::array endings = {gap, gap + broken_ending};
  const std::string tag = fmt::format("[SourceLine \"{}\"]\n", section.origin.line);
  for (const std::string& ending : endings) {
    for (const std::string& opening : {std::string(), tag, blank_roster()}) {
      if (placer.fits(ending, opening, section.text)) return {ending + opening};
    }
  }
  const std::string quoted = as_escape_lines(section.text);
  for (const std::string& ending : endings) {
    if (section.is_faulty && placer.fits(ending, blank_roster(), quoted)) return {ending + blank_roster(), quoted};
  }
  return {gap};
}

}  // namespace pgncheck
