#include "app/cli/lsp/answers.h"

#include <fmt/format.h>

#include "app/cli/lsp/protocol.h"
#include "app/cli/report/report.h"
#include "app/cli/report/text.h"
#include "app/editor/edits.h"
#include "app/editor/moves.h"
#include "app/editor/problems.h"
#include "app/editor/structure.h"
#include "diagnostics/catalogue.h"
#include "parser/chess/fen.h"

namespace pgncheck::lsp {
namespace {

constexpr std::string_view quick_fix_kind = "quickfix";
constexpr std::string_view fix_all_kind = "source.fixAll.pgncheck";
constexpr std::size_t most_quick_fixes = 50;

enum class Level : int { error = 1, warning = 2, information = 3 };

Value bare_diagnostic(Span span, Level level, std::string message, Locator& locator) {
  Value item;
  item["range"] = range_json(span, locator);
  item["severity"] = static_cast<int>(level);
  item["source"] = "pgncheck";
  item["message"] = std::move(message);
  return item;
}

Value diagnostic_item(const Diagnostic& diagnostic, const std::string& uri, const Client& client, Locator& locator) {
  std::string message = diagnostic.message.text();
  if (!client.shows_notes) {
    for (const Note& note : diagnostic.notes)
      message += fmt::format("\nnote (line {}): {}", locator.locate(note.span.begin).line, note.message.text());
  }
  const Level level = diagnostic.severity == Severity::error ? Level::error : Level::warning;
  Value item = bare_diagnostic(diagnostic.span, level, std::move(message), locator);
  item["code"] = entry(diagnostic.code).name;
  for (const Note& note : diagnostic.notes) {
    Value& related = item["relatedInformation"].emplace_back();
    related["location"]["uri"] = uri;
    related["location"]["range"] = range_json(note.span, locator);
    related["message"] = note.message.text();
  }
  return item;
}

const char* place_named(const Question& question, const Value& object, const char* name) {
  return question.document.draft.place_of(position_member(object, name));
}

Value identifier_of(const OpenDocument& document) {
  Value identifier = {{"uri", document.uri}};
  if (document.version) identifier["version"] = *document.version;
  return identifier;
}

Value workspace_edit(const Question& question, Value edits) {
  const OpenDocument& document = question.document;
  Value edit;
  if (question.client.versions_edits && document.version) {
    edit["documentChanges"][0] = {{"textDocument", identifier_of(document)}, {"edits", std::move(edits)}};
  } else {
    edit["changes"][document.uri] = std::move(edits);
  }
  return edit;
}

// "source" asks for "source.fixAll" too.
bool is_asked_for(const Question& question, std::string_view kind) {
  const Value& only = member(question.params, {"context", "only"});
  return !only.is_array() || std::any_of(only.begin(), only.end(), [&](const Value& each) {
    if (!each.is_string()) return false;
    const auto& asked = each.get_ref<const std::string&>();
    return asked.empty() || (std::string(kind) + '.').starts_with(asked + '.');
  });
}

Value edits_json(const auto& edits, Locator& locator) {
  Value list = Value::array();
  for (const auto& edit : edits) list.push_back(edit_json(edit.span, edit.text, locator));
  return list;
}

void add_quick_fixes(const Question& question, const Diagnostic& diagnostic, Locator& locator, Value& actions) {
  const Value item = diagnostic_item(diagnostic, question.document.uri, question.client, locator);
  for (const editor::Offer& offer : editor::offers_for(diagnostic)) {
    actions.push_back({{"title", offer.title.text()},
                       {"kind", quick_fix_kind},
                       {"isPreferred", offer.is_preferred},
                       {"diagnostics", Value::array({item})},
                       {"edit", workspace_edit(question, edits_json(offer.edits, locator))}});
  }
}

Value fix_all_action(const Question& question) {
  Value action = {{"title", tr("Make every certain repair in this file")}, {"kind", fix_all_kind}};
  if (question.client.keeps_action_data) action["data"] = {{"uri", question.document.uri}};
  return action;
}

Value resolved_fix_all(const Question& question) {
  Value action = fix_all_action(question);
  Locator locator = question.locator();
  action["edit"] = workspace_edit(question, edits_json(repair_edits(question.analysis()), locator));
  return action;
}

// Editors ask for actions at every move of the cursor, and to repair a whole file is too much work for that.
void offer_fix_all(const Question& question, Value& actions) {
  constexpr int automatic = 2;
  if (!is_asked_for(question, fix_all_kind) || !may_be_repaired(question.analysis())) return;
  const bool is_named = member(question.params, {"context", "only"}).is_array();
  const Client& client = question.client;
  if (client.takes_actions && client.keeps_action_data && client.resolves_edits && !is_named) {
    actions.push_back(fix_all_action(question));
  } else if (is_named || member(question.params, {"context", "triggerKind"}) != automatic) {
    actions.push_back(resolved_fix_all(question));
  }
}

Value code_actions(const Question& question) {
  if (!question.client.takes_actions && !question.client.applies_edits) return Value::array();
  const Value& range = member(question.params, {"range"});
  const Span span{place_named(question, range, "start"), place_named(question, range, "end")};
  Value actions = Value::array();
  Locator locator = question.locator();
  if (is_asked_for(question, quick_fix_kind)) {
    for (const Diagnostic* const diagnostic : fixable_at(question.analysis(), span)) {
      if (actions.size() < most_quick_fixes) add_quick_fixes(question, *diagnostic, locator, actions);
    }
  }
  offer_fix_all(question, actions);
  if (question.client.takes_actions) return actions;
  for (Value& action : actions)
    action = {{"title", action["title"]}, {"command", edit_command}, {"arguments", Value::array({action["edit"]})}};
  return actions;
}

Value formatting(const Question& question) {
  Locator locator = question.locator();
  return edits_json(format_edits(question.analysis()), locator);
}

Value hover(const Question& question) {
  const std::optional<editor::MoveInfo> move =
      describe_move(question.analysis(), place_named(question, question.params, "position"));
  if (!move) return nullptr;
  const bool is_markdown = question.client.shows_markdown;
  std::string text = move->title.text();
  if (move->position) {
    const std::string board = chess::draw_board(*move->position);
    const std::string fen = chess::write_fen(*move->position);
    text += is_markdown ? fmt::format("\n\n```text\n{}\n```\n\nFEN: `{}`", board, fen)
                        : fmt::format("\n\n{}\n\nFEN: {}", board, fen);
  }
  Locator locator = question.locator();
  return {{"contents", {{"kind", is_markdown ? "markdown" : "plaintext"}, {"value", text}}},
          {"range", range_json(move->span, locator)}};
}

Value completion(const Question& question) {
  constexpr int value_kind = 12;
  const editor::MoveChoices choices =
      complete_move(question.analysis(), place_named(question, question.params, "position"));
  const std::string before = choices.needs_number ? choices.number + " " : "";
  Locator locator = question.locator();
  Value items = Value::array();
  for (const std::string& move : choices.moves) {
    items.push_back({{"label", move},
                     {"kind", value_kind},
                     {"detail", choices.number + " " + move},
                     {"filterText", move},
                     {"textEdit", edit_json(choices.typed, before + move, locator)}});
  }
  return items;
}

Value document_symbols(const Question& question) {
  constexpr int event_kind = 24;
  Locator locator = question.locator();
  Value symbols = Value::array();
  Buffer report;
  question.analysis().for_each_game(1, UINT64_MAX, [&](const Batch& batch, const Game& game, std::uint64_t index) {
    editor::OutlineItem item = editor::outline_of(batch, game);
    report.clear();
    append_game_text(report, batch, game, index, false);
    Value& symbol = symbols.emplace_back();
    symbol["name"] = report.text().substr(0, report.text().find('\n'));
    symbol["kind"] = event_kind;
    if (question.client.nests_symbols) {
      symbol["detail"] = std::move(item.detail);
      symbol["selectionRange"] = range_json(item.heading, locator);
      symbol["range"] = range_json(item.span, locator);
    } else {
      symbol["location"] = {{"uri", question.document.uri}, {"range", range_json(item.span, locator)}};
    }
  });
  return symbols;
}

Value folding_ranges(const Question& question) {
  Value ranges = Value::array();
  for (const editor::Fold& fold : folds(question.analysis(), question.client.most_folds)) {
    Value& range = ranges.emplace_back();
    range["startLine"] = fold.first_line;
    range["endLine"] = fold.last_line;
    range["kind"] = fold.is_comment ? "comment" : "region";
  }
  return ranges;
}

}  // namespace

Answer find_answer(std::string_view method) {
  constexpr std::pair<std::string_view, Answer> answers[] = {
      {"textDocument/codeAction", code_actions},     {"codeAction/resolve", resolved_fix_all},
      {"textDocument/formatting", formatting},       {"textDocument/hover", hover},
      {"textDocument/completion", completion},       {"textDocument/documentSymbol", document_symbols},
      {"textDocument/foldingRange", folding_ranges},
  };
  for (const auto& [name, answer] : answers) {
    if (name == method) return answer;
  }
  return nullptr;
}

Value answer_capabilities(const Client& client) {
  Value capabilities = {{"codeActionProvider", client.applies_edits},
                        {"documentFormattingProvider", true},
                        {"hoverProvider", true},
                        {"completionProvider", {{"triggerCharacters", Value::array({"."})}}},
                        {"documentSymbolProvider", true},
                        {"foldingRangeProvider", true}};
  if (client.takes_actions) {
    capabilities["codeActionProvider"] = {{"codeActionKinds", Value::array({quick_fix_kind, fix_all_kind})},
                                          {"resolveProvider", true}};
  } else if (client.applies_edits) {
    capabilities["executeCommandProvider"]["commands"] = Value::array({edit_command});
  }
  return capabilities;
}

Value published_diagnostics(const OpenDocument& document, const Client& client, std::size_t limit) {
  const editor::Problems problems = problems_in(document.draft.analysis(), limit);
  Locator locator = document.draft.locator();
  Value params = identifier_of(document);
  Value& items = params["diagnostics"] = Value::array();
  if (problems.errors_left_out + problems.warnings_left_out > 0) {
    items.push_back(bare_diagnostic(
        Span::at(document.draft.analysis().text().start()), Level::information,
        tr("%1 and %2 farther from the last edit are not shown; the setting 'limit' is %3, and 0 shows all",
           counted(problems.errors_left_out, msg::errors), counted(problems.warnings_left_out, msg::warnings), limit),
        locator));
  }
  for (const Diagnostic* const each : problems.shown)
    items.push_back(diagnostic_item(*each, document.uri, client, locator));
  return params;
}

}  // namespace pgncheck::lsp
