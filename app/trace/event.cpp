#include "app/trace/event.h"

#include "diagnostics/unicode.h"
#include "lexer/bytes.h"

namespace pgncheck {
namespace {

struct ValueText {
  std::string operator()(std::monostate /*none*/) const { return "none"; }
  std::string operator()(bool truth) const { return truth ? "true" : "false"; }
  std::string operator()(std::uint64_t number) const { return std::to_string(number); }
  std::string operator()(Ply ply) const { return ply.text(); }
  std::string operator()(Winner winner) const { return std::string(winner_name(winner)); }
  std::string operator()(const Phrase& phrase) const { return phrase.text.empty() ? "(empty)" : phrase.text; }
  std::string operator()(const std::string& text) const { return "'" + printable(text) + "'"; }
  template <class Item>
  std::string operator()(const std::vector<Item>& items) const {
    std::string text;
    for (const Item& item : items) text += (text.empty() ? "" : ", ") + (*this)(item);
    return "[" + text + "]";
  }
};

}  // namespace

std::string shown(const Value& value) { return std::visit(ValueText{}, value); }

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
  constexpr std::string_view names[] = {"enter", "exit", "token", "condition", "skip", "diagnostic"};
  return names[static_cast<int>(kind)];
}

std::string token_phrase(const Event& event) {
  if (event.terminal == end_of_input) return "the end";
  if (event.terminal == "eol") return "the end of the line";
  if (event.is_supplied) return "a supplied " + std::string(event.terminal);
  return "'" + excerpt(event.text) + "'";
}

std::string production_phrase(const Event& entry) {
  const Production& production = *entry.production;
  const std::string_view right =
      entry.alternative == no_alternative ? production.notation : production.alternatives[entry.alternative];
  return std::string(production.name) + " → " + std::string(right);
}

std::string outcome_phrase(const Event& condition) {
  if (!condition.expected) return "";
  return "expected " + condition.expected->text() + " and found " +
         (condition.found ? condition.found->text() : "no number");
}

}  // namespace pgncheck
