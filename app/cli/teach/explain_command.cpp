#include <memory>

#include "app/cli/commands.h"
#include "app/cli/shell/console.h"
#include "diagnostics/explain.h"
#include "diagnostics/message.h"

namespace pgncheck {
namespace {

std::string explanations(const std::vector<std::string>& names) {
  std::string text;
  for (std::string_view name : names) {
    // As it was copied from a diagnostic or a command line.
    if (name.starts_with('[') && name.ends_with(']')) name = name.substr(1, name.size() - 2);
    const Entry* const found = find_entry(name);
    if (found == nullptr) throw UsageError(unknown_name_message(name));
    text += (text.empty() ? "" : "\n") + explanation(*found);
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
