// What engine.js calls.

#include "app/bindings/js/question.h"
#include "app/bindings/shared/options.h"

namespace pgncheck::js {
namespace {

std::string last_reply;

}  // namespace

Answer answer(const Question& question) {
  const std::string what = question.details.at("what");
  // Options are refused in English until `lang` has been read.
  if (question.details.contains("options")) use_locale(locales().front());
  if (what == "check") return check(question);
  if (what == "fix") return fix(question);
  if (what == "format") return format(question);
  if (what == "decode") return decode(question);
  if (what == "trace") return trace_with_rules(question);
  if (what == "attributes") return attributes(question);
  return {answer_about_draft(what, question)};
}

// A page puts the labels of its controls in the place of these names.
extern "C" void pgncheck_start() {
  spell_options([](std::string_view name, std::string_view value) {
    return CallSyntax{"", ": ", "true"}.spell(name, value);
  });
}

// Gives the size of the reply: one line of JSON, which is the answer's value or {"error": …}, and then its text.
extern "C" std::size_t pgncheck_ask(const char* details, std::size_t details_size, const char* text, std::size_t size) {
  last_reply = std::string();
  try {
    Answer given = answer({Json::parse(details, details + details_size), {text, size}});
    last_reply = std::move(given.text.insert(0, json_text(given.value) + "\n"));
  } catch (const std::exception& error) {
    last_reply = json_text({{"error", error.what()}}) + "\n";
  }
  return last_reply.size();
}

// It lasts until the next question.
extern "C" const char* pgncheck_reply() { return last_reply.data(); }

}  // namespace pgncheck::js
