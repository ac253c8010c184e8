#include "app/cli/teach/trace_command.h"

#include <fmt/format.h>
#include <unistd.h>

#include "app/cli/report/report.h"
#include "app/cli/shell/settings_file.h"
#include "app/cli/teach/only_named.h"
#include "app/cli/teach/trace_input.h"
#include "app/teach/trace/trace_dot.h"
#include "app/teach/trace/trace_json.h"
#include "app/teach/trace/trace_page.h"
#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

enum class TraceFormat : std::uint8_t { text, json, dot, html };

struct TraceChoices {
  Settings settings;
  std::optional<std::string> movetext;
  std::optional<unsigned> game;
  std::optional<TraceFormat> format;
  bool only_tokens = false;
  bool all_attributes = false;
};

// Gathers the whole tree, and then writes a picture of it.
class Drawing : public DerivationBuilder {
 public:
  using Draw = std::function<std::string(const Derivation&)>;

  Drawing(std::size_t most_nodes, TraceOutput output, Draw draw)
      : DerivationBuilder(most_nodes), output_(std::move(output)), draw_(std::move(draw)) {}

  void finish() override { output_(draw_(derivation())); }

 private:
  TraceOutput output_;
  Draw draw_;
};

std::string too_large_message(const TraceChoices& choices, const std::string& name, const TooLargeToDraw& excess) {
  const std::string_view otherwise =
      choices.format == TraceFormat::dot ? "try --html, which holds more, or the text trace" : "use the text trace";
  if (choices.game) return fmt::format("game {} of {} is too large to draw; {}", *choices.game, name, otherwise);
  if (excess.games > 1) return fmt::format("{} is too large to draw; choose one game, as with --game 1", name);
  return fmt::format("the first game of {} is too large to draw; choose another with --game N, or {}", name, otherwise);
}

std::unique_ptr<EventSink> make_sink(const TraceChoices& choices, const std::string& name, const TraceOutput& output) {
  const Settings& settings = choices.settings;
  const TraceFormat format = choices.format.value_or(TraceFormat::text);
  if (choices.all_attributes && format != TraceFormat::dot) throw UsageError("--all-attributes goes with --dot");
  if (format == TraceFormat::json) return make_json_trace(output, settings.parse.reading.dialect, choices.only_tokens);
  if (format == TraceFormat::text)
    return choices.only_tokens ? make_token_list(output) : make_text_trace(output, settings.colors(STDOUT_FILENO));
  if (choices.only_tokens) throw UsageError("--tokens goes with --text or --json");
  if (format == TraceFormat::dot) {
    return std::make_unique<Drawing>(most_graph_nodes, output, [&choices](const Derivation& tree) {
      return derivation_dot(tree, choices.all_attributes);
    });
  }
  const std::string title = (choices.movetext ? excerpt(*choices.movetext) : name.substr(name.rfind('/') + 1)) +
                            (choices.game ? fmt::format(", game {}", *choices.game) : "");
  return std::make_unique<Drawing>(most_page_nodes, output, [&settings, title](const Derivation& tree) {
    return derivation_page(tree, settings.parse.reading.dialect, title);
  });
}

ExitStatus run_trace(TraceChoices& choices, const std::vector<std::string>& operands) {
  if (operands.size() + (choices.movetext ? 1 : 0) > 1) throw UsageError("trace takes one file, or -e and no file");
  if (choices.game == 0U) throw UsageError("--game counts from 1");
  const std::string path = operands.empty() ? "-" : operands.front();
  choices.settings = SettingsFiles(choices.settings, {path}).settings_for(path);
  const Settings& settings = choices.settings;
  const std::string name = choices.movetext ? "the text" : printable(settings.name_of(path));
  const InputOptions reading{.encoding = settings.encoding};
  Input input = choices.movetext ? Input(memory_source(*choices.movetext), reading) : Input(path, reading);

  Console console;
  const std::unique_ptr<EventSink> sink = make_sink(choices, name, [&](std::string_view text) { console.out(text); });
  Recorder recorder(settings.parse, *sink);
  Traced traced;
  try {
    traced = trace_input(input, settings, choices.game, recorder);
  } catch (const TooLargeToDraw& excess) {
    throw UsageError(too_large_message(choices, name, excess));
  }
  if (traced.trouble.empty() && traced.games < choices.game.value_or(0))
    throw UsageError(
        fmt::format("there is no game {}: {} has {}", *choices.game, name, counted(traced.games, msg::games)));
  recorder.finish();
  if (!traced.trouble.empty()) console.trouble(fmt::format("cannot read {}: {}", name, printable(traced.trouble)));
  console.flush();
  if (!traced.trouble.empty()) return ExitStatus::trouble;
  return recorder.saw_error() ? ExitStatus::faulty : ExitStatus::sound;
}

Option trace_format_option(std::string name, std::string help, TraceFormat format, TraceChoices& choices) {
  const auto choose = [format, &choices](const std::string& /*value*/) {
    if (choices.format.value_or(format) != format) throw UsageError("choose one of --text, --json, --dot and --html");
    choices.format = format;
  };
  return {std::move(name), "", std::move(help), choose};
}

}  // namespace

Command trace_command() {
  const auto choices = std::make_shared<TraceChoices>();
  TraceChoices& chosen = *choices;
  const auto set_movetext = [&chosen](const std::string& text) {
    if (chosen.movetext) throw UsageError("give -e once");
    chosen.movetext = text;
  };
  const Options options = {
      {"-e,--movetext", "TEXT", "Trace this text instead of a file", set_movetext},
      count_option("--game", "Trace only the Nth game", [&chosen](unsigned index) { chosen.game = index; }),
      flag("--tokens", "Show only the scanner's tokens", chosen.only_tokens),
      trace_format_option("--text", "An indented call trace (the default)", TraceFormat::text, chosen),
      trace_format_option("--json", "The events as one JSON object", TraceFormat::json, chosen),
      trace_format_option("--dot", "The annotated parse tree, for Graphviz", TraceFormat::dot, chosen),
      trace_format_option("--html", "One web page on which to step through the parse", TraceFormat::html, chosen),
      flag("--all-attributes", "With --dot, draw every attribute and not only the main ones", chosen.all_attributes),
  };
  // A trace shows every diagnostic in its place, so the options that shorten them do not apply.
  const Options shared = checking_options(chosen.settings) + input_options(chosen.settings) +
                         settings_file_options(chosen.settings) +
                         only_named(diagnostic_options(chosen.settings), {"--color", "--columns"});
  return {.name = "trace",
          .operands = "[FILE]",
          .summary = "Show the parser at work, with the attributes that go down and come up",
          .options = options + shared,
          .run = [choices](const std::vector<std::string>& operands) { return run_trace(*choices, operands); }};
}

}  // namespace pgncheck
