#pragma once

#include <string_view>

#include "app/bindings/js/question.h"

namespace pgncheck::js {

// Answers the playground's own questions, and those of the API. Throws like `answer`.
Answer answer_for_page(const Question& question);

Answer trace(const Question& question);
Answer attributes(const Question& question);
Json answer_about_draft(std::string_view what, const Question& question);

}  // namespace pgncheck::js
