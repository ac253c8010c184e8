#include "app/engine/fmt/format.h"

#include "app/engine/fmt/messages.h"
#include "app/engine/meaning/meaning.h"

namespace pgncheck {
namespace {

// Prose that became a comment can change how the numbers around it are read, so a text is written until it stays.
constexpr int most_format_rounds = 4;

bool translates(const Reading& from, const Reading& to) {
  return !to.finds_language && (from.finds_language || from.language != to.language);
}

}  // namespace

Formatter::Formatter(const ParseOptions& options, const FormatOptions& format)
    : Rewriter(options, format.written_for),
      format_(format),
      builder_({}, format.strip_clocks || translates(options.reading, format.written_for)),
      writer_(format, options.legal) {}

std::string Formatter::copy(Span source, bool precedes_game) const {
  return precedes_game ? "" : std::string(source.text());
}

void Formatter::rewrite_game(const Window& /*window*/, Section& section) {
  // A variation is not replayed past its prose, but is past a comment.
  const bool strips = format_.strip_comments || format_.strip_nags || format_.strip_clocks;
  for (const Caution caution : {Caution::none, Caution::bare_words, Caution::whole_variations}) {
    if (!section.game->valid || section.is_laid_out || (strips && caution == Caution::whole_variations)) break;
    section.is_laid_out = format(section.source.text(), caution, section.text);
  }
  if (section.is_laid_out) return;
  section.text = section.source.text();
  section.is_faulty = true;
  if (section.game->valid) section.notices.push_back({section.origin, msg::would_read_differently()});
}

bool Formatter::format(std::string_view game, Caution caution, std::string& text) {
  if (!read(game, options().reading)) return false;
  const Tree& tree = builder_.tree();
  // Only a board respells a move, so without one the moves must even be written alike.
  const Omitted omitted{.comments = format_.strip_comments,
                        .variations = format_.strip_variations,
                        .nags = format_.strip_nags,
                        .clocks = format_.strip_clocks,
                        .board = tree.positions.empty(),
                        .numbers = false};
  const Meaning meaning = meaning_of(game_.text, tree, omitted);
  const std::uint64_t captures = game_.batch.totals.captures;
  bool is_read_alike = options().reading == format_.written_for;
  // An English move in a German comment counts once the whole game is English.
  const bool keeps_count =
      !omitted.comments && !omitted.variations && !translates(options().reading, format_.written_for);
  for (int round = 0; round < most_format_rounds; ++round, is_read_alike = true) {
    text = writer_.write(game_.text, tree, game_.batch.diagnostics, caution);
    if (is_read_alike && text == std::string_view(game_.text.begin(), game_.text.size())) return true;
    const bool was_plain = is_read_alike && game_.batch.diagnostics.empty();
    if (!read(text, format_.written_for) || meaning_of(game_.text, tree, omitted) != meaning ||
        (keeps_count && game_.batch.totals.captures != captures))
      return false;
    if (was_plain && game_.batch.diagnostics.empty()) return true;
  }
  return false;
}

// False unless the text is one sound game. Without --legal a board is needed only to spell what is misspelled.
bool Formatter::read(std::string_view text, const Reading& reading) {
  if (!read_alone(game_, text,
                  {.reading = reading, .legal = options().legal, .finds_repairs = false, .keep_lists = false},
                  &builder_) ||
      !game_.batch.games.front().valid || game_.batch.games.front().has_unchecked_moves)
    return false;
  if (options().legal || std::ranges::none_of(builder_.tree().nodes, is_misspelled)) return true;
  parse(game_.text, game_.span, {.reading = reading, .legal = true, .finds_repairs = false, .keep_lists = false},
        replay_, builder_);
  return replay_.games.size() == 1;
}

}  // namespace pgncheck
