#include "tests/app/engine/fix/damage/oracle.h"

#include <algorithm>

namespace pgncheck::test {
namespace {

constexpr std::string_view white_space = " \t\r\n";

std::size_t end_of_comment(std::string_view pgn, std::size_t at) {
  int depth = 0;
  do {
    depth += pgn[at] == '{' ? 1 : pgn[at] == '}' ? -1 : 0;
  } while (++at < pgn.size() && depth > 0);
  return at;
}

std::size_t end_of_tag(std::string_view pgn, std::size_t at) {
  for (bool is_quoted = false; at < pgn.size() && (is_quoted || pgn[at] != ']'); ++at) {
    if (pgn[at] == '"') is_quoted = !is_quoted;
    if (pgn[at] == '\\') ++at;
  }
  return std::min(at + 1, pgn.size());
}

std::pair<Item::Kind, std::size_t> item_at(std::string_view pgn, std::size_t at) {
  const auto up_to = [&](std::size_t end) { return std::min(end, pgn.size()); };
  if (pgn[at] == '[') return {Item::tag, end_of_tag(pgn, at)};
  if (pgn[at] == '{') return {Item::comment, end_of_comment(pgn, at)};
  if (pgn[at] == ';') return {Item::comment, up_to(pgn.find_first_of("\r\n", at))};
  if (pgn[at] == '(' || pgn[at] == ')') return {Item::bracket, at + 1};
  if (pgn[at] == '$') return {Item::nag, up_to(pgn.find_first_not_of("0123456789", at + 1))};
  for (const std::string_view result : {"1-0", "0-1", "1/2-1/2", "*"}) {
    if (pgn.substr(at).starts_with(result)) return {Item::result, at + result.size()};
  }
  if (const std::size_t end = up_to(pgn.find_first_not_of("0123456789.", at)); end > at) return {Item::number, end};
  return {Item::move, up_to(pgn.find_first_of(" \t\r\n{}()[$;", at + 1))};
}

std::string without(std::string_view text, std::string_view bytes) {
  std::string rest(text);
  std::erase_if(rest, [&](char byte) { return bytes.find(byte) != std::string_view::npos; });
  return rest;
}

}  // namespace

std::vector<Item> items_of(std::string_view pgn) {
  std::vector<Item> items;
  int depth = 0;
  for (std::size_t at = 0; (at = pgn.find_first_not_of(white_space, at)) < pgn.size(); at = items.back().end) {
    const auto [kind, end] = item_at(pgn, at);
    depth += pgn[at] == '(' ? 1 : 0;
    items.push_back({kind, at, end, depth});
    depth -= pgn[at] == ')' ? 1 : 0;
  }
  return items;
}

std::string what_it_says(std::string_view pgn, bool with_notes) {
  std::string said;
  for (const Item& item : items_of(pgn)) {
    const std::string_view text = pgn.substr(item.begin, item.end - item.begin);
    if (item.kind == Item::number || text.starts_with("{[%written ")) continue;
    if (!with_notes && (item.kind == Item::comment || item.kind == Item::nag)) continue;
    said += item.kind == Item::comment ? without(text, " \t\r\n{}")
                                       : " <" + without(text, with_notes ? white_space : " !?") + "> ";
  }
  return said;
}

}  // namespace pgncheck::test
