// What engine.js calls.

#include <exception>
#include <stdexcept>

#include "app/bindings/js/question.h"
#include "app/bindings/shared/options.h"

namespace pgncheck::js {
namespace {

std::string last_reply;

}  // namespace

Answer answer(const Question& question) {
  const std::string what = question.details.at("what");
  if (what == "check") return check(question);
  if (what == "fix") return fix(question);
  if (what == "format") return format(question);
  if (what == "select") return select(question);
  if (what == "players") return players(question);
  throw std::logic_error(what);
}

std::size_t keep_reply(Answer (*answer_to)(const Question&), std::string_view details, std::string_view text) {
  last_reply = std::string();
  try {
    Answer given = answer_to({Json::parse(details), text});
    last_reply = std::move(given.text.insert(0, json_text(given.value) + "\n"));
  } catch (const std::exception& error) {
    last_reply = json_text({{"error", error.what()}}) + "\n";
  }
  return last_reply.size();
}

// A page puts the labels of its controls in the place of these names.
extern "C" void pgncheck_start() {
  spell_options([](std::string_view name, std::string_view value) {
    return CallSyntax{"", ": ", "true"}.spell(name, value);
  });
}

extern "C" std::size_t pgncheck_ask(const char* details, std::size_t details_size, const char* text, std::size_t size) {
  return keep_reply(answer, {details, details_size}, {text, size});
}

// It lasts until the next question.
extern "C" const char* pgncheck_reply() { return last_reply.data(); }

}  // namespace pgncheck::js
