#pragma once

#include "app/bindings/js/question.h"

namespace pgncheck::js {

// The answer's text is that of the parts one after another, if there are any. `parts` then has their sizes.
Answer select(const Question& question);
Answer players(const Question& question);

}  // namespace pgncheck::js
