#include "app/engine/rewrite/rewriter.h"

#include "app/engine/read/groups.h"

namespace pgncheck {
namespace {

// A game's tree, apart from where it stands.
using Shape = std::vector<std::tuple<NodeKind, std::ptrdiff_t, std::size_t, Ply>>;

Shape shape_of(const Tree& tree) {
  Shape shape;
  for (const TreeNode& node : tree.nodes) {
    if (node.is_leaf() && !node.span.empty())
      shape.emplace_back(node.kind, node.span.begin - tree.game.span.begin, node.span.size(), node.ply);
  }
  return shape;
}

// Whether the texts of a group, joined, are its games, and each is read as it is alone. Of a broken game that is only
// copied, less is asked: where it ends may become plainer once the next has its tags.
template <class TextOf>
bool read_apart(std::span<const Section> group, TextOf text_of, const ParseOptions& options) {
  std::string all;
  for (const Section& section : group) all += text_of(section);
  std::vector<Shape> shapes;
  TreeBuilder in_group([&](const Tree& tree) { shapes.push_back(shape_of(tree)); });
  Window joined;
  read_alone(joined, all, options, &in_group);
  if (shapes.size() != group.size()) return false;
  const bool is_any_laid_out =
      std::any_of(group.begin(), group.end(), [](const Section& each) { return each.is_laid_out; });
  TreeBuilder builder;
  Window alone;
  const char* start = joined.text.begin();
  for (std::size_t index = 0; index < group.size(); start += text_of(group[index++]).size()) {
    const Game& game = joined.batch.games[index];
    const bool is_sound = read_alone(alone, text_of(group[index]), options, &builder) && builder.tree().game.valid;
    if (game.span.begin != joined.text.skip_blanks(start) || game.valid != is_sound) return false;
    // The text after the group may have had a say in how the game was first read.
    if (text_of(group[index]) == group[index].source.text() && is_sound != group[index].game->valid) return false;
    if ((is_sound || !is_any_laid_out) && shapes[index] != shape_of(builder.tree())) return false;
  }
  return true;
}

}  // namespace

std::vector<Section> Rewriter::rewrite(const Window& window, bool keeps_games_apart) {
  const Span covered = window.covered();
  const std::span<const Game> games = window.is_passed_over ? std::span<const Game>() : window.batch.games;
  std::vector<Section> sections;
  sections.reserve(games.size() + 2);
  const char* from = games.empty() ? covered.end : games.front().span.begin;
  // Without the space before it, a stray "%" would hide its line.
  if (!games.empty() && *from == '%' && from > window.stretch.begin && !window.text.is_line_start(from)) --from;
  // A byte order mark is a section of its own.
  for (const Span text : {Span{covered.begin, window.stretch.begin}, Span{window.stretch.begin, from}}) {
    if (text.empty()) continue;
    sections.push_back({.source = text, .origin = window.origin, .text = copy(text, !games.empty())});
    sections.back().is_faulty = window.is_passed_over && text.begin == window.stretch.begin;
  }
  if (games.empty()) return sections;
  Locator locator = window.locator();
  for (const std::span<const Game> group : groups_of(window.text, window.batch)) {
    for (const Game& game : group) {
      sections.push_back({.source = {from, game.span.end}, .game = &game, .origin = locator.locate(from)});
      from = game.span.end;
    }
    rewrite_group(window, std::span(sections).last(group.size()), keeps_games_apart);
  }
  return sections;
}

std::string Rewriter::rewrite(std::string_view pgn) {
  std::string text;
  const Window window = whole_window(pgn, options_);
  for (const Section& section : rewrite(window)) text += section.text;
  return text;
}

void Rewriter::rewrite_group(const Window& window, std::span<Section> group, bool keeps_games_apart) {
  for (Section& section : group) {
    section.may_run_on = keeps_games_apart && group.size() > 1;
    rewrite_game(window, section);
    if (section.is_laid_out && &section != group.data()) section.text.insert(0, gap_after((&section - 1)->text));
  }
  const auto old_text = [](const Section& section) { return section.source.text(); };
  const auto new_text = [](const Section& section) { return std::string_view(section.text); };
  const auto stays = [](const Section& section) { return section.text == section.source.text(); };
  if (group.size() == 1 || keeps_games_apart || std::all_of(group.begin(), group.end(), stays)) return;
  if (read_apart(group, old_text, options_) &&
      read_apart(group, new_text, {.reading = output_, .legal = options_.legal}))
    return;
  for (Section& section : group) {
    Section held{section.source, section.game, section.origin, copy(section.source, false)};
    held.is_faulty = !section.game->valid || section.is_laid_out;
    if (held.text != section.text) held.notices.push_back({held.origin, msg::held_by_neighbour()});
    section = std::move(held);
  }
}

bool read_alone(Window& window, std::string_view text, const ParseOptions& options, TreeBuilder* builder) {
  window.text.clear();
  window.text.append(text);
  window.text.seal(true);
  window.stretch = {window.text.begin(), window.text.end()};
  if (builder != nullptr) {
    parse(window.text, window.stretch, options, window.batch, *builder);
  } else {
    parse(window.text, window.stretch, options, window.batch);
  }
  return window.batch.games.size() == 1;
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
