#include "parser/faults.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "diagnostics/catalogue.h"

namespace pgncheck {

// As long as its moves read like those of chess, a wrong number or spelling is a fault as in any game.
bool Faults::follows_from_other_rules(Code code) const {
  const Entry& about = entry(code);
  if (about.topic != "moves" && about.topic != "numbers") return code == Code::stray_punctuation;
  return other_rules_.is_met || (code != Code::move_number && about.nature != Nature::nonstandard);
}

void Faults::report(Diagnostic fault) {
  if (other_rules_.is_expected && follows_from_other_rules(fault.code)) {
    if (std::exchange(other_rules_.is_met, true) || other_rules_.words.empty()) return;
    fault = diagnose(Code::unsupported_variant, fault.span, other_rules_.words);
  }
  has_error_ |= entry(fault.code).nature == Nature::error;
  if (is_muted_ || known_.everything || !reporter_.report(std::move(fault))) return;
  if (observer_ != nullptr) observer_->diagnostic(reported_.back());
  // Recovery looks back at the latest few.
  constexpr std::size_t flood_size = 1000;
  constexpr std::size_t latest = 8;
  if (packs_flood_ && reported_.size() > flood_size) pack(reported_.end() - latest);
}

void Faults::pack(std::vector<Diagnostic>::iterator fault) {
  if (!flood_) {
    flood_.emplace();
    has_sample_.reset();
  }
  const std::size_t kind = 2 * static_cast<std::size_t>(fault->code) + (fault->outside_game ? 1 : 0);
  if (has_sample_[kind] && fault->repairs.empty()) {
    flood_->add(*fault);
    reported_.erase(fault);
  }
  has_sample_.set(kind);
}

void Faults::unpack_flood() {
  packs_flood_ = false;
  if (flood_) flood_->merge({}, [&](const Diagnostic& fault) { reported_.push_back(fault); });
  flood_.reset();
}

void Faults::expect(const Consequences& consequences) {
  known_ = {.numbers_until = std::max(known_.numbers_until, consequences.numbers_until),
            .game_end = std::max(known_.game_end, consequences.game_end),
            .comment_until = std::max(known_.comment_until, consequences.comment_until),
            .stray_paren = std::max(known_.stray_paren, consequences.stray_paren),
            .mistyped = consequences.mistyped ? consequences.mistyped : known_.mistyped,
            .outcome_in_words = std::max(known_.outcome_in_words, consequences.outcome_in_words),
            .everything = known_.everything || consequences.everything};
  habits_ |= 1U << static_cast<int>(consequences.habit);
}

bool Faults::has_error_from(const char* at) const {
  return !reported_.empty() && reported_.back().severity == Severity::error && reported_.back().span.begin >= at;
}

bool Faults::respells(const char* at) const {
  for (auto fault = reported_.rbegin(); fault != reported_.rend() && fault->span.begin >= at; ++fault) {
    if (fault->span.begin == at && !fault->fixes.empty() && !fault->fixes.front().span.empty()) return true;
  }
  return false;
}

void Faults::withhold(std::span<const std::size_t> accepted) {
  std::vector<Diagnostic> others;
  for (std::size_t index = 0; index < reported_.size(); ++index) {
    if (!std::ranges::binary_search(accepted, index)) others.push_back(std::move(reported_[index]));
  }
  reported_ = std::move(others);
}

void Faults::hand_over(std::vector<Diagnostic>& list) {
  const auto is_earlier = [](const Diagnostic& one, const Diagnostic& other) {
    return one.span.begin < other.span.begin;
  };
  if (!std::is_sorted(reported_.begin(), reported_.end(), is_earlier))
    std::stable_sort(reported_.begin(), reported_.end(), is_earlier);
  if (flood_) flood_->sort();
  if (list.empty()) return list.swap(reported_);  // a flood is not held twice
  std::move(reported_.begin(), reported_.end(), std::back_inserter(list));
}

}  // namespace pgncheck
