// The questions of the playground's trace and rule editor. `details.rules` is the text of a rule file.

#include <algorithm>
#include <memory>

#include "app/bindings/js/page_questions.h"
#include "app/bindings/shared/options.h"
#include "app/engine/read/pipeline.h"
#include "app/teach/rules/annotator.h"
#include "app/teach/rules/report.h"
#include "app/teach/trace/trace.h"
#include "lexer/input/input.h"

namespace pgncheck::js {
namespace {

constexpr std::size_t most_shown_games = 100;
constexpr std::size_t most_shown_faults = 20;
constexpr std::size_t most_shown_nodes = 30;
constexpr std::size_t longest_shown_datum = 400;

std::unique_ptr<rules::RuleSet> rules_of(const Question& question) {
  return std::make_unique<rules::RuleSet>(NotationFile("rules.ag", question.details.at("rules").get<std::string>()));
}

// The page always names a dialect, so that of the rules wins.
ParseOptions options_under(const rules::RuleSet* rules, const Question& question) {
  ParseOptions options = read_options_of(OptionReader(question).finish()).parse;
  if (rules != nullptr && rules->dialect) options.use_dialect(*rules->dialect);
  return options;
}

// From Game down to the smallest symbol that holds the cursor.
Json path_json(const rules::Evaluation& values, const char* cursor) {
  const rules::ParseTree& tree = values.tree();
  Json path = Json::array();
  rules::NodeIndex parent = 0;
  for (rules::NodeIndex node = rules::game_node; node < tree.size() && path.size() < most_shown_nodes; ++node) {
    const Span span = tree[node].span;
    if (tree[node].parent != parent || !tree[node].symbol || span.empty() || cursor < span.begin || cursor > span.end)
      continue;
    path.push_back({{"symbol", tree.name_of(node)},
                    {"text", excerpt(span.text())},
                    {"values", rules::values_text(values, node, longest_shown_datum)}});
    parent = node;
  }
  return path;
}

Json outcome_json(const rules::RuleSet& rules, const rules::Evaluation& values, rules::NodeIndex node,
                  Locator* locator) {
  Json faults = Json::array();
  for (const rules::RuleFault& fault :
       std::span(values.faults()).first(std::min(values.faults().size(), most_shown_faults)))
    faults.push_back(rules::fault_json(rules, values, fault, {.locator = locator}, ColumnUnit::utf16));
  return {{"values", rules::values_text(values, node, longest_shown_datum)}, {"faults", std::move(faults)}};
}

}  // namespace

// The shape of the answer is the typedef Findings of playground/rules_pane.js. `details.cursor` counts bytes.
Answer attributes(const Question& question) {
  const std::unique_ptr<rules::RuleSet> rules = rules_of(question);
  const ParseOptions options = options_under(rules.get(), question);
  Json found = rules::rules_json(*rules);
  found.update({{"diagnostics", rules::notation_faults_json(rules->file, ColumnUnit::utf16)},
                {"games", Json::array()},
                {"path", Json::array()}});
  if (rules->file.has_errors()) return {found};

  const Window window = whole_window(question.text, options, ColumnUnit::utf16);
  const char* const cursor =
      window.text.begin() + std::min(question.details.value("cursor", std::size_t{0}), window.text.size());
  Locator locator = window.locator();
  rules::Annotator annotator(*rules, options.reading.dialect, [&](const Game& game, const rules::Evaluation& values) {
    if (found["path"].empty()) found["path"] = path_json(values, cursor);
    if (found["games"].size() < most_shown_games)
      found["games"].emplace_back(outcome_json(*rules, values, rules::game_node, &locator))["valid"] = game.valid;
  });
  annotator.read(window, options);
  found["count"] = window.batch.games.size();
  if (const rules::Evaluation* const values = annotator.finish())
    found["whole"] = outcome_json(*rules, *values, 0, nullptr);
  return {found};
}

// With a title it is a page, which is empty if it would be too large. Without one it is the events, as JSON. Rules with
// errors are left out.
Answer trace(const Question& question) {
  const Json& details = question.details;
  const std::unique_ptr<rules::RuleSet> rules = details.value("rules", "").empty() ? nullptr : rules_of(question);
  TraceOptions how{.format = details.contains("title") ? TraceFormat::html : TraceFormat::json,
                   .title = printable(details.value("title", "")),
                   .rules = rules && !rules->file.has_errors() ? rules.get() : nullptr};
  if (details.contains("game")) how.game = details.at("game").get<std::uint64_t>();
  const ParseOptions options = options_under(how.rules, question);
  const std::unique_ptr<ByteSource> source = memory_source(std::string(question.text));
  WindowReader windows(*source, options);
  Answer traced{{{"lacks_rules", rules && how.rules == nullptr}}};
  try {
    Tracer tracer(options, how, [&](std::string_view part) { traced.text += part; });
    for (Window window; windows.next(window) && tracer.read(window);) {
    }
    tracer.finish();
  } catch (const TooLargeToDraw&) {
    traced.text.clear();
  }
  return traced;
}

}  // namespace pgncheck::js
