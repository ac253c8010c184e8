#include "app/engine/select/sort_order.h"

#include <bit>

#include "app/engine/select/messages.h"
#include "lexer/tags/tag_lines.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

// Writes one value of a key. Its kind comes first, and orders in the same way in both directions.
class KeyWriter {
 public:
  KeyWriter(std::string& key, bool descends) : key_(key), flip_(descends ? 0xFF : 0) {}

  void write(std::string_view name, const std::string& value) {
    const std::string small_name = case_folded(name);
    if (value.empty()) return put_kind(Kind::unknown);
    if (small_name.ends_with("date") && (date_in(value).year != 0 || read_date(value))) return put_date(date_in(value));
    const auto number = small_name == "round" ? std::nullopt : range_on(GameCondition::Scale::number, name, value);
    put_kind(number ? Kind::number : Kind::text);
    if (number) put_number(std::bit_cast<std::uint64_t>(number->low + 0.0));
    // "2150?" is 2150, but "12:30" is not 12.
    if (!number || !small_name.ends_with("elo")) put_text(number && read_decimal(value) ? "" : without_accents(value));
  }

 private:
  enum class Kind : char { number, text, unknown };

  void put_kind(Kind kind) { key_ += static_cast<char>(kind); }
  void put(std::uint64_t byte) { key_ += static_cast<char>((byte ^ flip_) & 0xFF); }

  void put_date(Date date) {
    put_kind(date.year != 0 ? Kind::number : Kind::unknown);
    put(date.year >> 8);
    put(date.year);
    for (const std::uint8_t part : {date.month, date.day}) {
      put_kind(part != 0 ? Kind::number : Kind::unknown);
      put(part);
    }
  }

  void put_number(std::uint64_t bits) {
    constexpr std::uint64_t sign = std::uint64_t{1} << 63;
    bits = (bits & sign) != 0 ? ~bits : bits | sign;
    for (int shift = 56; shift >= 0; shift -= 8) put(bits >> shift);
  }

  // Digits count as a number, so that round 3.10 follows 3.9.
  void put_text(std::string_view text) {
    while (!text.empty()) {
      std::string_view digits = text.substr(0, std::min<std::size_t>(text.find_first_not_of("0123456789"), UINT8_MAX));
      put(digits.empty() ? std::max<unsigned char>(byte_at(text.data()), 1) : '0');
      text.remove_prefix(std::max<std::size_t>(digits.size(), 1));
      if (digits.empty()) continue;
      while (digits.starts_with('0')) digits.remove_prefix(1);
      put(digits.size());
      for (const char digit : digits) put(digit);
    }
    put(0);
  }

  std::string& key_;
  unsigned flip_;
};

}  // namespace

GameField::GameField(std::string_view whole, std::string_view name) : name_(name), field_(field_named(name)) {
  using Field = GameCondition::Field;
  const bool is_one_value = field_ == Field::tag || (field_ >= Field::plies && field_ <= Field::valid);
  if (name.empty() || name.find_first_of(" \t\"'[]{}=;") != std::string_view::npos || !is_one_value)
    refuse_part(whole, name, msg::expected_field());
}

std::string GameField::value_in(std::span<const Tag> tags, const Game& game) const {
  switch (field_) {
    case GameCondition::Field::plies: return std::to_string(game.plies);
    case GameCondition::Field::captures: return std::to_string(game.captures.count);
    case GameCondition::Field::winner: return std::string(winner_name(winner_of(game.outcome)));
    case GameCondition::Field::valid: return game.valid ? "true" : "false";
    default: break;
  }
  const Tag* const tag = find_tag(tags, name_);
  if (std::atomic<bool>& flag = has_met_[tag != nullptr ? 1 : 0]; !flag.load(std::memory_order_relaxed)) flag = true;
  const std::string_view value = tag != nullptr ? trimmed(tag->value.text()) : "";
  return is_unknown_value(value) || value == "-" ? "" : unescaped(Span::of(value));
}

void GameField::add_warning(std::vector<Message>& warnings) const {
  if (has_met_[0] && !has_met_[1]) warnings.push_back(absent_tag_message(name_));
}

void SortOrder::add(std::string_view list) {
  for (const std::string_view part : parts_of(list, ',')) {
    const std::string_view name = trimmed(part);
    fields_.emplace_back(list, name.substr(name.find_first_of("+-") == 0 ? 1 : 0));
    descends_.push_back(name.starts_with('-'));
  }
}

std::string SortOrder::key_of(std::span<const Tag> tags, const Game& game) const {
  std::string key;
  for (std::size_t at = 0; at < fields_.size(); ++at)
    KeyWriter(key, descends_[at]).write(fields_[at].name(), fields_[at].value_in(tags, game));
  return key;
}

void SortOrder::add_warnings(std::vector<Message>& warnings) const {
  for (const GameField& field : fields_) field.add_warning(warnings);
}

}  // namespace pgncheck
