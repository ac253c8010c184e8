#include "app/engine/choose/query.h"

namespace pgncheck {

Query::Query(GameCondition condition) : asked_(std::make_unique<Asked>()), need_(condition.need()) {
  asked_->condition = std::move(condition);
}

void Query::add(Query part) {
  if (part.parts_.size() == 1) {
    part.parts_.front().is_negated_ ^= part.is_negated_;
    return add(std::move(part.parts_.front()));
  }
  need_ = std::max(need_, part.need_);
  const auto place = std::ranges::upper_bound(parts_, part.need_, {}, &Query::need_);
  parts_.insert(place, std::move(part));
}

bool Query::needs_main_line() const {
  return need_ == GameCondition::Need::main_line || std::ranges::any_of(parts_, &Query::needs_main_line);
}

bool Query::may_take(std::span<const Tag> tags) const {
  const Judgement judgement = judge({.tags = tags}, GameCondition::Need::tags, nullptr);
  return judgement.holds || !judgement.is_sure;
}

bool Query::takes(const AskedGame& asked) const {
  if (need_ > GameCondition::Need::counts) {
    if (const Judgement quick = judge(asked, GameCondition::Need::counts, nullptr); quick.is_sure) return quick.holds;
  }
  std::vector<Asked*> doubts;
  const Judgement judgement = judge(asked, need_, &doubts);
  for (Asked* const each : doubts) ++each->unjudged;
  return judgement.holds;
}

Judgement Query::judge(const AskedGame& asked, GameCondition::Need most, std::vector<Asked*>* doubts) const {
  const std::size_t earlier_doubts = doubts != nullptr ? doubts->size() : 0;
  // One part that gives this answer gives it to the whole.
  const bool deciding = joint_ == Joint::any;
  Judgement whole{!deciding, true};
  if (asked_) {
    whole = need_ <= most ? asked_->judge(asked) : Judgement();
    if (!whole.is_sure && doubts != nullptr) doubts->push_back(asked_.get());
  }
  bool is_decided = false;
  for (const Query& part : parts_) {
    // The quick ones are always asked, so that a tag which no game has is noticed.
    const Judgement one = part.judge(asked, is_decided ? std::min(most, GameCondition::Need::counts) : most, doubts);
    is_decided |= one.holds == deciding && one.is_sure;
    whole = {one.holds == deciding ? deciding : whole.holds, is_decided || (whole.is_sure && one.is_sure)};
  }
  if (whole.is_sure && doubts != nullptr) doubts->resize(earlier_doubts);
  return {whole.holds != is_negated_, whole.is_sure};
}

Judgement Query::Asked::judge(const AskedGame& asked) {
  const GameCondition::Answer answer = condition.test(asked);
  // Threads that only read a flag share its cache line.
  std::atomic<bool>& flag = has_found[static_cast<std::size_t>(answer.found)];
  if (!flag.load(std::memory_order_relaxed)) flag = true;
  if (!has_found.back().load(std::memory_order_relaxed) && !has_nearly_fit.load(std::memory_order_relaxed) &&
      condition.nearly_fits(asked))
    has_nearly_fit = true;
  return {answer.found == GameCondition::Found::fit, answer.is_sure};
}

std::vector<Message> Query::Asked::warnings() const {
  const auto& [nothing, other_kind, value, fit] = has_found;
  const GameCondition::Field field = condition.field;
  if (!fit && !value && other_kind) {
    const int kind =
        condition.scale == GameCondition::Scale::result ? 2 : condition.scale == GameCondition::Scale::date;
    return {msg::no_game_has_kind(kind, excerpt(condition.name))};
  }
  if (!fit && !value && nothing)
    return {field == GameCondition::Field::tag ? absent_tag_message(condition.name) : msg::no_game_has_player()};
  std::vector<Message> all;
  if (!fit && value && (has_nearly_fit || !condition.hint.empty()))
    all.push_back(msg::no_game_fits(condition.written, condition.hint.empty() ? msg::hint_contains() : condition.hint));
  const int why = field == GameCondition::Field::tag ? 0 : field == GameCondition::Field::surname ? 1 : 2;
  if (unjudged > 0) all.push_back(msg::not_judged(unjudged.load(), condition.written, msg::why_not_judged(why)));
  return all;
}

std::vector<Message> Query::warnings() const {
  std::vector<Message> all = asked_ ? asked_->warnings() : std::vector<Message>();
  for (const Query& part : parts_) {
    for (Message& warning : part.warnings()) {
      if (std::ranges::find(all, warning) == all.end()) all.push_back(std::move(warning));
    }
  }
  return all;
}

void Query::forget_counts() const {
  if (asked_) asked_->unjudged = 0;
  for (const Query& part : parts_) part.forget_counts();
}

}  // namespace pgncheck
