#include "app/teach/trace/event.h"

#include "diagnostics/unicode.h"
#include "lexer/bytes.h"

namespace pgncheck {

std::string one_line(std::string_view text) {
  std::string joined;
  for (const char byte : text) {
    if (!is_blank(byte)) {
      joined += byte;
    } else if (!joined.ends_with(' ')) {
      joined += ' ';
    }
  }
  return printable(joined);
}

std::string_view event_name(EventKind kind) {
  constexpr std::string_view names[] = {"enter", "exit", "token", "condition", "skip", "diagnostic", "decision"};
  return names[static_cast<int>(kind)];
}

std::string token_phrase(const Event& event) {
  if (event.terminal == end_of_input) return tr("the end");
  if (event.terminal == "eol") return tr("the end of the line");
  if (event.is_supplied) return tr("a supplied %1", event.terminal);
  return "'" + excerpt(event.text) + "'";
}

std::string production_phrase(const Event& entry) {
  const Production& production = *entry.production;
  const std::string_view right =
      entry.alternative == no_alternative ? production.notation : production.right.parts[entry.alternative].text;
  return std::string(production.name) + " → " + std::string(right);
}

std::string outcome_phrase(const Event& condition) {
  if (!condition.expected) return "";
  return tr("expected %1 and found %2", condition.expected->text(),
            condition.found ? condition.found->text() : tr("no number"));
}

}  // namespace pgncheck
