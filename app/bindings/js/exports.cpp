// What engine.js calls.

#include "app/bindings/js/question.h"

namespace {

std::string last_reply;

}  // namespace

// Gives the size of the reply: one line of JSON, which is the answer's value or {"error": …}, and then its text.
extern "C" std::size_t pgncheck_ask(const char* details, std::size_t details_size, const char* text, std::size_t size) {
  using namespace pgncheck;
  last_reply = std::string();
  try {
    js::Answer given = js::answer({Json::parse(details, details + details_size), {text, size}});
    last_reply = std::move(given.text.insert(0, json_text(given.value) + "\n"));
  } catch (const std::exception& error) {
    last_reply = json_text({{"error", error.what()}}) + "\n";
  }
  return last_reply.size();
}

// It lasts until the next question.
extern "C" const char* pgncheck_reply() { return last_reply.data(); }
