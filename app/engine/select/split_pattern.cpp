#include "app/engine/select/split_pattern.h"

#include <fmt/format.h>

#include "app/engine/files/file_list.h"
#include "app/engine/meaning/meaning.h"
#include "app/engine/select/messages.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

// No value holds it.
constexpr char value_end = '\n';

std::string_view first_characters(std::string_view text, std::size_t count, std::size_t most_bytes) {
  std::size_t size = 0;
  for (; count > 0 && size < text.size(); --count) {
    const std::size_t next = size + decode(text.data() + size, text.data() + text.size()).size;
    if (next > most_bytes) break;
    size = next;
  }
  return text.substr(0, size);
}

// Windows takes these for devices, whatever their ending.
bool is_device_name(std::string_view name) {
  const std::string stem = case_folded(name.substr(0, name.find('.')));
  const bool is_port =
      stem.size() == 4 && is_digit(stem.back()) && (stem.starts_with("com") || stem.starts_with("lpt"));
  return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

// So that "{Date:4}" is the year of "12.03.2022" too.
std::string with_year_first(std::string value) {
  const Date date = date_in(value);
  const auto part = [](int number) { return number == 0 ? "??" : fmt::format("{:02}", number); };
  if (date.year == 0 || read_date(value)) return value;
  return fmt::format("{}.{}.{}", date.year, part(date.month), part(date.day));
}

// As a part of a name on any system.
std::string safe_value(std::string_view value, std::size_t most_bytes) {
  if (value.empty()) return "unknown";
  std::string safe;
  for (value = first_characters(value, SIZE_MAX, most_bytes); !value.empty();) {
    const std::string_view character = first_characters(value, 1, SIZE_MAX);
    const bool is_special = character.find_first_of("/\\:*?\"<>|") == 0 || printable(character) != character;
    safe += is_special ? "_" : character;
    value.remove_prefix(character.size());
  }
  if (safe.find_first_of(".-~") == 0) safe.front() = '_';
  if (safe.ends_with('.') || safe.ends_with(' ')) safe.back() = '_';
  return is_device_name(safe) ? "_" + safe : safe;
}

}  // namespace

void SplitPattern::read(std::string_view pattern) {
  *this = {};
  folders_.emplace_back();
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const std::size_t close = pattern.find('}', at);
    if (pattern[at] == '/') {
      folders_.emplace_back();
    } else if (pattern[at] != '{' && pattern[at] != '}') {
      folders_.back().end += pattern[at];
    } else if (close == at || close == std::string_view::npos) {
      refuse_part(pattern, pattern.substr(at, 1), msg::split_needs_placeholder());
    } else {
      read_placeholder(pattern, pattern.substr(at + 1, close - at - 1));
      at = close;
    }
  }
  if (pattern.find('{') == std::string_view::npos || pattern.ends_with('/'))
    refuse_part(pattern, pattern, msg::split_needs_placeholder());
  require_plain_name(std::string(pattern));
}

void SplitPattern::read_placeholder(std::string_view pattern, std::string_view inside) {
  const std::string_view name = trimmed(inside.substr(0, inside.find(':')));
  const bool has_count = inside.find(':') != std::string_view::npos;
  const std::uint32_t count = has_count ? read_count(trimmed(inside.substr(inside.find(':') + 1))).value_or(0) : 0;
  const bool is_number = name == "part";
  if ((has_count || is_number) && count == 0) refuse_part(pattern, inside, msg::placeholder_needs_count());
  Name& last = folders_.back();
  last.pieces.push_back({std::exchange(last.end, {}), is_number});
  if (is_number) {
    games_per_file_ = count;
  } else {
    fields_.emplace_back(pattern, name);
    sizes_.push_back(has_count ? count : SIZE_MAX);
  }
}

std::string SplitPattern::values_of(std::span<const Tag> tags, const Game& game) const {
  std::string values;
  for (std::size_t at = 0; at < fields_.size(); ++at) {
    std::string value = with_single_spaces(fields_[at].value_in(tags, game));
    if (case_folded(fields_[at].name()).ends_with("date")) value = with_year_first(std::move(value));
    const std::string_view start = trimmed(first_characters(value, sizes_[at], SIZE_MAX));
    values.append(is_unknown_value(start) ? "" : start) += value_end;
  }
  return values;
}

void SplitPattern::add_warnings(std::vector<Message>& warnings) const {
  for (const GameField& field : fields_) field.add_warning(warnings);
}

std::string FileNamer::path_of(std::string_view values, std::string_view number) {
  constexpr std::size_t bytes_for_values = 120;  // of the 255 that a name may have, and the 260 of a path on Windows
  const std::vector<std::string_view> each = parts_of(values, value_end);
  auto next = each.begin();
  std::string path;
  for (const SplitPattern::Name& name : pattern_.folders_) {
    if (&name != pattern_.folders_.data()) path += '/';
    std::string identity = path;
    for (const SplitPattern::Piece& piece : name.pieces) {
      const std::string_view value = piece.is_number ? number : *next++;
      identity.append(value) += value_end;
      path += piece.text + safe_value(value, std::max<std::size_t>(bytes_for_values / name.pieces.size(), 4));
    }
    const auto [place, is_new] = paths_.try_emplace(identity);
    std::string& known = place->second;
    if (is_new) {
      known = path + name.end;
      for (unsigned& uses = uses_[case_folded(known)]; ++uses > 1;) {
        known = path + "~" + std::to_string(uses) + name.end;
        if (uses_.try_emplace(case_folded(known), 1).second) break;
      }
    }
    path = known;
  }
  return path;
}

}  // namespace pgncheck
