#include "app/rewrite/rewriter.h"

namespace pgncheck {

void SectionFeed::add(const Window& window) {
  Locator locator = window.locator();
  const char* done = window.covered().begin;
  const auto pass_on = [&](const Game* game, const char* end) {
    if (end == done) return;
    const Section section{window, game, {done, end}, locator.locate(std::max(done, window.stretch.begin)), previous_};
    Rewritten rewritten = rewriter_(section);
    rewritten.is_faulty |= window.is_passed_over;
    receiver_(section, rewritten);
    // The tail of a game that was passed over is no neighbour that could be read.
    if (window.is_passed_over) rewritten = {};
    remember(rewritten);
    done = end;
  };
  if (!window.is_passed_over) {
    for (const Game& game : window.batch.games) {
      pass_on(nullptr, game.span.begin);
      pass_on(&game, game.span.end);
    }
  }
  pass_on(nullptr, window.covered().end);
}

// How a faulty game is read can depend on text several games later, so it stays in view for a while.
void SectionFeed::remember(Rewritten& section) {
  constexpr std::size_t reach_of_fault = 4096;
  const bool keeps_fault = previous_has_fault_ && previous_.size() < reach_of_fault && !section.text.empty();
  previous_ = keeps_fault ? previous_ + section.text : std::move(section.text);
  previous_has_fault_ = keeps_fault || section.is_faulty;
}

std::string rewrite_text(std::string_view pgn, const ParseOptions& options, const Rewriter& rewriter) {
  std::string text;
  SectionFeed(rewriter, [&](const Section& /*section*/, Rewritten& rewritten) {
    text += rewritten.text;
  }).add(whole_window(pgn, options));
  return text;
}

std::string gap_after(std::string_view text) {
  const std::size_t last = text.find_last_of("\r\n");
  std::string_view line_end = "\n";
  if (last != std::string_view::npos && text[last] == '\r') line_end = "\r";
  if (last != std::string_view::npos && text.substr(0, last + 1).ends_with("\r\n")) line_end = "\r\n";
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

}  // namespace pgncheck
