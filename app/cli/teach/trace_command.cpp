#include <unistd.h>

#include "app/cli/check/inputs.h"
#include "app/cli/commands.h"
#include "app/cli/report/report.h"
#include "app/cli/teach/fault_printer.h"
#include "app/cli/teach/rule_file.h"
#include "app/teach/trace/trace.h"

namespace pgncheck {
namespace {

MESSAGE(only_first_traced, "the archive holds several files, and only %1 was traced");

struct TraceChoices {
  Settings settings;
  TraceOptions trace;
  std::optional<std::string> movetext;
  std::optional<std::string> rules;
  std::optional<TraceFormat> format;
};

void check_choices(const TraceChoices& choices, std::size_t files) {
  const TraceOptions& trace = choices.trace;
  if (files + (choices.movetext ? 1 : 0) > 1) throw UsageError(tr("trace takes one file, or -e and no file"));
  if (trace.game == 0U) throw UsageError(tr("--game counts from 1"));
  if (trace.all_attributes && trace.format != TraceFormat::dot)
    throw UsageError(tr("--all-attributes goes with --dot"));
  if (trace.only_tokens && trace.format > TraceFormat::json)
    throw UsageError(tr("--tokens goes with --text or --json"));
}

std::string too_large_message(const TraceOptions& trace, const std::string& name, const TooLargeToDraw& excess) {
  const std::string otherwise = trace.format == TraceFormat::dot ? tr("try --html, which holds more, or the text trace")
                                                                 : tr("use the text trace");
  if (trace.game) return tr("game %1 of %2 is too large to draw; %3", *trace.game, name, otherwise);
  if (excess.games > 1) return tr("%1 is too large to draw; choose one game, as with --game 1", name);
  return tr("the first game of %1 is too large to draw; choose another with --game N, or %2", name, otherwise);
}

// False if there is no text to trace. The trace is of one document, since its places name no file.
bool trace_document(OpenFile& file, const ReadOptions& reading, Tracer& tracer, FaultPrinter& faults) {
  const Document* const document = file.next();
  if (document == nullptr || !document->not_text.empty()) {
    file.next();  // which says what it is instead
    return false;
  }
  const std::string name = printable(file.name());
  WindowReader windows(*document->text, reading.parse, reading.pipeline);
  for (Window window; windows.next(window);) {
    if (!tracer.read(window)) return true;
  }
  file.end_document({.failure = windows.failure()});
  if (file.next() != nullptr) faults.fail(only_first_traced(name));
  return true;
}

ExitStatus run_trace(TraceChoices& choices, const std::vector<std::string>& operands) {
  TraceOptions& trace = choices.trace;
  trace.format = choices.format.value_or(TraceFormat::text);
  Console console;
  if (choices.rules && trace.only_tokens) throw UsageError(tr("--tokens shows no attributes, so it takes no --rules"));
  if (choices.rules == "-" && !choices.movetext && (operands.empty() || operands.front() == "-"))
    throw UsageError(tr("the rules and the games cannot both come from standard input"));
  const auto rules = choices.rules ? load_rules(*choices.rules, choices.settings, console) : nullptr;
  if (rules && rules->file.has_errors()) return ExitStatus::trouble;
  trace.rules = rules.get();
  const Inputs inputs(operands, choices.settings, console);
  if (console.had_trouble()) return ExitStatus::trouble;
  check_choices(choices, operands.empty() ? 0 : inputs.sources().paths.size());
  const std::string& path = inputs.sources().paths.at(0);
  ReadOptions reading = inputs.sources().options_of(path);
  if (choices.movetext) {
    reading.bytes = memory_source(*choices.movetext);
    reading.name = msg::the_text().text();
  }
  const std::string name = printable(reading.name);
  trace.colored = choices.settings.colors(STDOUT_FILENO);
  trace.title = choices.movetext ? excerpt(*choices.movetext) : name.substr(name.rfind('/') + 1);
  if (trace.game) trace.title = tr("%1, game %2", trace.title, *trace.game);

  FaultPrinter faults(console);
  OpenFile file(path, reading, faults);
  Tracer tracer(reading.parse, trace, [&](std::string_view text) { console.out(text); });
  try {
    if (!trace_document(file, reading, tracer, faults)) return ExitStatus::trouble;
  } catch (const TooLargeToDraw& excess) {
    throw UsageError(too_large_message(trace, name, excess));
  }
  if (tracer.games() < trace.game.value_or(0))
    throw UsageError(tr("there is no game %1: %2 has %3", *trace.game, name, counted(tracer.games(), msg::games)));
  tracer.finish();
  console.flush();
  if (console.had_trouble()) return ExitStatus::trouble;
  return tracer.saw_error() ? ExitStatus::faulty : ExitStatus::sound;
}

}  // namespace

Command trace_command() {
  const auto choices = std::make_shared<TraceChoices>();
  TraceChoices& chosen = *choices;
  const auto set_movetext = [&chosen](const std::string& text) {
    if (chosen.movetext) throw UsageError(tr("give -e once"));
    chosen.movetext = text;
  };
  const Options options = {
      {"-e,--movetext", "TEXT", "Trace this text instead of a file", set_movetext},
      count_option("--game", "Trace only the Nth game", [&chosen](unsigned index) { chosen.trace.game = index; }),
      file_option("--rules", "Also show the attributes of this rule file", chosen.rules),
      flag("--tokens", "Show only the scanner's tokens", chosen.trace.only_tokens),
      flag("--all-attributes", "With --dot, draw every attribute and not only the main ones",
           chosen.trace.all_attributes),
  };
  const Options formats = one_of({{"--text", "An indented call trace (the default)"},
                                  {"--json", "The events as one JSON object"},
                                  {"--dot", "The annotated parse tree, for Graphviz"},
                                  {"--html", "One web page on which to step through the parse"}},
                                 chosen.format);
  // A trace shows every diagnostic in its place, so the options that shorten them do not apply.
  const Options shared = checking_options(chosen.settings) + input_options(chosen.settings) +
                         settings_file_options(chosen.settings) +
                         only_named(diagnostic_options(chosen.settings), {"--color", "--columns"});
  return {.name = "trace",
          .operands = "[FILE]",
          .summary = "Show the parser at work, with the attributes that go down and come up",
          .options = formats + options + shared,
          .run = [choices](const std::vector<std::string>& operands) { return run_trace(*choices, operands); }};
}

}  // namespace pgncheck
