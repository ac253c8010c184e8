#include "app/engine/copies/tag_union.h"

#include <tuple>

#include "app/engine/meaning/player_name.h"
#include "lexer/tags/tag_lines.h"
#include "lexer/tags/tag_names.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

bool says_nothing(const MoveTree::Field& tag) {
  return is_unknown_value(tag.value) || (tag.name == "Result" && tag.value == "*");
}

std::string shown_value(const std::string& escaped) { return with_single_spaces(unescaped(Span::of(escaped))); }

// These go with the moves.
bool is_of_start(std::string_view name) { return name == "FEN" || name == "SetUp" || is_same_name(name, "Variant"); }

// The earlier value holds, since the first file is usually the one that is looked after.
void choose_value(MoveTree::Field& kept, const std::string& other) {
  const bool is_player = kept.name == "White" || kept.name == "Black";
  const auto size_of = [&](const std::string& value) {
    const std::size_t known = value.size() - std::ranges::count(value, '?');
    const bool has_accent = without_accents(value) != case_folded(to_utf8(value));
    return is_player ? std::tuple(letters_in_name(folded_name(value)), value.find(',') != std::string::npos, has_accent)
                     : std::tuple(known, false, false);
  };
  if (is_same_name(kept.name, "Annotator")) {
    if (("; " + kept.value + "; ").find("; " + other + "; ") == std::string::npos) kept.value += "; " + other;
  } else if (is_player || kept.name == "Date" || kept.name == "Round") {
    // Copies do not contradict each other in these, so one only says more.
    if (is_unknown_player(kept.value) || (size_of(other) > size_of(kept.value) && !is_unknown_player(other)))
      kept.value = other;
  }
}

std::size_t main_plies(const MoveTree& tree) {
  std::size_t plies = 0;
  for (MoveTree::Id id = tree.nodes.front().next; id != MoveTree::none; id = tree.nodes[id].next) ++plies;
  return plies;
}

}  // namespace

std::vector<MergedGames::Choice> unite_tags(MoveTree& merged, std::span<const MoveTree* const> copies) {
  std::erase_if(merged.tags, [](const MoveTree::Field& tag) { return !is_of_start(tag.name); });
  for (const MoveTree* const copy : copies) {
    if (merged.result == "*") merged.result = copy->result;
    // Of a repeated tag the last counts.
    for (auto tag = copy->tags.rbegin(); tag != copy->tags.rend(); ++tag) {
      MoveTree::Field* const kept = merged.find_tag(tag->name);
      if (kept == nullptr) {
        merged.tags.push_back(*tag);
      } else if (!says_nothing(*tag)) {
        says_nothing(*kept) ? void(kept->value = tag->value) : choose_value(*kept, tag->value);
      }
    }
  }
  if (MoveTree::Field* const count = merged.find_tag("PlyCount")) count->value = std::to_string(main_plies(merged));
  if (MoveTree::Field* const result = merged.find_tag("Result"); result != nullptr && says_nothing(*result))
    result->value = merged.result;

  std::vector<MergedGames::Choice> choices;
  for (std::size_t game = 0; game < copies.size(); ++game) {
    for (const MoveTree::Field& tag : copies[game]->tags) {
      MergedGames::Choice choice{game, tag.name, shown_value(tag.value), shown_value(merged.find_tag(tag.name)->value)};
      const auto is_told = [&](const MergedGames::Choice& each) {
        return each.name == choice.name && each.other == choice.other;
      };
      if (!says_nothing(tag) && choice.other != choice.kept && std::ranges::none_of(choices, is_told))
        choices.push_back(std::move(choice));
    }
  }
  return choices;
}

void part_tags(std::span<MoveTree> lines) {
  for (MoveTree& line : lines) {
    MoveTree::Field* const said = line.find_tag("Result");
    if (said != nullptr && says_nothing(*said)) said->value = line.result;
  }
  std::vector<MoveTree::Field> shared = lines.front().tags;
  std::string result = lines.front().result;
  for (const MoveTree& line : lines) {
    std::erase_if(shared, [&](const MoveTree::Field& tag) {
      return !is_of_start(tag.name) && std::ranges::count(line.tags, tag) == 0;
    });
    if (line.result != result) result = "*";
  }
  for (MoveTree& line : lines) {
    std::string comment;
    for (const MoveTree::Field& tag : line.tags) {
      if (!says_nothing(tag) && std::ranges::count(shared, tag) == 0)
        comment.append(comment.empty() ? "" : "; ").append(tag.name).append(": ") += tag.value;
    }
    std::ranges::replace(comment, '{', '(');
    std::ranges::replace(comment, '}', ')');
    MoveTree::Id last = MoveTree::none;
    while (line.nodes[last].next != MoveTree::none) last = line.nodes[last].next;
    if (!comment.empty())
      line.nodes[last].remarks.push_back({MoveTree::Remark::Kind::comment, with_single_spaces(comment + ".")});
    line.tags = shared;
    line.result = result;
  }
}

}  // namespace pgncheck
