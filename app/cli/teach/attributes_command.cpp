#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/cli/check/inputs.h"
#include "app/cli/commands.h"
#include "app/cli/teach/fault_printer.h"
#include "app/cli/teach/rule_file.h"
#include "app/engine/files/spool.h"
#include "app/teach/rules/annotator.h"
#include "app/teach/rules/report.h"

namespace pgncheck {
namespace {

enum class AttributesFormat : std::uint8_t { text, json };

struct AttributesChoices {
  Settings settings;
  std::optional<AttributesFormat> format;
  std::optional<std::string> movetext;
  bool only_checks = false;
};

// Prints each game as it is evaluated. In JSON the diagnostics wait until the end.
class AttributesReport {
 public:
  AttributesReport(const rules::RuleSet& rules, const AttributesChoices& choices, Console& console)
      : rules_(rules),
        is_json_(choices.format == AttributesFormat::json),
        style_(style_of_faults(choices.settings)),
        unit_(choices.settings.columns),
        console_(console) {
    if (is_json_) {
      console_.out(R"({"schema":1,"rules":)" + json_text(rules::rules_json(rules)) + R"(,"games":[)");
      for (const Json& fault : rules::notation_faults_json(rules.file, unit_)) keep(diagnostics_, fault);
    } else if (!rules.file.has_errors()) {
      console_.out(rules.reason.text() + "\n");
    }
  }

  void read(OpenFile& file, const ReadOptions& reading, bool is_one_of_several) {
    while (const Document* const document = file.next()) {
      if (!document->not_text.empty()) continue;
      name_ = file.name();
      if (!is_json_ && (is_one_of_several || !document->member.empty())) console_.out("\n" + printable(name_) + ":\n");
      WindowReader windows(*document->text, reading.parse, reading.pipeline);
      read_document(windows, reading.parse);
      file.end_document({.failure = windows.failure()});
    }
  }

  // True if nothing was wrong with the games.
  bool finish() {
    if (is_json_) {
      const Sink out = [&](std::string_view text) { console_.out(text); };
      out("\n],\"files\":[");
      files_.write_to(out);
      out("\n],\"diagnostics\":[");
      diagnostics_.write_to(out);
      out("\n]}\n");
    }
    console_.flush();
    return !saw_error_;
  }

 private:
  void read_document(WindowReader& windows, const ParseOptions& options) {
    Window window;
    std::size_t next = 0;  // of the window's games
    std::optional<Locator> locator;
    rules::Annotator annotator(
        rules_, options.reading.dialect,
        [&](const Game& /*again*/, const rules::Evaluation& values) { add_game(window, next++, values, *locator); });
    while (windows.next(window)) {
      next = 0;
      locator = window.locator();
      annotator.read(window, options);
      for (const Diagnostic& one : window.is_passed_over ? window.batch.diagnostics : window.batch.loose_diagnostics())
        add_diagnostic(one, {}, *locator);
    }
    if (const rules::Evaluation* const values = annotator.finish()) add_file(*values);
  }

  void add_game(const Window& window, std::size_t place, const rules::Evaluation& values, Locator& locator) {
    const Game& game = window.batch.games.at(place);
    const std::uint64_t index = window.games_before + place + 1;
    for (const Diagnostic& one : window.batch.diagnostics_of(game)) add_diagnostic(one, index, locator);
    const bool is_valid = add_faults(values, {printable(name_), index, &locator}) && game.valid;
    if (!is_json_) {
      const std::string line = tr("Game %1: %2", index, rules::values_text(values, rules::game_node));
      return console_.out((is_valid ? line : tr("%1 (has errors)", line)) + "\n");
    }
    const Json object = {{"file", to_utf8(name_)},
                         {"index", index},
                         {"line", locator.locate(game.start).line},
                         {"valid", is_valid},
                         {"attributes", rules::values_json(values, rules::game_node)}};
    console_.out((std::exchange(has_game_, true) ? ",\n" : "\n") + json_text(object));
  }

  void add_file(const rules::Evaluation& values) {
    add_faults(values, {printable(name_)});
    if (is_json_) return keep(files_, {{"file", to_utf8(name_)}, {"attributes", rules::values_json(values, 0)}});
    if (!values.attributes_of(0).empty())
      console_.out(fmt::format("{}: {}\n", symbol_name(Symbol::file), rules::values_text(values, 0)));
  }

  // True if none is an error.
  bool add_faults(const rules::Evaluation& values, const rules::FaultPlace& place) {
    for (const rules::RuleFault& fault : values.faults()) {
      is_json_ ? keep(diagnostics_, rules::fault_json(rules_, values, fault, place, unit_))
               : console_.err(rules::fault_text(rules_, values, fault, place, style_));
    }
    const bool is_sound = std::ranges::count(values.faults(), Severity::error, &rules::RuleFault::severity) == 0;
    saw_error_ |= !is_sound;
    return is_sound;
  }

  void add_diagnostic(const Diagnostic& diagnostic, std::optional<std::uint64_t> game, Locator& locator) {
    saw_error_ |= diagnostic.severity == Severity::error;
    if (is_json_) return keep(diagnostics_, diagnostic_json({diagnostic, locator, game}, to_utf8(name_)));
    std::string text;
    render(text, diagnostic, printable(name_), locator, style_);
    console_.err(text);
  }

  static void keep(Spool& list, const Json& object) { list.add((list.size() > 0 ? ",\n" : "\n") + json_text(object)); }

  const rules::RuleSet& rules_;
  bool is_json_;
  RenderStyle style_;
  ColumnUnit unit_;
  Console& console_;
  std::string name_;  // of the document at hand
  Spool files_;
  Spool diagnostics_;
  bool has_game_ = false;
  bool saw_error_ = false;
};

void read_games(AttributesReport& report, const AttributesChoices& choices, const std::vector<std::string>& operands,
                Console& console) {
  const Inputs inputs(operands, choices.settings, console);
  FaultPrinter faults(console);
  for (const std::string& path : inputs.sources().paths) {
    ReadOptions reading = inputs.sources().options_of(path);
    if (choices.movetext) {
      reading.bytes = memory_source(*choices.movetext);
      reading.name = "<text>";
    }
    OpenFile file(path, reading, faults);
    report.read(file, reading, inputs.sources().paths.size() > 1);
  }
}

ExitStatus run_attributes(AttributesChoices& choices, const std::vector<std::string>& operands) {
  if (operands.empty()) throw UsageError(tr("name a rule file, as in 'pgncheck attributes checks.ag games.pgn'"));
  const std::vector<std::string> files(operands.begin() + 1, operands.end());
  const bool reads_files = !choices.movetext && !choices.only_checks;
  if (!reads_files && !files.empty()) throw UsageError(tr("-e and --check take no file of games"));
  if (operands.front() == "-" && reads_files && (files.empty() || std::ranges::count(files, "-") > 0))
    throw UsageError(tr("the rules and the games cannot both come from standard input"));

  Console console;
  const std::unique_ptr<rules::RuleSet> rules = load_rules(operands.front(), choices.settings, console);
  AttributesReport report(*rules, choices, console);
  console.flush();
  if (!rules->file.has_errors() && !choices.only_checks) read_games(report, choices, files, console);
  const bool is_sound = report.finish();
  if (rules->file.has_errors() || console.had_trouble()) return ExitStatus::trouble;
  return is_sound ? ExitStatus::sound : ExitStatus::faulty;
}

}  // namespace

Command attributes_command() {
  const auto choices = std::make_shared<AttributesChoices>();
  AttributesChoices& chosen = *choices;
  const auto set_movetext = [&chosen](const std::string& text) {
    if (chosen.movetext) throw UsageError(tr("give -e once"));
    chosen.movetext = text;
  };
  const Options own = {
      {"-e,--movetext", "TEXT", "Evaluate the rules on this text instead of a file", set_movetext},
      flag("--check", "Only check the rules, and read no games", chosen.only_checks),
  };
  const Options formats =
      one_of({{"--text", "Plain text (the default)"}, {"--json", "One JSON object"}}, chosen.format);
  const Options shared = only_named(checking_options(chosen.settings), {"--dialect", "--pieces", "-W"}) +
                         input_options(chosen.settings) + settings_file_options(chosen.settings) +
                         only_named(diagnostic_options(chosen.settings), {"--short", "--color", "--columns"});
  return {.name = "attributes",
          .operands = "RULES [FILE...]",
          .summary = "Evaluate your own attribute rules on the parse tree of each game",
          .options = formats + own + shared,
          .run = [choices](const std::vector<std::string>& operands) { return run_attributes(*choices, operands); }};
}

}  // namespace pgncheck
