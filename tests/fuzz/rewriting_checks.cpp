#include "app/engine/files/output_text.h"
#include "app/engine/fix/repair.h"
#include "app/engine/fmt/format.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/contents.h"
#include "tests/fuzz/fences.h"

namespace pgncheck::test {
namespace {

std::string joined(const std::vector<Section>& sections) {
  std::string text;
  for (const Section& section : sections) text += section.text;
  return text;
}

// A sound game may stay as it is only among faulty text that no fence parts from it.
void require_sound_games_laid_out(const Window& window, const std::vector<Section>& sections) {
  const auto has_faults = [&](const Section& each) { return !window.batch.diagnostics_of(*each.game).empty(); };
  auto first = std::ranges::find_if(sections, [](const Section& each) { return each.game != nullptr; });
  for (const std::string_view part : between_plain_fences({window.text.begin(), window.text.size()})) {
    const auto last = std::find_if(first, sections.end(),
                                   [&](const Section& each) { return each.game->start >= part.data() + part.size(); });
    require(std::all_of(first, last, [](const Section& each) { return each.is_laid_out == each.game->valid; }) ||
                (last - first > 1 && std::any_of(first, last, has_faults)),
            "fmt formats every sound game");
    first = last;
  }
}

}  // namespace

void check_fix(std::string_view pgn, const ParseOptions& options) {
  const Window window = whole_window(pgn, options);
  const std::string fixed = joined(Repairer(options).rewrite(window));
  require(!window.batch.diagnostics.empty() || fixed == pgn, "fix leaves a clean file alone");
  if (fixed == pgn) return;
  require(repaired(fixed, options) == fixed, "a second fix changes nothing");
  const std::vector<Contents> before = contents_of(pgn, options);
  const std::vector<Contents> after = contents_of(fixed, options);
  require(after.size() == before.size(), "fix keeps every game");
  for (std::size_t index = 0; index < before.size(); ++index) require_nothing_lost(before[index], after[index]);
}

void check_repairs(std::string_view pgn, const ParseOptions& chosen) {
  const ParseOptions options{.reading = chosen.reading, .policy = chosen.policy, .legal = true};
  const Window window = whole_window(pgn, options);
  for (const Game& game : window.batch.games) {
    for (const Diagnostic& fault : window.batch.diagnostics_of(game)) {
      for (const Repair& repair : fault.repairs) {
        const char* from = game.span.begin;
        for (const Fix& edit : repair.edits)
          require(edit.span.begin >= std::exchange(from, edit.span.end), "edits are in order");
        require(from <= game.span.end && edited(game.span, repair.edits) != game.span.text(),
                "a repair changes its game");
      }
    }
  }
  const RepairOptions repair{.unsafe = pgn.size() % 2 == 0, .salvage = chosen.legal};
  const std::string fixed = repaired(pgn, options, repair);
  if (fixed == pgn) return;
  require(repaired(fixed, options, repair) == fixed, "a second fix changes nothing");
  require(whole_window(fixed, options).batch.games.size() == window.batch.games.size(), "fix keeps every game");
}

void check_rejects(std::string_view pgn, const ParseOptions& options) {
  const Window window = whole_window(pgn, options);
  std::array<OutputText, 2> outputs = {OutputText(options.reading, ""), OutputText(options.reading, "")};
  std::array<std::string, 2> texts;
  for (const Section& section : Repairer(options).rewrite(window)) {
    texts.at(section.is_faulty).append(outputs.at(section.is_faulty).add(section).bytes);
    outputs.at(!section.is_faulty).pass();
  }
  const Window kept = whole_window(texts[0], options);
  const std::vector<Game>& games = kept.batch.games;
  require(std::all_of(games.begin(), games.end(), [](const Game& game) { return game.valid; }),
          "no kept game has an error");
  require(games.size() + whole_window(texts[1], options).batch.games.size() == window.batch.games.size(),
          "each game is kept or rejected");
}

void check_fmt(std::string_view pgn, const ParseOptions& chosen) {
  // What fmt writes is English, and may be outside the core language.
  const ParseOptions options{.legal = chosen.legal, .finds_repairs = false};
  const FormatOptions format{.width = chosen.is_simple() ? static_cast<unsigned>(pgn.size() % 40) : 79,
                             .indent = chosen.reading.language != &english,
                             .keep_glyphs = chosen.policy.wants_export_checks(),
                             .keep_paragraphs = chosen.policy.wants_export_checks()};
  const Window window = whole_window(pgn, options);
  Formatter formatter(options, format);
  const std::vector<Section> sections = formatter.rewrite(window);
  require_sound_games_laid_out(window, sections);
  const std::string text = joined(sections);
  if (text == pgn) return;
  require(formatter.rewrite(text) == text, "a second fmt changes nothing");
  const std::vector<Contents> before = contents_of(pgn, options);
  const std::vector<Contents> after = contents_of(text, options);
  require(after.size() == before.size(), "fmt keeps every game");
  for (std::size_t index = 0; index < before.size(); ++index) {
    const Contents& was = before[index];
    const Contents& is = after[index];
    require(is.game.valid == was.game.valid, "fmt makes no damaged game look sound");
    // A broken game is copied, but may be read otherwise once the next has its tags.
    if (!was.game.valid) require(is.text == was.text, "fmt copies a broken game");
    if (!was.game.valid) continue;
    require_nothing_lost(was, is);
    require(is.game.captures.count == was.game.captures.count, "fmt changes no count");
    for (std::size_t move = 0; move < was.moves.size(); ++move)
      require(is.moves[move].ply == was.moves[move].ply, "fmt changes no move's number");
  }
}

}  // namespace pgncheck::test
