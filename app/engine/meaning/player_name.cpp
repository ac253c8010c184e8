#include "app/engine/meaning/player_name.h"

#include <algorithm>
#include <span>
#include <vector>

#include "diagnostics/unicode.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

struct NameWord {
  std::string letters;
  bool is_initial = false;
  bool follows_hyphen = false;
};

using NameWords = std::span<const NameWord>;

std::string without_umlauts(std::string_view word) {
  std::string letters;
  for (const char letter : word) {
    const char last = letters.empty() ? ' ' : letters.back();
    if (letter == 'e' ? last != 'a' && last != 'o' && last != 'u' : letter != 'a' || last != 'a') letters += letter;
  }
  return letters;
}

bool is_particle(const NameWord& word) {
  constexpr std::string_view particles[] = {"al", "da", "de", "del", "della", "den", "der", "di",  "dos",
                                            "du", "el", "la", "le",  "ten",   "ter", "van", "von", "zu"};
  return std::ranges::find(particles, word.letters) != std::end(particles);
}

struct PlayerName {
  explicit PlayerName(std::string_view text, bool keeps_letters = false) {
    if (const std::size_t open = text.find(" ("); open != std::string_view::npos && text.ends_with(')')) {
      remark = text.substr(open);
      text.remove_suffix(remark.size());
    }
    for (const std::string_view title : {"gm ", "im ", "fm ", "cm ", "wgm ", "wim ", "wfm ", "wcm "}) {
      if (text.starts_with(title)) text.remove_prefix(title.size());
    }
    if (std::ranges::none_of(text, is_digit)) read_words(text, keeps_letters);
    if (words.empty()) words.push_back({std::string(text)});
    // "Wely, Loek van"
    for (; before_comma != 0 && before_comma + 1 < words.size() && is_particle(words.back()); ++before_comma)
      std::rotate(words.begin(), words.end() - 1, words.end());
  }

  void read_words(std::string_view text, bool keeps_letters) {
    const auto parts_words = [](char byte) { return is_blank(byte) || byte == ',' || byte == '.' || byte == '-'; };
    const char* const end = text.data() + text.size();
    words.reserve(4);
    for (const char *at = text.data(), *begin = nullptr; (begin = std::find_if_not(at, end, parts_words)) != end;) {
      if (before_comma == 0 && std::find(at, begin, ',') != begin) before_comma = words.size();
      at = std::find_if(begin, end, parts_words);
      const char before = words.empty() ? ' ' : begin[-1];
      // "Yu." and "Polgar,Ju" are cut short too.
      const bool is_cut = (at != end && *at == '.' && at - begin <= 4) || (before == ',' && at - begin == 2);
      words.push_back({keeps_letters ? std::string(begin, at) : without_umlauts({begin, at}),
                       is_cut || decode(begin, end).size == at - begin, before == '-'});
    }
  }

  // Each way to part it into a surname and given names. Without a comma, either may come first.
  std::vector<std::pair<NameWords, NameWords>> readings() const {
    const NameWords all = words;
    if (before_comma != 0) return {{all.first(before_comma), all.subspan(before_comma)}};
    std::vector<std::pair<NameWords, NameWords>> found = {{all, {}}};
    for (std::size_t cut = 1; cut < all.size(); ++cut) {
      if (all[cut].follows_hyphen) continue;
      found.emplace_back(all.first(cut), all.subspan(cut));
      found.emplace_back(all.subspan(cut), all.first(cut));
    }
    return found;
  }

  std::vector<NameWord> words;
  std::size_t before_comma = 0;
  std::string_view remark;  // " (URS)", " (2705)"
};

std::string glued(NameWords words) {
  std::string text;
  for (const NameWord& word : words) text += word.letters;
  return text;
}

bool given_names_agree(NameWords ones, NameWords others) {
  const auto stands_for = [](const NameWord& one, const NameWord& other) {
    return one.is_initial ? other.letters.starts_with(one.letters) : one.letters == other.letters;
  };
  const auto [one, other] = std::ranges::mismatch(
      ones, others, [&](const NameWord& a, const NameWord& b) { return stands_for(a, b) || stands_for(b, a); });
  return one == ones.end() || other == others.end() || glued(ones) == glued(others);
}

// The last word that is no initial, with its particles.
Hash key_of(NameWords words) {
  while (words.size() > 1 && words.back().is_initial) words = words.first(words.size() - 1);
  std::size_t count = 1;
  while (count < words.size() && is_particle(words[words.size() - count - 1])) ++count;
  return hash_of(glued(words.last(count)));
}

using Respelling = std::pair<std::string_view, std::string_view>;

std::string with_each(std::string text, std::initializer_list<Respelling> respellings) {
  if (std::ranges::all_of(text, [](char byte) { return byte_at(&byte) < 0x80; })) return text;
  for (const auto& [letter, plain] : respellings) {
    for (std::size_t at = 0; (at = text.find(letter, at)) != std::string::npos;) text.replace(at, letter.size(), plain);
  }
  return text;
}

std::string spelled_out(std::string_view name) {
  return folded_name(
      with_each(case_folded(name), {{"ä", "ae"}, {"ö", "oe"}, {"ü", "ue"}, {"ø", "oe"}, {"æ", "ae"}, {"å", "aa"}}));
}

Surname::Fit fit_of_surname(std::string_view wanted, std::string_view folded) {
  // Most names lack even its letters.
  if (!std::ranges::all_of(wanted, [&](char byte) { return folded.find(byte) != std::string_view::npos; }))
    return Surname::Fit::no;
  const PlayerName name(folded, true);
  NameWords words = NameWords(name.words).first(name.before_comma != 0 ? name.before_comma : name.words.size());
  while (words.size() > 1 && words.back().is_initial) words = words.first(words.size() - 1);
  while (words.size() > 1 && words.front().is_initial) words = words.subspan(1);
  const bool is_all_surname = words.size() < name.words.size();
  Surname::Fit fit = Surname::Fit::no;
  for (std::size_t first = 0; first < words.size(); ++first) {
    std::string_view rest = wanted;
    std::size_t end = first;
    for (; end < words.size() && rest.starts_with(words[end].letters); ++end)
      rest.remove_prefix(words[end].letters.size());
    if (!rest.empty() || words[first].follows_hyphen || (end < words.size() && words[end].follows_hyphen)) continue;
    fit = std::max(fit, is_all_surname || end == words.size() ? Surname::Fit::yes : Surname::Fit::perhaps);
  }
  return fit;
}

}  // namespace

std::string without_accents(std::string_view text) {
  // To Unicode these are letters of their own, and have no accent to lose.
  return with_each(case_folded(text, false),
                   {{"’", "'"}, {"ø", "o"}, {"œ", "o"}, {"æ", "a"}, {"ł", "l"}, {"đ", "d"}, {"ð", "d"}, {"ı", "i"}});
}

std::string folded_name(std::string_view name) {
  if (is_unknown_player(trimmed(name))) return {};
  std::string folded = without_accents(trimmed(name));
  std::erase(folded, '\'');
  return folded;
}

Surname::Surname(std::string_view written)
    : plain_(glued(PlayerName(folded_name(written), true).words)),
      spelled_out_(glued(PlayerName(spelled_out(written), true).words)) {}

Surname::Fit Surname::fit(std::string_view name) const {
  const Fit plain = fit_of_surname(plain_, folded_name(name));
  const bool has_other_form =
      plain_ != spelled_out_ || std::ranges::any_of(name, [](char byte) { return byte_at(&byte) >= 0x80; });
  return has_other_form ? std::max(plain, fit_of_surname(spelled_out_, spelled_out(name))) : plain;
}

bool names_agree(std::string_view one, std::string_view other) {
  if (one == other || one.empty() || other.empty()) return true;
  const PlayerName first(one);
  const PlayerName second(other);
  if (!first.remark.empty() && !second.remark.empty() && first.remark != second.remark) return false;
  // No person has so many, and each pair of readings is tried.
  constexpr std::size_t most_words = 12;
  if (std::max(first.words.size(), second.words.size()) > most_words) return false;
  // Databases disagree on which part of a Chinese name is the surname.
  if (first.before_comma != 0 && glued(NameWords(first.words).subspan(first.before_comma)) +
                                         glued(NameWords(first.words).first(first.before_comma)) ==
                                     glued(second.words))
    return true;
  for (const auto& [surname, given] : first.readings()) {
    for (const auto& [other_surname, other_given] : second.readings()) {
      if (glued(surname) == glued(other_surname) && given_names_agree(given, other_given)) return true;
    }
  }
  return false;
}

std::size_t letters_in_name(std::string_view name) { return glued(PlayerName(name).words).size(); }

std::array<Hash, 2> surname_keys(std::string_view name) {
  if (name.empty()) return {};
  const PlayerName read(name);
  const NameWords words = read.words;
  if (read.before_comma == 0) return {key_of(words), key_of(words.first(1))};
  return {key_of(words.first(read.before_comma)), key_of(words.subspan(read.before_comma))};
}

}  // namespace pgncheck
