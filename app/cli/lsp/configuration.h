#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>

#include "app/cli/shell/settings.h"

namespace pgncheck::lsp {

// What the command line, and then the editor, chose.
struct Configuration {
  struct Found {
    Settings settings;
    std::string fault;  // of the settings file, which is then left out
  };

  Settings settings{.parse = {.legal = true}};
  std::map<std::string, OptionUse> of_editor;
  std::size_t limit = 1000;  // of diagnostics in a document; 0 is none
  std::optional<std::size_t> limit_of_editor;

  // Takes the settings that `choices` names, and says what is wrong with any that it cannot take. Null unsets one.
  std::vector<std::string> apply(const nlohmann::json& choices);
  // Both on top of the document's settings file, as it is now.
  Found settings_for(std::string_view uri) const;
};

// What the editor can do, as it said at the start.
struct Client {
  std::string_view encoding = "utf-16";  // the protocol's name for the unit
  ColumnUnit unit = ColumnUnit::utf16;
  bool shows_notes = false;
  bool shows_markdown = false;
  bool nests_symbols = false;
  bool takes_actions = false;  // or else only commands
  bool applies_edits = false;
  bool keeps_action_data = false;
  bool resolves_edits = false;
  bool versions_edits = false;
  std::size_t most_folds = 0;  // 0 is no limit

  static Client with(const nlohmann::json& capabilities);
};

}  // namespace pgncheck::lsp
