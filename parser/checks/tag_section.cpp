#include "parser/checks/tag_section.h"

#include <unordered_map>
#include <utility>

#include "diagnostics/messages.h"
#include "parser/lookahead/game_language.h"

namespace pgncheck {
namespace {

std::string in_small_letters(std::string_view name) {
  std::string small;
  for (const char byte : name) small += is_upper(byte) ? static_cast<char>(byte | 0x20) : byte;
  return small;
}

}  // namespace

[[gnu::always_inline]] inline const Tag* TagSection::find(std::string_view name) const {
  std::uint64_t bytes = 0;
  for (std::size_t at = 0; at < name.size(); ++at) bytes |= std::uint64_t{byte_at(&name[at])} << 8 * at;
  const std::uint32_t serial = last_serial_[name_slot(bytes, name.size())];
  if (serial < first_serial_) return nullptr;
  const std::size_t first = context_.header.first_tag;
  for (std::size_t index = first + (serial - first_serial_) + 1; index-- > first;) {
    if (is_same_name(name, tags_[index].name.text())) return &tags_[index];
  }
  return nullptr;
}

void TagSection::check_repeats() {
  const std::span<const Tag> tags = context_.tags();
  std::unordered_map<std::string, const Tag*> last_of_many;
  for (std::size_t index = 0; index < tags.size(); ++index) {
    const Tag& tag = tags[index];
    const Tag* const earlier = tags.size() <= 32 ? find_tag(tags.first(index), tag.name.text())
                                                 : std::exchange(last_of_many[in_small_letters(tag.name.text())], &tag);
    context_.header.repeats_tags |= earlier != nullptr;
    if (earlier == nullptr || tag.name.empty()) continue;
    Diagnostic made = diagnose(Code::duplicate_tag, tag.name, msg::duplicate_tag(tag.name));
    made.note(earlier->name, msg::earlier_tag_is_here());
    const char* const previous_end = tags[index - 1].whole.end;
    const bool is_certain = context_.text.skip_blanks(previous_end) == tag.whole.begin &&
                            starts_whole_tag(context_.text, tag.whole.begin) &&
                            starts_whole_tag(context_.text, earlier->whole.begin);
    if (earlier->value.text() == tag.value.text()) made.fix({previous_end, tag.whole.end}, "", certain_if(is_certain));
    context_.faults.report(std::move(made));
  }
}

void TagSection::choose_reading() {
  Reading reading = context_.scanner.reading();
  reading.drops = rules_.has_drops;
  reading.king_promotion = rules_.promotes_to_king;
  const Tag* const result = context_.header.result;
  reading.double_forfeit = context_.token().text() == "0-0" || (result != nullptr && result->value.text() == "0-0");
  if (reading.finds_language) reading.language = &language_of_game(context_, fen_.position(rules_.variant));
  context_.header.language = reading.language;
  if (reading == context_.scanner.reading()) return;
  context_.scanner.set_reading(reading);
  context_.brackets.look_from(context_.header.movetext);
  if (!context_.breaks_off()) context_.scanner.next_from(context_.token().span.begin);
}

Ply TagSection::close() {
  context_.header.movetext = context_.token().span.begin;
  context_.brackets.look_from(context_.header.movetext);
  context_.header.result = find("Result");
  variant_ = find("Variant");
  rules_ = variant_ == nullptr ? chess::VariantRules{chess::Variant::standard}
                               : chess::rules_of_variant(variant_->value.text());
  const Tag* const fen = find("FEN");
  fen_ = fen == nullptr ? FenTag() : FenTag(context_, fen->value);
  if (may_repeat_) check_repeats();
  context_.header.language = context_.scanner.reading().language;
  if (context_.is_simple) return {};
  choose_reading();
  return fen_.is_empty() ? Ply{} : fen_.first_move(context_);
}

Board* TagSection::set_up_board() {
  const ParseOptions& options = context_.options;
  if (!options.legal || (options.is_worth_replaying && !options.is_worth_replaying(context_.tags()))) return nullptr;
  if (rules_.variant == chess::Variant::unsupported) {
    context_.faults.report(Code::unsupported_variant, variant_->value, msg::unsupported_variant(variant_->value));
    return nullptr;
  }
  const bool is_named = variant_ != nullptr && !variant_->value.empty();
  board_ = Board();
  if (!fen_.is_empty() && !fen_.set_up(context_, is_named ? std::optional(rules_.variant) : std::nullopt, board_))
    return nullptr;
  context_.header.is_replayed = true;
  return &board_;
}

}  // namespace pgncheck
