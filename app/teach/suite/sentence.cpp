#include "app/teach/suite/sentence.h"

#include <utility>

namespace pgncheck::suite {
namespace {

constexpr std::size_t usual_line_width = 72;

// Each comment keeps only its brackets, and those of the comments in it.
std::vector<std::string> outline_of(const Sentence& sentence) {
  std::vector<std::string> terminals;
  int depth = 0;
  for (const Lexeme& lexeme : sentence) {
    const int change = opens_comment(lexeme.terminal) ? 1 : closes_comment(lexeme.terminal) ? -1 : 0;
    if (depth <= 0 || change != 0) terminals.emplace_back(lexeme.terminal);
    depth += change;
  }
  terminals.emplace_back(end_of_input);
  return terminals;
}

bool table_accepts(const std::vector<std::string>& terminals, const Ll1Analysis& table) {
  std::vector<std::string> stack = {std::string(end_of_input), table.symbols.front().name};
  for (auto lookahead = terminals.begin(); !stack.empty();) {
    const std::string top = std::move(stack.back());
    stack.pop_back();
    const NonTerminal* const symbol = table.find(top);
    if (symbol == nullptr) {
      if (top != *lookahead++) return false;
      continue;
    }
    const auto cell = symbol->row.find(*lookahead);
    if (cell == symbol->row.end()) return false;
    const std::vector<std::string>& right = table.productions[cell->second.front()].right;
    stack.insert(stack.end(), right.rbegin(), right.rend());
  }
  return true;
}

bool meets_conditions(const Sentence& sentence) {
  std::uint64_t turn = 0;
  int moves = 2;
  int depth = 0;
  for (const Lexeme& lexeme : sentence) {
    depth += opens_comment(lexeme.terminal) ? 1 : closes_comment(lexeme.terminal) ? -1 : 0;
    if (depth > 0) continue;
    if (lexeme.terminal == "N." && (std::exchange(moves, 0) != 2 || lexeme.number != ++turn)) return false;
    if (lexeme.terminal == "N..." && lexeme.number != turn) return false;
    if (lexeme.terminal == "move") ++moves;
    if (is_result(lexeme.terminal)) {
      turn = 0;
      moves = 2;
    }
  }
  return true;
}

// A sign touches its move, since in a comment it would otherwise be another token.
bool touches(std::string_view before, std::string_view terminal) {
  if (terminal == "check" || terminal == "glyph") return before == "move" || (before == "check" && terminal == "glyph");
  return before == R"("[")" || terminal == R"("]")" || terminal == "sign" || opens_comment(before) ||
         closes_comment(terminal);
}

}  // namespace

bool is_in_language(const Sentence& sentence, const Ll1Analysis& table) {
  return table_accepts(outline_of(sentence), table) && meets_conditions(sentence);
}

Counts captures_of(const Sentence& sentence) {
  Counts counts;
  std::uint64_t count = 0;
  for (const Lexeme& lexeme : sentence) {
    if (lexeme.terminal == "move" && lexeme.text.find('x') != std::string::npos) ++count;
    if (is_result(lexeme.terminal)) counts.push_back(std::exchange(count, 0));
  }
  return counts;
}

std::string text_of(const Sentence& sentence) {
  std::string text;
  std::string_view before;
  std::size_t line_start = 0;
  for (const Lexeme& lexeme : sentence) {
    const bool is_full =
        text.size() - line_start > usual_line_width && (lexeme.terminal == "N." || lexeme.terminal == "word");
    if (before == R"("]")" || is_result(before) || is_full) {
      text += is_result(before) ? "\n\n" : "\n";
      line_start = text.size();
    } else if (!text.empty() && !touches(before, lexeme.terminal)) {
      text += ' ';
    }
    text += lexeme.text;
    before = lexeme.terminal;
  }
  return text + "\n";
}

}  // namespace pgncheck::suite
