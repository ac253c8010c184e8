#include "app/lsp/configuration.h"

#include <fmt/format.h>

#include "app/lsp/protocol.h"

namespace pgncheck::lsp {
namespace {

constexpr std::pair<std::string_view, ColumnUnit> position_encodings[] = {
    {"utf-16", ColumnUnit::utf16}, {"utf-8", ColumnUnit::bytes}, {"utf-32", ColumnUnit::chars}};

// Each of these returns what the value should have been, or nothing.

std::string choose_as_option(Settings& settings, const std::string& name, const Value& value) {
  const Options options = checking_options(settings);
  const Option& option =
      *std::find_if(options.begin(), options.end(), [&](const Option& each) { return each.names == "--" + name; });
  if (!holds(option.choices, value)) return fmt::format("one of {}", fmt::join(option.choices, ", "));
  option.set(value.get<std::string>());
  return "";
}

std::string choose(Configuration& configuration, const std::string& name, const Value& value) {
  ParseOptions& parse = configuration.settings.parse;
  if (name == "dialect" || name == "pieces") return choose_as_option(configuration.settings, name, value);
  if (name == "limit") {
    if (!value.is_number_unsigned()) return "a whole number";
    configuration.limit = value.get<std::size_t>();
  } else if (!value.is_boolean()) {
    return "true or false";
  } else if (name == "legal") {
    parse.legal = value.get<bool>();
  } else {
    parse.policy.apply(value.get<bool>() ? "pedantic" : "no-pedantic");
  }
  return "";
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
    const Value& value = member(choices, {name});
    if (value.is_null()) continue;
    if (const std::string wanted = choose(*this, name, value); !wanted.empty())
      faults.push_back(fmt::format("the setting '{}' must be {}, and stays as it was", name, wanted));
  }
  return faults;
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
      client.unit = unit;
      return client;
    }
  }
  return client;
}

std::string_view Client::encoding_name() const {
  return std::find_if(std::begin(position_encodings), std::end(position_encodings),
                      [&](const auto& each) { return each.second == unit; })
      ->first;
}

}  // namespace pgncheck::lsp
