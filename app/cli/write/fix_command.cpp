#include <fmt/format.h>
#include <unistd.h>

#include <memory>

#include "app/cli/commands.h"
#include "app/cli/shell/console.h"
#include "app/cli/shell/keyboard.h"
#include "app/cli/write/run.h"
#include "app/engine/fix/repair.h"
#include "diagnostics/render.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

// Puts questions on standard error, and reads the answers from standard input. "quit", Ctrl-C and the end of the input
// only end the questions, so the answers that were given are still written.
class Interview {
 public:
  explicit Interview(const Settings& settings) : settings_(settings) {}

  // Nothing to skip it.
  std::optional<Choice> ask(const Question& question, const std::string& document) {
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

 private:
  static void say(std::string_view text) { write_all(STDERR_FILENO, text, "standard error"); }

  void show(const Question& question, const std::string& document) const {
    std::string text = "\n";
    Locator locator = question.game.reading->locator();
    render(text, question.fault, printable(document), locator, {.color = settings_.colors(STDERR_FILENO)});
    text += '\n';
    for (std::size_t index = 0; index < question.choices.size(); ++index)
      text += fmt::format("  {}) {}\n", index + 1, question.choices[index].title.text());
    say(text + tr("  A typed move may have a number, to change another one: 6. Ndb5, 6... d6\n"));
  }

  const Settings& settings_;
  TerminalMode mode_{-1};
  Keyboard keyboard_;
  bool has_ended_ = false;
};

struct FixChoices {
  RewriteChoices rewrite;
  RepairOptions repair;
};

ExitStatus run_fix(FixChoices& choices, const std::vector<std::string>& operands) {
  Settings& settings = choices.rewrite.settings;
  if (choices.repair.salvage || choices.rewrite.asks) settings.choose({"--legal"});
  std::optional<Interview> interview;
  if (choices.rewrite.asks) {
    if (operands.empty() || std::count(operands.begin(), operands.end(), "-") > 0)
      throw UsageError(tr("--interactive reads its answers from standard input, so it needs a file"));
    settings.threads = 1;
    interview.emplace(settings);
  }
  return run_rewrite(choices.rewrite, operands, [&](const std::string& document, const ReadOptions& options) {
    RepairOptions repair = choices.repair;
    if (interview) repair.ask = [&, document](const Question& question) { return interview->ask(question, document); };
    return std::make_unique<Repairer>(options.parse, std::move(repair));
  });
}

}  // namespace

Command fix_command() {
  const auto choices = std::make_shared<FixChoices>();
  const Options own = {
      file_option("--rejects", "Move the games that still have errors to FILE", choices->rewrite.rejects),
      flag("--unsafe", "Also make a guess that stands clearly above all others", choices->repair.unsafe),
      flag("--interactive", "Show the board and ask about each guess; implies --legal", choices->rewrite.asks),
      flag("--salvage", "Make a comment of an illegal move and all after it; implies --legal", choices->repair.salvage),
  };
  return {.name = "fix",
          .operands = "[FILE...]",
          .summary = "Make the repairs that are certain, and leave every other byte alone",
          .options = own + rewrite_options(choices->rewrite),
          .run = [choices](const std::vector<std::string>& operands) { return run_fix(*choices, operands); }};
}

}  // namespace pgncheck
