// The questions that only the playground asks. They have an export of their own, so that the API's module lacks them.

#include "app/bindings/js/page_questions.h"

#include "app/bindings/js/file_bytes.h"

namespace pgncheck::js {

Answer answer_for_page(const Question& question) {
  const std::string what = question.details.at("what");
  if (what == "check" || what == "fix" || what == "format" || what == "select" || what == "players")
    return answer(question);
  if (what == "decode") return text_of_file(question);
  if (what == "encode") return file_of_text(question);
  if (what == "trace") return trace(question);
  if (what == "attributes") return attributes(question);
  return {answer_about_draft(what, question)};
}

extern "C" std::size_t pgncheck_ask_for_page(const char* details, std::size_t details_size, const char* text,
                                             std::size_t size) {
  return keep_reply(answer_for_page, {details, details_size}, {text, size});
}

}  // namespace pgncheck::js
