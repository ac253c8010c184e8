#include <fmt/format.h>

#include <chrono>

#include "diagnostics/messages.h"
#include "lexer/tags/tag_lines.h"
#include "lexer/tags/tag_values.h"
#include "parser/checks/export_format.h"
#include "parser/checks/fen_tag.h"

namespace pgncheck {
namespace {

bool is_export_date(std::string_view date) {
  if (date.size() != 10) return false;
  for (std::size_t at = 0; at < date.size(); ++at) {
    if (at == 4 || at == 7 ? date[at] != '.' : !is_digit(date[at]) && date[at] != '?') return false;
  }
  // What is unknown is taken to be what allows most: a leap year, a long month, its first day.
  const unsigned month = read_count(date.substr(5, 2)).value_or(1);
  const unsigned day = read_count(date.substr(8, 2)).value_or(1);
  const std::chrono::year year(static_cast<int>(read_count(date.substr(0, 4)).value_or(2000)));
  return (year / std::chrono::month(month) / std::chrono::day(day)).ok();
}

// A date that starts with its year has one reading, whatever joins its parts.
std::string repaired_date(std::string_view date) {
  std::string repaired;
  for (const std::size_t width : {4, 2, 2}) {
    const std::string_view part = date.substr(0, date.find_first_of("-/."));
    date.remove_prefix(std::min(part.size() + 1, date.size()));
    const bool is_unknown = part.find_first_not_of('?') == std::string_view::npos;
    repaired += is_unknown ? std::string(width, '?') : fmt::format("{:0>{}}", part, width == 2 ? width : 1);
    repaired += '.';
  }
  repaired.pop_back();
  return date.empty() ? repaired : "";
}

// "2003/04"
bool may_be_season(std::string_view date) {
  return date.size() == 7 && read_count(date.substr(5)) == (read_count(date.substr(0, 4)).value_or(0) + 1) % 100;
}

bool is_too_long(Span value) {
  constexpr std::ptrdiff_t longest = 255;
  const std::string text = value.size() > longest ? unescaped(value) : "";
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; }) > longest;
}

bool is_export_round(std::string_view round) {
  if (round == "?" || round == "-") return true;
  const bool has_digits_and_dots = round.find_first_not_of("0123456789.") == std::string_view::npos;
  return has_digits_and_dots && !round.empty() && round.front() != '.' && round.back() != '.' &&
         round.find("..") == std::string_view::npos;
}

bool is_export_name(std::string_view name) {
  return is_upper(name[0]) &&
         std::all_of(name.begin(), name.end(), [](char byte) { return is_alphanumeric(byte) || byte == '_'; });
}

void check_export_tag(Faults& faults, const Tag& tag, const Game& game) {
  const std::string_view name = tag.name.text();
  const std::string_view value = tag.value.text();
  if (!name.empty() && !is_export_name(name)) {
    faults.report(Code::tag_name, tag.name, msg::tag_name(tag.name));
  } else if ((name == "Date" || name == "EventDate" || name == "UTCDate") && !is_export_date(value)) {
    Diagnostic made = diagnose(Code::date_format, tag.value, msg::date_format(tag.value));
    if (const std::string date = repaired_date(value); is_export_date(date))
      made.fix(tag.value, date, certain_if(!may_be_season(value)));
    faults.report(std::move(made));
  } else if (is_too_long(tag.value)) {
    faults.report(Code::long_value, tag.value, msg::long_value());
  } else if (name == "FEN" && fen_fields(value).size() < 6) {
    faults.report(Code::short_fen, tag.value, msg::short_fen(fen_fields(value).size()));
  } else if (name == "Round" && !is_export_round(value)) {
    faults.report(Code::round_format, tag.value, msg::round_format(tag.value));
  } else if (name == "PlyCount" && read_count(value) != game.plies) {
    faults.report(diagnose(Code::ply_count, tag.value, msg::ply_count(tag.value, game.plies))
                      .fix(tag.value, std::to_string(game.plies), Certainty::likely));
  } else if (name == "Result" && to_utf8(value) == "½-½") {
    faults.report(
        diagnose(Code::export_spelling, tag.value, msg::export_draw()).fix(tag.value, "1/2-1/2", Certainty::certain));
  }
}

void check_roster(Context& context, std::span<const Tag> tags, const Game& game) {
  std::vector<std::string_view> missing;
  for (const std::string_view name : seven_tag_roster) {
    if (find_tag(tags, name) == nullptr) missing.push_back(name);
  }
  if (!missing.empty()) {
    context.faults.report(Code::tag_roster, Span::at(game.start),
                          msg::missing_tags(missing.size(), joined(msg::listed, missing)));
  }
  const auto misplaced = std::is_sorted_until(tags.begin(), tags.end(), [](const Tag& one, const Tag& other) {
    return export_order(one.name.text()) < export_order(other.name.text());
  });
  if (misplaced != tags.end()) {
    context.faults.report(Code::tag_order, misplaced->name, msg::tag_order(misplaced->name, (misplaced - 1)->name));
  }
  const Tag* const fen = find_tag(tags, "FEN");
  const Tag* const set_up = find_tag(tags, "SetUp");
  const bool is_set_up = set_up != nullptr && set_up->value.text() == "1";
  if (fen != nullptr && !is_set_up) context.faults.report(Code::setup_tag, fen->name, msg::fen_without_setup());
  if (fen == nullptr && is_set_up) context.faults.report(Code::setup_tag, set_up->name, msg::setup_without_fen());
}

}  // namespace

void check_export_tags(Context& context, const Game& game, const Tree& tree) {
  for (const Tag& tag : tree.tags) check_export_tag(context.faults, tag, game);
  check_roster(context, tree.tags, game);
}

}  // namespace pgncheck
