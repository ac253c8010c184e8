#include "app/teach/suite/damage.h"

#include <fmt/format.h>

#include "app/teach/suite/spelling.h"

namespace pgncheck::suite {
namespace {

// A comment may hold anything, so only its outermost brackets can be damaged.
std::vector<std::size_t> places_for(const Sentence& sentence, Damage damage) {
  std::vector<std::size_t> places;
  int depth = 0;
  for (std::size_t place = 0; place < sentence.size(); ++place) {
    const std::string_view terminal = sentence[place].terminal;
    const bool is_outside = depth == 0 || (depth == 1 && closes_comment(terminal) && damage.kind != Topic::added);
    const bool fits = damage.kind == Topic::added || terminal == damage.terminal;
    if (is_outside && fits && (damage.kind != Topic::swapped || place + 1 < sentence.size())) places.push_back(place);
    depth += opens_comment(terminal) ? 1 : closes_comment(terminal) ? -1 : 0;
  }
  return places;
}

// After "[", any word is a name. So a scanner may read other tokens there than those that were written.
bool keeps_its_tokens(const Sentence& sentence) {
  for (std::size_t place = 1; place < sentence.size(); ++place) {
    const std::string_view terminal = sentence[place].terminal;
    const bool is_word = terminal != "name" && terminal != "string" && terminal != R"("[")" && terminal != R"("]")";
    if (is_word && sentence[place - 1].terminal == R"("[")") return false;
    if (sentence[place - 1].terminal == "name" &&
        (opens_comment(terminal) || closes_comment(terminal) || terminal == "sign"))
      return false;
  }
  return true;
}

}  // namespace

std::vector<Damage> all_damages(const Grammar& grammar) {
  std::vector<Damage> all;
  for (const Topic kind : {Topic::lost, Topic::added, Topic::swapped}) {
    for (const Terminal& terminal : grammar.terminals) {
      // One result stands for the three.
      const bool is_other_result = is_result(terminal.name) && terminal.name != R"("1-0")";
      const bool is_prose = terminal.name == "word" || terminal.name == "sign";
      const bool is_optional = terminal.name == "check" || terminal.name == "glyph" || terminal.name == "N...";
      if (!is_prose && !is_other_result && !(kind == Topic::lost && is_optional)) all.push_back({kind, terminal.name});
    }
  }
  return all;
}

std::optional<Damaged> damaged(Sentence sentence, Damage damage, const Ll1Analysis& table, Dice& dice) {
  const std::vector<std::size_t> places = places_for(sentence, damage);
  if (places.empty()) return std::nullopt;
  const auto at = sentence.begin() + dice.pick(places);
  const std::string_view before = at == sentence.begin() ? "" : at[-1].terminal;
  std::string tests;
  if (damage.kind == Topic::lost) {
    tests = fmt::format("{}: {}", translatable("lost"), damage.terminal);
    sentence.erase(at);
  } else if (damage.kind == Topic::swapped) {
    tests = fmt::format("{}: {} {}", translatable("swapped"), damage.terminal, at[1].terminal);
    std::swap(at[0], at[1]);
  } else {
    tests = fmt::format("{}: {}{}⟨{}⟩ {}", translatable("added"), before, before.empty() ? "" : " ", damage.terminal,
                        at->terminal);
    const bool is_number = damage.terminal.starts_with("N.");
    sentence.insert(at, {damage.terminal,
                         is_number ? "1" + std::string(damage.terminal.substr(1)) : spell(dice, damage.terminal), 1});
  }
  if (sentence.empty() || !keeps_its_tokens(sentence) || is_in_language(sentence, table)) return std::nullopt;
  return Damaged{std::move(sentence), std::move(tests)};
}

}  // namespace pgncheck::suite
