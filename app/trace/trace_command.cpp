#include "app/trace/trace_command.h"

#include <fmt/format.h>
#include <unistd.h>

#include "app/report/report.h"
#include "app/trace/trace_input.h"
#include "app/trace/trace_json.h"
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

std::unique_ptr<EventSink> make_sink(const TraceChoices& choices, const std::string& name, const TraceOutput& output) {
  const Settings& settings = choices.settings;
  const TraceFormat format = choices.format.value_or(TraceFormat::text);
  if (choices.all_attributes && format != TraceFormat::dot) throw UsageError("--all-attributes goes with --dot");
  if (format == TraceFormat::json) return make_json_trace(output, settings.parse.reading.dialect, choices.only_tokens);
  if (format == TraceFormat::text)
    return choices.only_tokens ? make_token_list(output) : make_text_trace(output, settings.colors(STDOUT_FILENO));
  if (choices.only_tokens) throw UsageError("--tokens goes with --text or --json");
  throw UsageError(name);
}

ExitStatus run_trace(const TraceChoices& choices, const std::vector<std::string>& operands) {
  if (operands.size() + (choices.movetext ? 1 : 0) > 1) throw UsageError("trace takes one file, or -e and no file");
  if (choices.game == 0U) throw UsageError("--game counts from 1");
  const Settings& settings = choices.settings;
  const std::string path = operands.empty() ? "-" : operands.front();
  const std::string name = choices.movetext ? "the text" : printable(settings.name_of(path));
  const InputOptions reading{.encoding = settings.encoding};
  Input input = choices.movetext ? Input(memory_source(*choices.movetext), reading) : Input(path, reading);

  Console console;
  const std::unique_ptr<EventSink> sink = make_sink(choices, name, [&](std::string_view text) { console.out(text); });
  Recorder recorder(settings.parse, *sink);
  const Traced traced = trace_input(input, settings, choices.game, recorder);
  if (traced.trouble.empty() && traced.games < choices.game.value_or(0))
    throw UsageError(fmt::format("there is no game {}: {} has {}", *choices.game, name, counted(traced.games, "game")));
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
  Options options = {
      {"-e,--movetext", "TEXT", "Trace this text instead of a file", set_movetext},
      count_option("--game", "Trace only the Nth game", [&chosen](unsigned index) { chosen.game = index; }),
      flag("--tokens", "Show only the scanner's tokens", chosen.only_tokens),
      trace_format_option("--text", "An indented call trace (the default)", TraceFormat::text, chosen),
      trace_format_option("--json", "The events as one JSON object", TraceFormat::json, chosen),
  };
  // A trace shows every diagnostic in its place, so the options that shorten them do not apply.
  for (Option& option : diagnostic_options(chosen.settings)) {
    if (option.names == "--color" || option.names == "--columns") options.push_back(std::move(option));
  }
  return {.name = "trace",
          .operands = "[FILE]",
          .summary = "Show the parser at work, with the attributes that go down and come up",
          .options = options + checking_options(chosen.settings) + input_options(chosen.settings),
          .run = [choices](const std::vector<std::string>& operands) { return run_trace(*choices, operands); }};
}

}  // namespace pgncheck
