// The questions that only the playground asks. They have an export of their own, so that the API's module lacks them.

#include "app/bindings/js/page_questions.h"

#include "diagnostics/messages.h"
#include "lexer/input/input.h"

namespace pgncheck::js {
namespace {

// A file's bytes as UTF-8.
Answer decode(const Question& question) {
  Input input(memory_source(std::string(question.text)), {});
  const Document document = input.next().value();
  if (!document.not_text.empty()) throw ReadError(msg::not_pgn(document.not_text));
  std::string bytes;
  std::string block(std::size_t{1} << 16, '\0');
  while (const std::size_t size = document.text->read(block.data(), block.size())) bytes.append(block, 0, size);
  return as_utf8(bytes);
}

}  // namespace

Answer answer_for_page(const Question& question) {
  const std::string what = question.details.at("what");
  if (what == "check" || what == "fix" || what == "format" || what == "select" || what == "players")
    return answer(question);
  if (what == "decode") return decode(question);
  if (what == "trace") return trace(question);
  if (what == "attributes") return attributes(question);
  return {answer_about_draft(what, question)};
}

extern "C" std::size_t pgncheck_ask_for_page(const char* details, std::size_t details_size, const char* text,
                                             std::size_t size) {
  return keep_reply(answer_for_page, {details, details_size}, {text, size});
}

}  // namespace pgncheck::js
