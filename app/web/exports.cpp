// What JavaScript calls: the command line, and the questions of the playground.

#include "app/cli/command_line.h"
#include "app/cli/shell/language.h"
#include "app/web/draft.h"

namespace pgncheck::web {
namespace {

Json decoded(std::string_view bytes) {
  Input input(memory_source(std::string(bytes)), {});
  const Document document = input.next().value();
  if (!document.not_text.empty()) throw ReadError(msg::not_pgn(document.not_text));
  std::string text;
  std::string block(std::size_t{1} << 16, '\0');
  while (const std::size_t size = document.text->read(block.data(), block.size())) text.append(block, 0, size);
  return to_utf8(text);
}

Json configure(Draft& draft, const Json& question) {
  wish_language(LanguageSource::flag, question.at("lang").get<std::string>());
  Settings settings{.parse = {.legal = question.at("legal")}};
  settings.choose({"--dialect", question.at("dialect")});
  settings.choose({"--pieces", question.at("pieces")});
  draft.configure(settings.parse);
  Json choices = {{"language", language_json()}, {"languages", language_option({}).choices}};
  for (const Language& each : languages)
    choices["pieces"].push_back({each.code, msg::language(&each - languages.data()).text()});
  return choices;
}

Json answer(const Json& question, std::string_view bytes) {
  static Draft draft;
  const auto place = [&](const char* key) {
    return Location{question.at(key).at("line"), question.at(key).at("column")};
  };
  const std::string what = question.at("what");
  if (what == "decode") return decoded(bytes);
  if (what == "configure") return configure(draft, question);
  if (what == "check") return draft.check();
  if (what == "look") return draft.look_at(place("cursor"));
  if (what == "marks") return draft.marks(place("from"), place("to"));
  if (what == "find") return draft.find_game(question.at("index"));
  draft.edit(place("from"), place("to"), bytes);
  return nullptr;
}

}  // namespace
}  // namespace pgncheck::web

// `arguments` is a JSON list.
extern "C" int pgncheck_run(const char* arguments) {
  return static_cast<int>(pgncheck::run_program(pgncheck::Json::parse(arguments).get<std::vector<std::string>>()));
}

// Gives {"answer": …} or {"error": …}, which lasts until the next call.
extern "C" const char* pgncheck_ask(const char* question, const char* bytes, std::size_t size) {
  using pgncheck::Json;
  static std::string reply;
  try {
    reply = pgncheck::json_text({{"answer", pgncheck::web::answer(Json::parse(question), {bytes, size})}});
  } catch (const std::exception& error) {
    reply = pgncheck::json_text({{"error", error.what()}});
  }
  return reply.c_str();
}
