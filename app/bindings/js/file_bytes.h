#pragma once

// A file's bytes as the text of a page's editor, and back.

#include "app/bindings/js/question.h"

namespace pgncheck::js {

// The question's text is the file, and `details.encoding` may name its encoding. The answer has the text as UTF-8, the
// `encoding` that it was read in, whether that `is_guessed`, and any `damage` in words.
Answer text_of_file(const Question& question);

// The question's text is the file as it was opened, which has `details.original_size` bytes, and then the editor's
// text, whose lines end in LF. What the two have in common keeps its bytes. The rest is written in `details.encoding`,
// with `details.line_end`. Throws Failure if that encoding lacks a character.
//
// `details.pairs` says which stretches of the two to compare, as their lengths in UTF-16 with 1 for a line end.
Answer file_of_text(const Question& question);

}  // namespace pgncheck::js
