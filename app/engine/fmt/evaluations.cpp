#include "app/engine/fmt/evaluations.h"

#include "app/engine/meaning/meaning.h"
#include "app/engine/rewrite/edits.h"
#include "lexer/spelling/spellings.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

// An evaluation at the start of a text, as "+0.25/18 3.2s" or "-M5".
class PlainEvaluation {
 public:
  explicit PlainEvaluation(std::string_view text) : rest_(text) {
    const bool has_sign = take_any("+-") || take("−");
    const bool is_mate = take_any("#M");
    is_signed_ = has_sign || (is_mate && take_any("+-"));
    const bool has_figure = take_digits() > 0;
    const std::size_t decimals = !is_mate && take_any(".,") ? take_digits() : 0;
    has_score_ = has_figure && (is_mate || decimals == 1 || decimals == 2);
    is_level_ = text.starts_with("0.00");
    while (rest_.size() > 1 && is_digit(rest_[1]) && take("/")) has_depth_ = take_digits() > 0;
    // "6.5/9" is a player's score.
    has_depth_ = has_depth_ && (is_signed_ || is_mate || decimals == 2);
    if (has_depth_) take_time();
    if (has_depth_) take(",");
    has_score_ &= rest_.empty() || is_blank(rest_.front());
  }

  bool has_score() const { return has_score_; }
  bool has_depth() const { return has_score_ && has_depth_; }
  // Without a sign "1.45" may be a time, and "#3" a problem's task. A sentence may start with a figure, too.
  bool is_engines() const {
    const std::string_view after = trimmed(rest_);
    return has_depth() || (has_score_ && (is_signed_ || is_level_) && (after.empty() || is_upper(after.front())));
  }
  std::string_view rest() const { return trimmed(rest_); }

 private:
  bool take(std::string_view text) {
    const bool is_there = rest_.starts_with(text);
    if (is_there) rest_.remove_prefix(text.size());
    return is_there;
  }

  bool take_any(std::string_view bytes) { return rest_.find_first_of(bytes) == 0 && take(rest_.substr(0, 1)); }

  std::size_t take_digits() {
    const std::size_t count = std::min(rest_.find_first_not_of("0123456789"), rest_.size());
    rest_.remove_prefix(count);
    return count;
  }

  void take_time() {
    const std::string_view before = std::exchange(rest_, trimmed(rest_));
    const bool has_figure = take_digits() > 0 && (!take(".") || take_digits() > 0);
    const bool has_unit = take("s") || take("ms");
    if (!has_figure || !(rest_.empty() || (has_unit && !is_alphanumeric(rest_.front())))) rest_ = before;
  }

  std::string_view rest_;
  bool has_score_ = false;
  bool is_signed_ = false;
  bool is_level_ = false;
  bool has_depth_ = false;
};

// What is left of some prose without the evaluation that it starts with.
std::string_view past_evaluation(std::string_view prose) {
  if (const PlainEvaluation plain(prose); plain.is_engines()) return plain.rest();
  if (const std::size_t close = prose.find(')'); prose.starts_with('(') && close != std::string_view::npos) {
    const std::string_view inside = prose.substr(1, close - 1);
    const std::string_view after = trimmed(prose.substr(close + 1));
    // Lichess writes "(0.32 → 1.20)", and Arena the expected moves before the score.
    if (inside.find("→") != std::string_view::npos &&
        (PlainEvaluation(inside).has_score() || inside.starts_with("Mate")))
      return after;
    if (const PlainEvaluation plain(after); plain.has_depth() && plain.rest().empty()) return plain.rest();
  }
  // "Stockfish 16: +0.35", and Scid's "Stockfish 16: 25:+0.35"
  const std::size_t colon = prose.rfind(':');
  if (colon == std::string_view::npos || std::ranges::count_if(prose.substr(0, colon), is_blank) > 3) return prose;
  const std::string_view name = prose.substr(0, colon);
  const PlainEvaluation plain(trimmed(prose.substr(colon + 1)));
  const bool may_be_engine = std::ranges::any_of(name, is_digit) || name.starts_with("Stockfish");
  return may_be_engine && plain.is_engines() && plain.rest().empty() ? plain.rest() : prose;
}

// TCEC writes "d=33, mt=107710, pv=e4 c5, wv=0.70,". Its mt and tl are clocks.
bool cut_engine_fields(std::string_view prose, std::vector<Fix>& cuts) {
  constexpr std::string_view keys[] = {"d",  "sd", "pd", "s",   "n",  "pv", "tb", "h",
                                       "ph", "wv", "ev", "R50", "Rd", "Rr", "mb"};
  if (prose.find("wv=") == std::string_view::npos && prose.find("mb=") == std::string_view::npos) return false;
  for (const std::string_view field : parts_of(prose, ',')) {
    const std::size_t sign = field.find('=');
    if (sign == std::string_view::npos || std::ranges::count(keys, trimmed(field.substr(0, sign))) == 0) continue;
    cuts.push_back({{field.data(), std::min(Span::of(field).end + 1, Span::of(prose).end)}, " ", true});
  }
  return true;
}

void cut_from_prose(Span stretch, std::vector<Fix>& cuts) {
  const std::string_view whole = trimmed(stretch.text());
  if (std::ranges::none_of(whole, is_digit) || cut_engine_fields(whole, cuts)) return;
  std::string_view prose = whole;
  for (std::string_view rest; (rest = past_evaluation(prose)).size() < prose.size();) prose = rest;
  const std::size_t start = whole.size() - prose.size();
  if (start > 0) cuts.push_back({Span::of(whole.substr(0, start)), " ", true});
  // At the end of a sentence, only its depth shows that a figure is not part of it.
  std::size_t end = prose.size();
  for (std::size_t at = end; at-- > 1;) {
    if (!is_blank(prose[at - 1]) || is_blank(prose[at])) continue;
    if (const PlainEvaluation plain(trimmed(prose.substr(at, end - at))); plain.has_depth() && plain.rest().empty())
      end = at;
  }
  if (end < prose.size()) cuts.push_back({Span::of(prose.substr(end)), " ", true});
}

bool is_evaluation(std::string_view command) {
  const std::string_view name = name_of_command(command);
  return name == "eval" || name == "evp" || name == "wdl";
}

}  // namespace

std::vector<Fix> cuts_of_evaluations(const Text& text, const Tree& tree) {
  std::vector<Fix> all;
  for (const TreeNode* node = &tree.root(); node != tree.root().next_sibling();
       node = node->is(NodeKind::comment) ? node->next_sibling() : node + 1) {
    if (node->is(NodeKind::command) && is_evaluation(node->text())) all.push_back({node->span, " ", true});
    if (!node->is(NodeKind::comment)) continue;
    std::vector<Fix> cuts;
    for_each_stretch(
        text, node->inside(), [&](Span prose) { cut_from_prose(prose, cuts); },
        [&](Span command) {
          if (is_evaluation(command.text())) cuts.push_back({command, " ", true});
        });
    if (!cuts.empty() && trimmed(edited(node->inside(), cuts)).empty()) cuts = {{node->span, " ", true}};
    all.insert(all.end(), cuts.begin(), cuts.end());
  }
  return all;
}

}  // namespace pgncheck
