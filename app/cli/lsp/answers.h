#pragma once

// What the server says about a document, in the protocol's terms.

#include "app/cli/lsp/configuration.h"
#include "app/cli/lsp/document.h"

namespace pgncheck::lsp {

// A client that takes no code actions gets this command in their place, with the edit as its argument.
inline constexpr std::string_view edit_command = "pgncheck.applyEdit";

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
