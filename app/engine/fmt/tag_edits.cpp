#include "app/engine/fmt/tag_edits.h"

#include "app/engine/fmt/messages.h"
#include "app/engine/fmt/openings.h"
#include "app/engine/fmt/renames.h"
#include "diagnostics/failure.h"
#include "lexer/tags/tag_lines.h"
#include "lexer/tags/tag_values.h"
#include "parser/batch.h"
#include "parser/chess/variant.h"

namespace pgncheck {
namespace {

bool is_any_name(std::string_view name, const auto& names) {
  return std::ranges::any_of(names, [&](std::string_view each) { return is_same_name(name, each); });
}

constexpr std::array<std::string_view, 2> start_tags = {"FEN", "SetUp"};

}  // namespace

chess::Variant variant_of(std::span<const Tag> tags) {
  const Tag* const tag = find_tag(tags, "Variant");
  return chess::variant_named(tag == nullptr ? "" : tag->value.text());
}

bool TagChanges::drops(std::string_view name) const {
  if (std::ranges::any_of(tags, [&](const NewTag& tag) { return is_same_name(tag.name, name); })) return true;
  return strips_others && !is_any_name(name, seven_tag_roster) && !is_any_name(name, start_tags) &&
         !(keeps_variant && is_same_name(name, "Variant"));
}

void TagChanges::set(std::string_view name, std::string_view value) {
  std::erase_if(tags, [&](const NewTag& tag) { return is_same_name(tag.name, name); });
  std::string& escaped = tags.emplace_back(NewTag{std::string(name)}).value;
  for (const char byte : value) escaped.append(byte == '"' || byte == '\\' ? "\\" : "") += is_blank(byte) ? ' ' : byte;
}

void TagEdits::set(std::string_view name_and_value) {
  const std::size_t sign = name_and_value.find('=');
  const std::string_view name = trimmed(name_and_value.substr(0, sign));
  const auto may_be_in_name = [](char byte) { return is_alphanumeric(byte) || byte == '_' || byte_at(&byte) >= 0x80; };
  if (sign == std::string_view::npos || name.empty() || !std::ranges::all_of(name, may_be_in_name))
    throw Refusal(msg::set_needs_name(excerpt(name_and_value)));
  if (is_any_name(name, start_tags) || is_same_name(name, "Result")) throw Refusal(msg::set_would_change_game(name));
  const std::string_view value = trimmed(name_and_value.substr(sign + 1));
  if (std::ranges::any_of(value, [](char byte) { return byte_at(&byte) < ' '; }))
    throw Refusal(msg::value_has_control());
  values_.emplace_back(known_tag_name(name).empty() ? name : known_tag_name(name), value);
}

void TagEdits::rename_players(const WholeFile& table) { renames_ = std::make_shared<Renames>(table); }

void TagEdits::add_openings(const WholeFile& book) {
  if (!openings_) openings_ = std::make_shared<OpeningBook>();
  openings_->add(book);
}

void TagEdits::add_openings_at(const std::string& path) {
  if (!openings_) openings_ = std::make_shared<OpeningBook>();
  openings_->add_path(path);
}

void TagEdits::add_changes(std::span<const Tag> tags, std::span<const PackedSpelling> main_line,
                           TagChanges& changes) const {
  if (openings_) name_opening(tags, main_line, changes);
  for (const std::string_view side : {"White", "Black"}) {
    const Tag* const tag = renames_ ? find_tag(tags, side) : nullptr;
    if (const std::string* const name = tag != nullptr ? renames_->new_name(unescaped(tag->value)) : nullptr)
      changes.set(side, *name);
  }
  for (const auto& [name, value] : values_) changes.set(name, value);
}

// The four tags make one name, so what is left of another name goes.
void TagEdits::name_opening(std::span<const Tag> tags, std::span<const PackedSpelling> main_line,
                            TagChanges& changes) const {
  const Opening* const opening = openings_->opening_of(tags, main_line);
  if (opening == nullptr) return;
  const std::pair<std::string_view, std::string_view> named[] = {{"ECO", opening->eco},
                                                                 {"Opening", opening->name},
                                                                 {"Variation", opening->variation},
                                                                 {"SubVariation", opening->subvariation}};
  bool replaces = false;
  for (const auto& [name, value] : named) {
    // A book that has only codes, or only names, leaves the other alone.
    if ((name == "ECO" ? opening->eco : opening->name).empty()) continue;
    changes.set(name, value);
    const Tag* const old = find_tag(tags, name);
    replaces |=
        old != nullptr && !is_unknown_value(old->value.text()) && old->value.text() != changes.tags.back().value;
  }
  if (replaces) ++renamed_openings_;
}

std::vector<Message> TagEdits::warnings() const {
  std::vector<Message> all = renames_ ? renames_->warnings() : std::vector<Message>();
  if (renamed_openings_ > 0) all.push_back(msg::openings_replaced(renamed_openings_.load()));
  return all;
}

}  // namespace pgncheck
