#pragma once

#include <map>
#include <span>
#include <vector>

#include "diagnostics/flood.h"
#include "lexer/tags/tag_names.h"
#include "parser/attributes.h"

namespace pgncheck {

// The games that one parse has read. Everything in it is a view into that text.
struct Batch {
  Reading reading;  // as the options had it, for whoever reads a game again
  bool is_replayed = false;
  File totals;
  std::vector<Game> games;
  std::vector<Capture> captures;        // empty unless lists are kept
  std::vector<Tag> tags;                // likewise
  std::vector<ListedMove> main_lines;   // empty unless they are asked for
  std::vector<Diagnostic> diagnostics;  // in file order; those after the last game's belong to none
  std::map<const char*, Flood> floods;  // more of them, by where their game begins; empty unless they are packed

  // The list of the Captures that a function has just returned.
  std::span<const Capture> latest(Captures returned) const {
    return std::span(captures).last(captures.empty() ? 0 : returned.count);
  }
  std::span<const Capture> captures_of(const Game& game) const { return slice(captures, game.capture_list); }
  std::span<const Tag> tags_of(const Game& game) const { return slice(tags, game.tags); }
  std::span<const ListedMove> main_line_of(const Game& game) const { return slice(main_lines, game.main_line); }
  std::span<const Diagnostic> diagnostics_of(const Game& game) const { return slice(diagnostics, game.diagnostics); }
  void for_each_diagnostic(const Game& game, const auto& take) const {
    if (const auto flood = floods.find(game.span.begin); flood != floods.end())
      return flood->second.merge(diagnostics_of(game), take);
    for (const Diagnostic& each : diagnostics_of(game)) take(each);
  }
  std::span<const Diagnostic> loose_diagnostics() const {
    return std::span(diagnostics).subspan(games.empty() ? 0 : games.back().diagnostics.end);
  }

  void clear() {
    totals = {};
    games.clear();
    captures.clear();
    tags.clear();
    main_lines.clear();
    diagnostics.clear();
    floods.clear();
  }

 private:
  template <class Item>
  static std::span<const Item> slice(const std::vector<Item>& items, Slice part) {
    return std::span(items).subspan(part.begin, part.end - part.begin);
  }
};

// The last of `tags` with this name.
inline const Tag* find_tag(std::span<const Tag> tags, std::string_view name) {
  const auto found =
      std::find_if(tags.rbegin(), tags.rend(), [&](const Tag& tag) { return is_same_name(tag.name.text(), name); });
  return found == tags.rend() ? nullptr : &*found;
}

}  // namespace pgncheck
