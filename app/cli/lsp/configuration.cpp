#include "app/cli/lsp/configuration.h"

#include <charconv>

#include "app/cli/lsp/protocol.h"
#include "app/cli/shell/settings_file.h"
#include "lexer/input/paths.h"

namespace pgncheck::lsp {
namespace {

constexpr std::pair<std::string_view, ColumnUnit> position_encodings[] = {
    {"utf-16", ColumnUnit::utf16}, {"utf-8", ColumnUnit::bytes}, {"utf-32", ColumnUnit::chars}};

// Returns what the value should have been, or nothing.
std::string choose(Configuration& configuration, const std::string& name, const Value& value) {
  if (name == "limit") {
    if (!value.is_number_unsigned() && !value.is_null()) return tr("a whole number");
    configuration.limit_of_editor = value.is_null() ? std::nullopt : std::optional(value.get<std::size_t>());
    return "";
  }
  Settings unused;
  const Options options = checking_options(unused);
  const Option& option = *std::ranges::find(options, "--" + name, &Option::names);
  if (value.is_null()) {
    configuration.of_editor.erase(name);
  } else if (!option.choices.empty()) {
    if (!holds(option.choices, value)) return wanted_value(option);
    configuration.of_editor[name] = {option.names, value.get<std::string>()};
  } else {
    if (!value.is_boolean()) return tr("true or false");
    configuration.of_editor[name] = {(value.get<bool>() ? "--" : "--no-") + name};
  }
  return "";
}

// Where the path starts, or 0. On Windows "file://server/share" is the path "//server/share".
std::size_t start_of_path(std::string_view uri) {
  if (uri.starts_with("file:///")) return 7;
  if (uri.starts_with("file://localhost/")) return 16;
  return uri.starts_with("file://") && has_windows_paths() ? 5 : 0;
}

// Empty unless it is a file that this machine can open.
std::string path_of(std::string_view uri) {
  const std::size_t root = start_of_path(uri);
  std::string path;
  for (std::size_t at = root; root != 0 && at < uri.size(); ++at) {
    unsigned char byte = uri[at];
    if (byte == '%' && at + 2 < uri.size() &&
        std::from_chars(&uri[at + 1], &uri[at + 2] + 1, byte, 16).ec == std::errc{})
      at += 2;
    path += static_cast<char>(byte);
  }
  return path;
}

// The client lists the kinds in the order that it prefers.
bool prefers_markdown(const Value& kinds) {
  const auto known = std::find_if(kinds.begin(), kinds.end(),
                                  [](const Value& kind) { return kind == "markdown" || kind == "plaintext"; });
  return known != kinds.end() && *known == "markdown";
}

}  // namespace

std::vector<std::string> Configuration::apply(const Value& choices) {
  std::vector<std::string> faults;
  for (const char* const name : {"legal", "pedantic", "dialect", "pieces", "limit"}) {
    if (!choices.contains(name)) continue;
    if (const std::string wanted = choose(*this, name, choices[name]); !wanted.empty())
      faults.push_back(tr("the setting '%1' must be %2, and stays as it was", name, wanted));
  }
  return faults;
}

Configuration::Found Configuration::settings_for(std::string_view uri) const {
  Found found{settings};
  const std::string path = path_of(uri);
  try {
    if (!path.empty() || settings.settings_file) found.settings = SettingsFiles(settings).settings_for(path);
  } catch (const UsageError& error) {
    found.fault = printable(error.what());
  }
  for (const auto& [name, choice] : of_editor) found.settings.choose(choice);
  return found;
}

Client Client::with(const Value& capabilities) {
  const Value& document = member(capabilities, {"textDocument"});
  const Value& most_folds = member(document, {"foldingRange", "rangeLimit"});
  Client client{.shows_notes = member(document, {"publishDiagnostics", "relatedInformation"}) == true,
                .shows_markdown = prefers_markdown(member(document, {"hover", "contentFormat"})),
                .nests_symbols = member(document, {"documentSymbol", "hierarchicalDocumentSymbolSupport"}) == true,
                .takes_actions = member(document, {"codeAction", "codeActionLiteralSupport"}).is_object(),
                .applies_edits = member(capabilities, {"workspace", "applyEdit"}) == true,
                .keeps_action_data = member(document, {"codeAction", "dataSupport"}) == true,
                .resolves_edits = holds(member(document, {"codeAction", "resolveSupport", "properties"}), "edit"),
                .versions_edits = member(capabilities, {"workspace", "workspaceEdit", "documentChanges"}) == true,
                .most_folds = most_folds.is_number_unsigned() ? most_folds.get<std::size_t>() : 0};
  for (const Value& offered : member(capabilities, {"general", "positionEncodings"})) {
    for (const auto& [name, unit] : position_encodings) {
      if (offered != name) continue;
      client.encoding = name;
      client.unit = unit;
      return client;
    }
  }
  return client;
}

}  // namespace pgncheck::lsp
