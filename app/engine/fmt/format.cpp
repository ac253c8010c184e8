#include "app/engine/fmt/format.h"

namespace pgncheck {
namespace {

// Prose that became a comment can change how the numbers around it are read, so a text is written until it stays.
constexpr int most_format_rounds = 4;

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

std::vector<Ply> plies_of(const Tree& tree) {
  std::vector<Ply> plies;
  for (const TreeNode& node : tree.nodes) {
    if (node.is(NodeKind::move)) plies.push_back(node.ply);
  }
  return plies;
}

}  // namespace

Formatter::Formatter(const ParseOptions& options, const FormatOptions& format)
    : Rewriter(options, {}),
      format_(format),
      builder_({}, format.strip_clocks || options.reading.language != &english || options.reading.finds_language),
      writer_(format, options.legal) {}

std::string Formatter::copy(Span source, bool precedes_game) const {
  return precedes_game ? "" : to_utf8(source.text());
}

void Formatter::rewrite_game(const Window& /*window*/, Section& section) {
  const std::string_view game = section.source.text();
  const std::string converted = is_ascii(game) ? "" : to_utf8(game);
  // A variation is not replayed past its prose, but is past a comment.
  for (const bool brackets_prose : {true, false}) {
    if (section.game->valid && !section.is_laid_out)
      section.is_laid_out = format(converted.empty() ? game : converted, brackets_prose, section.text);
  }
  if (section.is_laid_out) return;
  section.text = copy(section.source, false);
  section.is_faulty = true;
  if (section.game->valid) {
    section.notices.push_back(
        {section.origin,
         msg::worded(tr("this game is copied unchanged, since in export format it would be read differently"))});
  }
}

bool Formatter::format(std::string_view game, bool brackets_prose, std::string& text) {
  Reading reading = options().reading;
  for (int round = 0; round < most_format_rounds; ++round, game = text, reading = {}) {
    if (!read_source(game, reading)) return false;
    text = writer_.write(source_.text, builder_.tree(), source_.batch.diagnostics, brackets_prose);
    if (reading == Reading{} && text == std::string_view(source_.text.begin(), source_.text.size())) return true;
    const bool is_plain = reading == Reading{} && source_.batch.diagnostics.empty();
    const std::vector<Ply> plies = is_plain ? std::vector<Ply>() : plies_of(builder_.tree());
    if (!read_alone(result_, text, {.legal = options().legal, .finds_repairs = false},
                    is_plain ? nullptr : &builder_) ||
        !is_same_game())
      return false;
    if (is_plain && result_.batch.diagnostics.empty()) return true;
    if (!is_plain && !format_.strip_variations && plies_of(builder_.tree()) != plies) return false;
  }
  return false;
}

// Without --legal a board is needed only to spell what is misspelled.
bool Formatter::read_source(std::string_view text, const Reading& reading) {
  if (!read_alone(source_, text, {.reading = reading, .legal = options().legal, .finds_repairs = false}, &builder_))
    return false;
  if (!source_.batch.games.front().valid) return false;
  const std::vector<TreeNode>& nodes = builder_.tree().nodes;
  const auto needs_board = [](const TreeNode& node) { return is_misspelled(node); };
  if (options().legal || std::none_of(nodes.begin(), nodes.end(), needs_board)) return true;
  parse(source_.text, source_.stretch, {.reading = reading, .legal = true, .finds_repairs = false}, replay_, builder_);
  return replay_.games.size() == 1;
}

// The same moves count, with the same numbers, in the same kinds of place.
bool Formatter::is_same_game() const {
  const Game& was = source_.batch.games.front();
  const Game& is = result_.batch.games.front();
  if (!is.valid || is.plies != was.plies || is.outcome != was.outcome) return false;
  auto found = result_.batch.captures.begin();
  for (const Capture& capture : source_.batch.captures) {
    const bool is_in_comment = capture.place.comment != nullptr;
    if ((format_.strip_comments && is_in_comment) || (format_.strip_variations && capture.place.variation != nullptr))
      continue;
    // A clock ends a run of numbered moves in a comment, and without it the run goes on.
    if (found == result_.batch.captures.end() || found->place.name() != capture.place.name() ||
        (found->ply != capture.ply && !(is_in_comment && format_.strip_clocks)))
      return false;
    ++found;
  }
  return found == result_.batch.captures.end();
}

}  // namespace pgncheck
