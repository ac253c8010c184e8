#pragma once

#include "app/bindings/include/pgncheck/api.h"
#include "app/engine/tabulate/json_values.h"

namespace pgncheck::js {

// What JavaScript asks. `details.what` names it.
struct Question {
  Json details;
  std::string_view text;
};

struct Answer {
  Json value = Json::object();
  std::string text;  // bytes that the engine made, which need not be UTF-8
};

// Answers a question of the API. Throws std::exception, with words for the user.
Answer answer(const Question& question);

// Gives the size of the reply: one line of JSON, which is the answer's value or {"error": …}, and then its text.
std::size_t keep_reply(Answer (*answer_to)(const Question&), std::string_view details, std::string_view text);

// For a string of JavaScript, which cannot hold bytes of unknown encoding.
Answer as_utf8(std::string_view bytes);

// Takes the options of a question one by one. It throws Refusal for a value of another type.
class OptionReader {
 public:
  explicit OptionReader(const Question& question);

  template <class Value>
  void take(const char* name, Value& value) {
    find(name, value).get_to(value);
  }

  // Takes the options that every question has, and speaks their language. Refuses one that nothing took.
  api::Options finish();

 private:
  // What is given, which must be of the type of `usual`, or else that.
  Json find(const char* name, const Json& usual);

  Json options_;
  std::vector<std::string_view> known_;
};

// These need only the question's own text.
Answer check(const Question& question);
Answer fix(const Question& question);
Answer format(const Question& question);
// The answer's text is that of the parts one after another, if there are any. `parts` then has their sizes.
Answer select(const Question& question);
Answer players(const Question& question);

}  // namespace pgncheck::js
