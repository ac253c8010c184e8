#include "app/engine/meaning/comment_union.h"

#include <vector>

#include "app/engine/meaning/meaning.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {
namespace {

struct ProseWord {
  std::string bytes;
  std::string text;  // UTF-8, since the copies need not have one encoding
  bool starts_sentence;
};

using ProseWords = std::span<const ProseWord>;

// The signs after "12." and "Nf3!" end none.
bool ends_sentence(std::string_view word) {
  const std::size_t last = word.find_last_not_of(".!?");
  return last + 1 < word.size() && last != std::string_view::npos && !is_digit(word[last]) && word[last] != '+';
}

struct CommentParts {
  explicit CommentParts(std::string_view comment) {
    const Text text(comment);
    const auto add_words = [&](Span prose) {
      for (const std::string_view word : parts_of(prose.text(), ' ')) {
        if (!word.empty())
          words.push_back({std::string(word), to_utf8(word), words.empty() || ends_sentence(words.back().bytes)});
      }
    };
    for_each_stretch(text, {text.begin(), text.end()}, add_words,
                     [&](Span command) { commands.emplace_back(command.text()); });
  }

  std::string text() const {
    std::string all;
    for (const std::string& command : commands) all.append(all.empty() ? "" : " ") += command;
    for (const ProseWord& word : words) all.append(all.empty() ? "" : " ") += word.bytes;
    return all;
  }

  std::vector<ProseWord> words;
  std::vector<std::string> commands;
};

// How many of the first words of `part` stand at the start of `whole`. "Good" stands at the start of "Good, but slow".
std::size_t shared_start(ProseWords part, ProseWords whole) {
  const auto [ours, theirs] = std::ranges::mismatch(part, whole, {}, &ProseWord::text, &ProseWord::text);
  const bool goes_on_after_sign = part.end() - ours == 1 && theirs != whole.end() &&
                                  theirs->text.starts_with(ours->text) &&
                                  theirs->text.find_first_not_of(".,;:", ours->text.size()) == std::string::npos;
  return (ours - part.begin()) + (goes_on_after_sign ? 1 : 0);
}

// Where `part` stands in `whole`, at the start of a sentence; or else the size of `whole`.
std::size_t find_prose(ProseWords part, ProseWords whole) {
  std::size_t at = 0;
  while (at < whole.size() && !(whole[at].starts_sentence && shared_start(part, whole.subspan(at)) == part.size()))
    ++at;
  return at;
}

// Two people who each went on from one note have its sentences in common.
std::size_t shared_sentences(ProseWords words, ProseWords known) {
  constexpr std::size_t fewest_words = 3;  // "Why not?" may start two notes that have nothing to do with each other
  std::size_t count = std::min(shared_start(words, known), std::min(words.size(), known.size()) - 1);
  while (count > 0 && !(words[count].starts_sentence && known[count].starts_sentence)) --count;
  return count >= fewest_words ? count : 0;
}

}  // namespace

std::string unite_comments(std::span<std::string* const> known, const std::string& comment) {
  CommentParts added(comment);
  const std::size_t size = added.words.size() + added.commands.size();
  std::vector<CommentParts> parts;
  std::vector<ProseWord> all_words;  // some programs join the comments of a move
  for (const std::string* const text : known) {
    const CommentParts& one = parts.emplace_back(*text);
    all_words.insert(all_words.end(), one.words.begin(), one.words.end());
    std::erase_if(added.commands,
                  [&](const std::string& command) { return std::ranges::count(one.commands, command) > 0; });
  }
  for (std::size_t shared = 1; shared > 0 && !added.words.empty();) {
    shared = find_prose(added.words, all_words) < all_words.size() ? added.words.size() : 0;
    for (const CommentParts& one : parts) {
      if (shared == 0 && !one.words.empty()) shared = shared_sentences(added.words, one.words);
    }
    added.words.erase(added.words.begin(), added.words.begin() + static_cast<std::ptrdiff_t>(shared));
  }
  for (std::size_t index = 0; index < parts.size(); ++index) {
    CommentParts& one = parts[index];
    const std::size_t at = find_prose(one.words, added.words);
    if (one.words.empty() || at == added.words.size()) continue;
    if (at + one.words.size() < added.words.size()) added.words[at + one.words.size()].starts_sentence = true;
    one.words.clear();
    *known[index] = one.text();
  }
  return size > 0 && added.words.size() + added.commands.size() == size ? comment : added.text();
}

}  // namespace pgncheck
