#include <algorithm>
#include <utility>

#include "app/engine/edit/edit.h"
#include "app/engine/edit/messages.h"
#include "app/engine/edit/revision.h"
#include "app/engine/fmt/messages.h"
#include "diagnostics/failure.h"
#include "lexer/bytes.h"

namespace pgncheck::edit {
namespace {

bool decides_board(std::string_view name) { return is_same_name(name, "FEN") || is_same_name(name, "Variant"); }

void change_result(Revision& revision, std::string_view result) {
  using enum Outcome;
  constexpr Outcome outcomes[] = {white_wins, black_wins, draw, unfinished, double_forfeit};
  const Outcome* const outcome = std::ranges::find(outcomes, result, outcome_text);
  if (outcome == std::end(outcomes)) throw Refusal(msg::edit_has_bad_result(excerpt(result)));
  if (std::exchange(revision.outline().result, *outcome) == *outcome) return;
  const TreeNode* const old = revision.result();
  revision.patch().replace(old != nullptr ? old->span : Span::at(revision.end_of(revision.tree().root())),
                           {std::string(result)});
}

}  // namespace

std::string set_tag(const Subject& game, std::string_view name, std::string_view value) {
  const auto may_be_in_name = [](char byte) { return is_alphanumeric(byte) || byte == '_' || byte_at(&byte) >= 0x80; };
  if (std::ranges::any_of(value, [](char byte) { return byte_at(&byte) < ' '; }))
    throw Refusal(msg::value_has_control());
  Revision revision(game, decides_board(name));
  const std::span<const Tag> tags = revision.tree().tags;
  // A name that is in the file already may be odder.
  if (name.empty() || (!std::ranges::all_of(name, may_be_in_name) && find_tag(tags, name) == nullptr))
    throw Refusal(msg::edit_has_bad_name(excerpt(name)));
  revision.set_tag(to_utf8(name), to_utf8(value));
  if (is_same_name(name, "Result")) change_result(revision, value);
  const std::string text = revision.finish();
  const bool needs_set_up = is_same_name(name, "FEN") && !value.empty();
  return needs_set_up ? set_tag({text, game.reading, game.is_replayed}, "SetUp", "1") : text;
}

std::string remove_tag(const Subject& game, std::string_view name) {
  Revision revision(game, decides_board(name));
  for (const Tag& tag : revision.tree().tags) {
    if (is_same_name(to_utf8(tag.name.text()), name)) revision.patch().remove(tag.whole);
  }
  std::erase_if(revision.outline().tags, [&](const auto& tag) { return is_same_name(tag.first, name); });
  return revision.finish();
}

std::string set_result(const Subject& game, std::string_view result) {
  Revision revision(game, false);
  if (const Tag* const tag = find_tag(revision.tree().tags, "Result"))
    revision.set_tag(tag->name.text(), std::string(result));
  change_result(revision, result);
  return revision.finish();
}

}  // namespace pgncheck::edit
