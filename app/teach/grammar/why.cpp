#include "app/teach/grammar/why.h"

#include <fmt/format.h>

#include "app/teach/grammar/messages.h"
#include "diagnostics/failure.h"
#include "diagnostics/nearest.h"

namespace pgncheck {
namespace {

struct SetQuestion {
  std::string_view member;  // empty for all
  bool is_first;
  std::string_view symbol;
};

SetQuestion read_set_question(std::string_view question) {
  const std::size_t open = question.rfind('(');
  const std::size_t close = question.find_last_not_of(' ');
  if (open != std::string_view::npos && question[close] == ')') {
    const std::vector<std::string_view> words = split(question.substr(0, open), ' ');
    const std::vector<std::string_view> inside = split(question.substr(open + 1, close - open - 1), ' ');
    const std::string set = words.empty() ? "" : case_folded(words.back());
    const bool has_member = words.size() == 3 && (words[1] == "in" || words[1] == "∈");
    if ((set == "first" || set == "follow") && inside.size() == 1 && (words.size() == 1 || has_member))
      return {has_member ? words.front() : "", set == "first", inside.front()};
  }
  throw Refusal(msg::wants_set(Span::of(question)));
}

const NonTerminal& symbol_named(std::string_view name, const Ll1Analysis& analysis) {
  if (const NonTerminal* const symbol = analysis.find(name)) return *symbol;
  std::vector<std::string_view> known;
  for (const NonTerminal& one : analysis.symbols) known.emplace_back(one.name);
  const Message unknown = msg::no_such_nonterminal(Span::of(name));
  const std::string_view meant = nearest_name(name, known);
  throw Refusal(meant.empty() ? unknown : msg::notation_did_you_mean(unknown, meant));
}

}  // namespace

std::vector<Reason> reasons_for(std::string_view question, const Ll1Analysis& analysis) {
  const SetQuestion asked = read_set_question(question);
  const NonTerminal& symbol = symbol_named(asked.symbol, analysis);
  const std::string set = (asked.is_first ? "FIRST(" : "FOLLOW(") + symbol.name + ")";
  std::vector<std::string> members = analysis.in_order(asked.is_first ? symbol.first : symbol.follow);
  if (asked.is_first && symbol.nullable) members.emplace_back("ε");

  const Derivations derivations(analysis);
  std::vector<Reason> reasons;
  for (const std::string& member : members) {
    // A shell takes the quotes away.
    const bool is_asked = asked.member.empty() || asked.member == member || asked.member == unquoted(member) ||
                          (member == "ε" && asked.member == "epsilon");
    if (!is_asked) continue;
    reasons.push_back({set, member,
                       asked.is_first ? derivations.of_first(symbol.name, member == "ε" ? "" : member)
                                      : derivations.of_follow(symbol.name, member)});
  }
  if (reasons.empty() && !asked.member.empty())
    throw Refusal(msg::not_in_set(Span::of(asked.member), set, fmt::to_string(fmt::join(members, " "))));
  return reasons;
}

}  // namespace pgncheck
