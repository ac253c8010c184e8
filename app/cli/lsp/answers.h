#pragma once

// What the server says about a document, in the protocol's terms.

#include "app/cli/lsp/configuration.h"
#include "app/editor/draft.h"

namespace pgncheck::lsp {

// A client that takes no code actions gets this command in their place, with the edit as its argument.
inline constexpr std::string_view edit_command = "pgncheck.applyEdit";

// A file that is open in the editor.
struct OpenDocument {
  std::string uri;
  std::optional<std::int64_t> version;
  editor::Draft draft;
  std::optional<std::vector<OptionUse>> choices;  // that made the draft's options
  bool is_stale = true;                           // it has changed since it was checked
};

struct Question {
  const OpenDocument& document;
  const nlohmann::json& params;
  const Client& client;

  const editor::Analysis& analysis() const { return document.draft.analysis(); }
  Locator locator() const { return document.draft.locator(); }
};

using Answer = nlohmann::json (*)(const Question& question);

// Null for an unknown method.
Answer find_answer(std::string_view method);
nlohmann::json answer_capabilities(const Client& client);

nlohmann::json published_diagnostics(const OpenDocument& document, const Client& client, std::size_t limit);

}  // namespace pgncheck::lsp
