#include "app/engine/copies/player_name.h"

#include <algorithm>
#include <span>
#include <vector>

#include "diagnostics/unicode.h"
#include "lexer/bytes.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

struct NameWord {
  std::string_view text;
  bool is_initial;
};

std::vector<NameWord> words_of_name(std::string_view name) {
  const auto parts_words = [](char byte) { return is_blank(byte) || byte == ',' || byte == '.'; };
  std::vector<NameWord> words;
  words.reserve(4);
  const char* const end = name.data() + name.size();
  for (const char* at = name.data(); (at = std::find_if_not(at, end, parts_words)) != end;) {
    const std::string_view word(at, std::find_if(at, end, parts_words) - at);
    const bool is_one_letter = word.size() <= 2 && decode(at, end).size == std::ssize(word);
    at += word.size();
    words.push_back({word, at != end && (is_one_letter || (word.size() <= 2 && *at == '.'))});
  }
  return words;
}

bool is_particle(const NameWord& word) {
  constexpr std::string_view particles[] = {"al", "da", "de", "del", "della", "den", "der", "di",  "dos",
                                            "du", "el", "la", "le",  "ten",   "ter", "van", "von", "zu"};
  return std::ranges::find(particles, word.text) != std::end(particles);
}

std::string glued(std::span<const NameWord> words) {
  std::string text;
  for (const NameWord& word : words)
    std::ranges::copy_if(word.text, std::back_inserter(text), [](char byte) { return byte != '-' && byte != '\''; });
  return text;
}

// Of a name without a comma.
std::span<const NameWord> surname_among(std::span<const NameWord> words) {
  const std::size_t all = words.size();
  while (words.size() > 1 && words.back().is_initial) words = words.first(words.size() - 1);
  while (words.size() > 1 && words.front().is_initial) words = words.subspan(1);
  // "Player A" is not "Player B", and not "Team A" either.
  if (words.size() < all || words.empty() || words.back().text.size() == 1) return words;
  std::size_t count = 1;
  while (count < all && is_particle(words[all - count - 1])) ++count;
  return words.last(count);
}

}  // namespace

std::array<std::string, 2> readings_of_name(std::string_view name) {
  if (is_unknown_player(trimmed(name))) return {};
  std::string folded = case_folded(name, false);
  // "Tal (URS)", "Tal (2705)"
  if (const std::size_t open = folded.find(" ("); open != std::string::npos && folded.ends_with(')'))
    folded.resize(open);
  std::vector<NameWord> words = words_of_name(folded);
  const std::size_t comma = folded.find(',');
  const auto is_before_comma = [&](const NameWord& word) { return word.text.data() < folded.data() + comma; };
  // An engine or an account has no surname: "Stockfish 16" is not "Komodo 16".
  const std::string surname = comma != std::string::npos
                                  ? glued(std::span(words).first(std::ranges::count_if(words, is_before_comma)))
                              : std::ranges::any_of(folded, is_digit) ? folded
                                                                      : glued(surname_among(words));
  std::ranges::sort(words, {}, &NameWord::text);
  return {surname, glued(words)};
}

}  // namespace pgncheck
