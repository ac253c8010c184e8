#include "app/engine/fmt/format.h"

#include "app/engine/fmt/evaluations.h"
#include "app/engine/fmt/messages.h"
#include "app/engine/meaning/meaning.h"
#include "parser/chess/variant.h"

namespace pgncheck {
namespace {

// Prose that became a comment can change how the numbers around it are read, so a text is written until it stays.
constexpr int most_format_rounds = 4;

bool translates(const Reading& from, const Reading& to) {
  return !to.finds_language && (from.finds_language || from.language != to.language);
}

FormatOptions with_chosen_letters(FormatOptions format) {
  if (format.letters != nullptr) format.written_for.choose_pieces(format.letters->code);
  return format;
}

std::vector<PackedSpelling> readable_main_line(const Tree& tree) {
  std::vector<PackedSpelling> moves;
  for (const TreeNode& node : Children(tree.root())) {
    if (node.is(NodeKind::garbled_move)) break;
    if (node.is(NodeKind::move)) moves.push_back(PackedSpelling::of(node.move));
  }
  return moves;
}

// Whether a plain game keeps all the words of its movetext.
bool only_lays_out(const ParseOptions& options, const FormatOptions& format) {
  const bool strips = format.strip_comments || format.strip_variations || format.strip_nags || format.strip_clocks ||
                      format.strip_evals || format.strip_tags;
  return !strips && !options.legal && !format.keep_glyphs && format.notation == Notation::as_usual &&
         options.reading == Reading() && format.written_for == Reading();
}

}  // namespace

Formatter::Formatter(const ParseOptions& options, const FormatOptions& format)
    : Rewriter(options, with_chosen_letters(format).written_for),
      format_(with_chosen_letters(format)),
      only_lays_out_(only_lays_out(options, format_)),
      source_{TreeBuilder({}, format.strip_clocks || format.notation != Notation::as_usual ||
                                  translates(options.reading, format_.written_for))},
      written_{TreeBuilder({}, source_.builder.splits_comments())},
      writer_(format_, options.legal) {}

std::string Formatter::copy(Span source, bool precedes_game) const {
  return precedes_game ? "" : std::string(source.text());
}

void Formatter::rewrite_game(const Window& window, Section& section) {
  changes_.reset();
  section.is_laid_out = options().fast_path && only_lays_out_ && format_plainly(window, section);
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

bool Formatter::format_plainly(const Window& window, Section& section) {
  const Game& game = *section.game;
  if (game.diagnostics.begin != game.diagnostics.end || !game.valid || game.has_unchecked_moves ||
      !plain_.read(window.text, section.source) || !plain_.agrees_with(game))
    return false;
  changes_.emplace();
  if (format_.edits != nullptr) format_.edits->add_changes(plain_.tags(), plain_.main_line(), *changes_);
  // Only a Meaning tells whether the game is the same under other rules.
  if (changes_->drops("Variant")) return false;
  section.text = writer_.write(window.text, plain_, *changes_);
  if (section.text == section.source.text()) return true;
  Window& again = written_.window;
  return read_alone(again, section.text, {.keep_lists = false, .keep_tags = true}) && again.batch.diagnostics.empty() &&
         again.batch.totals.captures == game.captures.count && plain_.is_text_of(again.text, again.batch, *changes_);
}

// Reads the game as it is to be written, and settles what becomes of its tags.
bool Formatter::read_source(std::string_view game) {
  if (!read(source_, game, options().reading)) return false;
  const Tree& tree = source_.builder.tree();
  if (std::vector<Fix> cuts = format_.strip_evals ? cuts_of_evaluations(source_.window.text, tree) : std::vector<Fix>();
      !cuts.empty() && !read(source_, edited(source_.window.span, std::move(cuts)), options().reading))
    return false;
  if (changes_) return true;
  changes_ = {.strips_others = format_.strip_tags,
              .keeps_variant = format_.strip_tags && variant_of(tree.tags) != chess::Variant::standard};
  if (format_.edits != nullptr) format_.edits->add_changes(tree.tags, readable_main_line(tree), *changes_);
  return true;
}

bool Formatter::format(std::string_view game, Caution caution, std::string& text) {
  if (!read_source(game)) return false;
  const Tree& tree = source_.builder.tree();
  // Only a board respells a move, so without one the moves must even be written alike.
  const Omitted omitted{.comments = format_.strip_comments,
                        .variations = format_.strip_variations,
                        .nags = format_.strip_nags,
                        .clocks = format_.strip_clocks,
                        .board = tree.positions.empty(),
                        .numbers = false,
                        .origins = format_.notation != Notation::as_usual && !tree.positions.empty(),
                        .tags = [this](std::string_view name) { return changes_->drops(name); }};
  bool is_read_alike = options().reading == format_.written_for;
  // An English move in a German comment counts once the whole game is English.
  const bool keeps_count =
      !omitted.comments && !omitted.variations && !translates(options().reading, format_.written_for);
  const Batch& again = written_.window.batch;
  for (int round = 0; round < most_format_rounds; ++round, is_read_alike = true) {
    const Draft& last = round == 0 ? source_ : written_;
    text = writer_.write(last.window.text, last.builder.tree(), last.window.batch.diagnostics, caution, *changes_);
    if (is_read_alike && text == last.window.span.text()) return true;
    const bool was_plain = is_read_alike && last.window.batch.diagnostics.empty();
    if (!read(written_, text, format_.written_for) ||
        !mean_the_same(source_.window.text, tree, written_.window.text, written_.builder.tree(), omitted) ||
        (keeps_count && again.totals.captures != source_.window.batch.totals.captures))
      return false;
    if (was_plain && again.diagnostics.empty()) return true;
  }
  return false;
}

// False unless the text is one sound game. Without --legal a board is needed only to spell what is misspelled.
bool Formatter::read(Draft& draft, std::string_view text, const Reading& reading) {
  Window& game = draft.window;
  if (!read_alone(game, text,
                  {.reading = reading, .legal = options().legal, .finds_repairs = false, .keep_lists = false},
                  &draft.builder) ||
      !game.batch.games.front().valid || game.batch.games.front().has_unchecked_moves)
    return false;
  if (options().legal || std::ranges::none_of(draft.builder.tree().nodes, is_misspelled)) return true;
  parse(game.text, game.span, {.reading = reading, .legal = true, .finds_repairs = false, .keep_lists = false}, replay_,
        draft.builder);
  return replay_.games.size() == 1;
}

}  // namespace pgncheck
