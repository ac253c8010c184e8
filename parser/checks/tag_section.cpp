#include "parser/checks/tag_section.h"

#include <unordered_map>
#include <utility>

#include "diagnostics/messages.h"
#include "lexer/spelling/spellings.h"
#include "parser/chess/fen.h"
#include "parser/chess/rules.h"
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

void TagSection::find_variant() {
  variant_tag_ = find("Variant");
  variant_ = variant_tag_ == nullptr ? chess::Variant::standard : chess::variant_named(variant_tag_->value.text());
  if (context_.is_simple) return;
  const char* const first = context_.token().span.begin;
  if (variant_ == chess::Variant::unsupported) {
    context_.faults.expect_other_rules(msg::moves_of_other_rules(variant_tag_->value));
  } else if (starts_bughouse(context_.text, *first == '{' ? skip_plain_comments(context_.text, first) : first)) {
    variant_tag_ = nullptr;
    variant_ = chess::Variant::unsupported;
    context_.faults.expect_other_rules(msg::bughouse_numbers());
  }
}

void TagSection::choose_reading() {
  Reading reading = context_.scanner.reading();
  reading.other_rules = variant_ == chess::Variant::unsupported;
  reading.drops = reading.other_rules || chess::rules_of(variant_).traits.has_drops;
  reading.king_promotion = reading.other_rules || chess::rules_of(variant_).traits.king_is_ordinary;
  const Tag* const result = context_.header.result;
  reading.double_forfeit = context_.token().text() == "0-0" || (result != nullptr && result->value.text() == "0-0");
  if (reading.finds_language && !reading.other_rules)
    reading.language = &language_of_game(context_, fen_.position(variant_));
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
  find_variant();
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
  const bool needs_board = options.legal || options.reading.descriptive;
  if (!needs_board || (options.is_worth_replaying && !options.is_worth_replaying(context_.tags()))) return nullptr;
  if (variant_ == chess::Variant::unsupported) {
    if (variant_tag_ == nullptr) return nullptr;
    context_.faults.report(Code::unsupported_variant, variant_tag_->value,
                           msg::unsupported_variant(variant_tag_->value));
    if (!context_.is_simple) context_.faults.expect_other_rules({});
    return nullptr;
  }
  const bool is_named = variant_tag_ != nullptr && !variant_tag_->value.empty();
  const std::optional<chess::Position> start =
      fen_.is_empty() ? chess::start_of(variant_)
                      : fen_.set_up(context_, is_named ? std::optional(variant_) : std::nullopt);
  if (!start) return nullptr;
  if (!board_) board_.emplace(*start, Board::Memory::long_line);
  board_->restart(*start);
  context_.header.is_replayed = true;
  return &*board_;
}

}  // namespace pgncheck
