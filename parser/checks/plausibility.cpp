#include "parser/checks/plausibility.h"

#include <unordered_map>

#include "diagnostics/messages.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

// "9" stands for a digit.
bool has_shape(std::string_view text, std::string_view shape) {
  return std::ranges::equal(text, shape,
                            [](char is, char wanted) { return wanted == '9' ? is_digit(is) : is == wanted; });
}

bool is_elo(std::string_view value) { return value == "-" || read_count(value).value_or(5000) < 5000; }

bool is_eco(std::string_view value) {
  return value[0] >= 'A' && value[0] <= 'E' &&
         (has_shape(value.substr(1), "99") || has_shape(value.substr(1), "99/99"));
}

bool is_time_of_day(std::string_view value) {
  std::string time(value);
  std::ranges::replace(time, '?', '0');
  return has_shape(time, "99:99:99") && time < "24" && time[3] < '6' && time[6] < '6';
}

bool is_period(std::string_view period) {
  if (period.starts_with('*')) return read_count(period.substr(1)).has_value();
  const std::size_t sign = period.find_first_of("/+");
  return read_count(period.substr(0, sign)) && (sign == std::string_view::npos || read_count(period.substr(sign + 1)));
}

bool is_time_control(std::string_view value) {
  return value == "-" || std::ranges::all_of(parts_of(value, ':'), is_period);
}

struct ValueRule {
  std::string_view name;
  bool (*holds)(std::string_view value);
  Code code;
  const TemplateOf<1>& message;
};

constexpr ValueRule value_rules[] = {
    {"WhiteElo", is_elo, Code::elo_value, msg::elo_value},
    {"BlackElo", is_elo, Code::elo_value, msg::elo_value},
    {"ECO", is_eco, Code::eco_value, msg::eco_value},
    {"Time", is_time_of_day, Code::time_value, msg::time_value},
    {"UTCTime", is_time_of_day, Code::time_value, msg::time_value},
    {"TimeControl", is_time_control, Code::time_control_value, msg::time_control_value},
};

void check_tag_values(Faults& faults, std::span<const Tag> tags) {
  for (const ValueRule& rule : value_rules) {
    const Tag* const tag = find_tag(tags, rule.name);
    if (tag != nullptr && !is_unknown_value(tag->value.text()) && !rule.holds(tag->value.text()))
      faults.report(rule.code, tag->value, rule.message(tag->value));
  }
  const Tag* const white = find_tag(tags, "White");
  const Tag* const black = find_tag(tags, "Black");
  if (white != nullptr && black != nullptr && !is_unknown_player(white->value.text()) &&
      case_folded(white->value.text()) == case_folded(black->value.text())) {
    faults.report(diagnose(Code::same_player, black->value, msg::same_player(black->value))
                      .note(white->value, msg::tag_is_here()));
  }
}

std::string moves_of(const TreeNode& variation) {
  std::string moves;
  for (const TreeNode& node : Children(variation)) {
    if (node.is_move()) moves += (node.is(NodeKind::move) ? spell(node.move) : std::string(node.text())) + ' ';
  }
  return moves;
}

void check_variations_in(Faults& faults, const TreeNode& line) {
  std::unordered_map<std::string, const TreeNode*> of_this_move;
  for (const TreeNode& node : Children(line)) {
    if (node.is_move() && !of_this_move.empty()) of_this_move = {};
    const std::string moves = node.is(NodeKind::variation) ? moves_of(node) : "";
    if (moves.empty()) continue;
    const auto [earlier, is_new] = of_this_move.emplace(moves, &node);
    if (is_new) continue;
    faults.report(diagnose(Code::repeated_variation, node.span, msg::repeated_variation())
                      .note(earlier->second->span, msg::earlier_variation_is_here()));
  }
}

}  // namespace

void check_plausibility(Context& context, const Tree& tree) {
  check_tag_values(context.faults, tree.tags);
  // After an error the tokens are not what they seem.
  if (context.faults.has_error()) return;
  for (const TreeNode& node : tree.nodes) {
    if (node.is(NodeKind::game) || node.is(NodeKind::variation)) check_variations_in(context.faults, node);
  }
}

}  // namespace pgncheck
