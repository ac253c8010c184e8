#include <memory>

#include "app/cli/commands.h"
#include "app/cli/shell/console.h"
#include "app/teach/grammar/grammar.h"
#include "app/teach/grammar/notation_file.h"
#include "diagnostics/explain.h"
#include "diagnostics/message.h"
#include "diagnostics/prose.h"

namespace pgncheck {
namespace {

// Of a fault in a rule file or a grammar, which the catalogue does not hold.
std::string fault_explanation(const FaultEntry& about) {
  constexpr std::size_t width = 80;
  return std::string(about.name) + "\n\n" + wrapped(translated(about.meaning), width) + "\n" +
         wrapped(tr("The manual has examples, in attributes.md and own-grammars.md."), width);
}

std::string explanations(const std::vector<std::string>& names) {
  std::string text;
  for (std::string_view name : names) {
    // As it was copied from a diagnostic or a command line.
    if (name.starts_with('[') && name.ends_with(']')) name = name.substr(1, name.size() - 2);
    const Entry* const found = find_entry(name);
    const std::span<const FaultEntry> others = fault_entries();
    const FaultEntry* const other = find_by(others, &FaultEntry::name, name);
    if (found == nullptr && other == nullptr) throw UsageError(unknown_name_message(name));
    text += (text.empty() ? "" : "\n") + (found != nullptr ? explanation(*found) : fault_explanation(*other));
  }
  return text;
}

}  // namespace

Command explain_command() {
  const auto markdown = std::make_shared<bool>(false);
  Command command{.name = "explain",
                  .operands = "[NAME...]",
                  .summary = "Say what a diagnostic means, with an example and its repair",
                  .options = {flag("--markdown", "Print every entry, as Markdown", *markdown)}};
  command.run = [markdown](const std::vector<std::string>& names) {
    if (*markdown && !names.empty()) throw UsageError(tr("--markdown prints every entry, and takes no name"));
    return print(*markdown ? catalogue_markdown() : names.empty() ? catalogue_index() : explanations(names));
  };
  for (const Entry& about : catalogue()) command.operand_choices.emplace_back(about.name);
  return command;
}

}  // namespace pgncheck
