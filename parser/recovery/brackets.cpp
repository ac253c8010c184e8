#include "parser/recovery/brackets.h"

namespace pgncheck {

Parenthesis Brackets::parenthesis(const char* open) {
  if (const Parenthesis* const known = survey().find(open)) return *known;
  // The survey took it for part of a comment, or ended before it.
  if (open >= survey_->end) {
    look_from(open);
    if (const Parenthesis* const known = survey().find(open)) return *known;
  }
  return {.open = open, .close = matchers_.parentheses.partner(open)};
}

CommentExtent Brackets::comment(const char* open) {
  using Ending = CommentExtent::Ending;
  if (*open == '(') {
    const char* const close = parenthesis(open).close;
    if (close != nullptr) return {*close == ')' ? Ending::closed : Ending::by_other_bracket, close};
    return {Ending::never, read_open_comment(scanner_, matchers_, open).moves_resume};
  }
  if (const char* const close = matchers_.braces.partner(open)) return {Ending::closed, close};
  const char* const first_close = first_close_after_inner_brace(scanner_, open);
  if (first_close != nullptr && inner_braces_are_text()) return {Ending::at_first_brace, first_close};
  const OpenComment found = read_open_comment(scanner_, matchers_, open);
  if (found.paren != nullptr && survey().choices.paren_closes_comment) return {Ending::by_other_bracket, found.paren};
  return {Ending::never, found.moves_resume};
}

const Survey& Brackets::survey() {
  if (survey_) return *survey_;
  Survey best = take_survey(scanner_, matchers_, origin_, {});
  if (best.met_inner_brace && inner_braces_are_text()) {
    best = take_survey(scanner_, matchers_, origin_, {.inner_braces_are_text = true});
  }
  const auto try_choice = [&](bool SurveyChoices::*choice) {
    SurveyChoices choices = best.choices;
    choices.*choice = true;
    Survey other = take_survey(scanner_, matchers_, origin_, choices);
    if (other.faults() < best.faults()) best = std::move(other);
  };
  if (best.faults() > 0 && best.met_doubtful_paren) try_choice(&SurveyChoices::paren_closes_comment);
  if (best.faults() > 0 && best.met_doubtful_semicolon) try_choice(&SurveyChoices::semicolon_is_text);
  return survey_.emplace(std::move(best));
}

bool Brackets::inner_braces_are_text() {
  if (!inner_braces_are_text_)
    inner_braces_are_text_ = scanner_.reading().dialect == Dialect::standard && judge_(game_);
  return *inner_braces_are_text_;
}

}  // namespace pgncheck
