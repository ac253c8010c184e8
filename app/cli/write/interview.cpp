#include "app/cli/write/interview.h"

#include <fmt/format.h>
#include <unistd.h>

#include "app/cli/shell/console.h"
#include "diagnostics/render.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

void say(std::string_view text) { write_all(STDERR_FILENO, text, "standard error"); }

}  // namespace

void Interview::show(const Question& question, const std::string& document) const {
  std::string text = "\n";
  Locator locator = question.game.reading->locator();
  render(text, question.fault, printable(document), locator, {.color = settings_.colors(STDERR_FILENO)});
  text += '\n';
  for (std::size_t index = 0; index < question.choices.size(); ++index)
    text += fmt::format("  {}) {}\n", index + 1, question.choices[index].title.text());
  say(text + tr("  A typed move may have a number, to change another one: 6. Ndb5, 6... d6\n"));
}

std::optional<Choice> Interview::ask(const Question& question, const std::string& document) {
  if (has_ended_) return std::nullopt;
  question.was_refused ? say(tr("That would not mend the game.\n")) : show(question, document);
  while (true) {
    say(question.choices.empty() ? tr("move, skip or quit> ") : tr("number, move, skip or quit> "));
    const std::optional<std::string> line = keyboard_.take_line();
    if (!line || isatty(STDIN_FILENO) == 0) say("\n");
    const std::string_view answer = line ? trimmed(*line) : "quit";
    if (is_same_name(answer, "q") || is_same_name(answer, "quit")) {
      has_ended_ = true;
      say(tr("No more questions. The answers so far are kept.\n"));
      return std::nullopt;
    }
    if (is_same_name(answer, "s") || is_same_name(answer, "skip")) return std::nullopt;
    for (std::size_t index = 0; index < question.choices.size(); ++index) {
      if (answer == std::to_string(index + 1)) return question.choices[index];
    }
    if (answer.empty()) continue;
    std::variant<Choice, Message> typed = typed_move(question, answer);
    if (Choice* const choice = std::get_if<Choice>(&typed)) return std::move(*choice);
    say(std::get<Message>(typed).text() + "\n");
  }
}

}  // namespace pgncheck
