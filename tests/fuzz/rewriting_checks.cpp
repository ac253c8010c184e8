#include "app/engine/files/output_text.h"
#include "app/engine/fix/repair.h"
#include "app/engine/fmt/format.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/contents.h"

namespace pgncheck::test {
namespace {

std::string joined(const std::vector<Section>& sections) {
  std::string text;
  for (const Section& section : sections) text += section.text;
  return text;
}

// What only parts two games, or two files, belongs to neither.
std::string without_fences(std::string text) {
  for (const std::string_view fence : {"%[nextgame]", "%[cutshort]", "\x1A", "\uFEFF"}) {
    for (std::size_t at = 0; (at = text.find(fence, at)) != std::string::npos;) text.erase(at, fence.size());
  }
  return text;
}

bool is_copied_as(const Contents& was, const Contents& is) {
  return without_fences(is.text) == without_fences(was.text) && is.tags == was.tags && is.game.plies == was.game.plies;
}

}  // namespace

void check_fix(std::string_view pgn, const ParseOptions& options) {
  const Window window = whole_window(pgn, options);
  const std::string fixed = joined(Repairer(options).rewrite_whole(window));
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
  std::array<std::vector<Contents>, 2> written;
  for (const Section& section : Repairer(options).rewrite(window)) {
    texts.at(section.is_faulty).append(outputs.at(section.is_faulty).add(section).bytes);
    outputs.at(!section.is_faulty).pass();
    if (section.game == nullptr) continue;
    std::vector<Contents> alone = contents_of("% [next game]\n\n" + section.text, options);
    require(alone.size() == 1, "a game is one game when it stands alone");
    written.at(section.is_faulty).push_back(std::move(alone.front()));
  }
  require(written[0].size() + written[1].size() == window.batch.games.size(), "each game is kept or rejected");
  for (const bool is_rejected : {false, true}) {
    const std::vector<Contents> read = contents_of(texts.at(is_rejected), options);
    require(std::ranges::equal(written.at(is_rejected), read, is_copied_as), "games read back as the same games");
    require(std::ranges::all_of(read, [&](const Contents& each) { return each.game.valid != is_rejected; }),
            "just the rejected games have errors");
  }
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
  const std::vector<Section> sections = formatter.rewrite_whole(window);
  for (const Section& each : sections)
    require(each.game == nullptr || each.is_laid_out == (each.game->valid && !each.game->has_unchecked_moves),
            "fmt formats every sound game");
  const std::string text = joined(sections);
  if (!options.legal) require(formatted(pgn, {.fast_path = false}, format) == text, "fmt's fast path changes nothing");
  if (text == pgn) return;
  require(formatter.rewrite(text) == text, "a second fmt changes nothing");
  const std::vector<Contents> before = contents_of(pgn, options);
  const std::vector<Contents> after = contents_of(text, options);
  require(after.size() == before.size(), "fmt keeps every game");
  for (std::size_t index = 0; index < before.size(); ++index) {
    const Contents& was = before[index];
    const Contents& is = after[index];
    require(is.game.valid == was.game.valid, "fmt makes no damaged game look sound");
    if (!was.game.valid) require(is_copied_as(was, is), "fmt copies a broken game");
    if (!was.game.valid) continue;
    require_nothing_lost(was, is);
    require(is.game.captures.count == was.game.captures.count, "fmt changes no count");
    for (std::size_t move = 0; move < was.moves.size(); ++move)
      require(is.moves[move].ply == was.moves[move].ply, "fmt changes no move's number");
  }
}

}  // namespace pgncheck::test
