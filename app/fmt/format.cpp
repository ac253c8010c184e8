#include "app/fmt/format.h"

#include "app/fmt/game_writer.h"
#include "app/rewrite/surroundings.h"

namespace pgncheck {
namespace {

// Prose that became a comment can change how the numbers around it are read, so a text is written until it stays.
constexpr int most_format_rounds = 4;

// A capture, apart from its spelling and its position in the text.
struct CaptureShape {
  std::optional<Ply> ply;
  std::string_view place;
  bool starts_variation;
  bool starts_comment;

  bool operator==(const CaptureShape&) const = default;
};

std::vector<CaptureShape> capture_shapes(const Batch& batch, const Game& game, const FormatOptions& format) {
  std::vector<CaptureShape> shapes;
  Place last;
  for (const Capture& capture : batch.captures_of(game)) {
    const Place& place = capture.place;
    const bool is_in_comment = place.comment != nullptr;
    if ((format.strip_comments && is_in_comment) || (format.strip_variations && place.variation != nullptr)) continue;
    // A clock ends a run of numbered moves in a comment, and without it the run goes on.
    shapes.push_back({is_in_comment && format.strip_clocks ? std::nullopt : capture.ply, place.name(),
                      place.variation != last.variation, place.comment != last.comment});
    last = place;
  }
  return shapes;
}

bool is_same_game(const Section& section, const Window& reading, const FormatOptions& format) {
  const Game& was = *section.game;
  const Game& is = reading.batch.games.front();
  return is.valid && is.plies == was.plies && is.outcome == was.outcome &&
         capture_shapes(reading.batch, is, format) == capture_shapes(section.window.batch, was, format);
}

std::optional<std::string> export_text(const Section& section, const Surroundings& surroundings,
                                       const ParseOptions& options, const FormatOptions& format) {
  const std::string gap = gap_after(section.previous);
  Reading reading = options.reading;
  std::string text(section.text.text());
  for (int round = 0; round < most_format_rounds; ++round) {
    GameWriter writer(format, *reading.language, options.legal);
    const Window source = surroundings.read(text, {.reading = reading, .legal = true}, writer);
    std::string next = gap + writer.text(source.text);
    if (next == text && reading == Reading{}) return text;
    text = std::move(next);
    reading = {};
    const Window result = surroundings.read(text, {.legal = options.legal});
    if (!surroundings.fits(result) || !is_same_game(section, result, format)) break;
  }
  return std::nullopt;
}

}  // namespace

Rewritten format_section(const Section& section, const ParseOptions& options, const FormatOptions& format) {
  const auto copy = [&] { return to_utf8(section.text.text()); };
  if (section.game == nullptr) {
    const bool precedes_game = !section.window.is_passed_over && !section.window.batch.games.empty();
    return {.text = precedes_game ? "" : copy()};
  }
  const Surroundings surroundings(section, options);
  Rewritten rewritten;
  if (!section.window.batch.diagnostics_of(*section.game).empty())
    rewritten.reading = surroundings.read(section.text.text(), options);
  std::optional<std::string> text;
  if (section.game->valid) text = export_text(section, surroundings, options, format);
  rewritten.is_faulty = rewritten.keeps_lines = !text;
  rewritten.text = text ? std::move(*text) : copy();
  if (section.game->valid && rewritten.is_faulty) {
    rewritten.notices.push_back(
        {section.origin, "this game is copied unchanged, since in export format it would be read differently"});
  }
  return rewritten;
}

std::string formatted(std::string_view pgn, const ParseOptions& options, const FormatOptions& format) {
  ParseOptions with_lists = options;
  with_lists.keep_lists = true;
  return rewrite_text(pgn, with_lists,
                      [&](const Section& section) { return format_section(section, with_lists, format); });
}

}  // namespace pgncheck
