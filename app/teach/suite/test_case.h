#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/translation.h"

namespace pgncheck::suite {

// What a file tests, from easy to hard.
enum class Topic : std::uint8_t {
  results,
  moves,
  numbers,
  tags,
  comments,
  games,
  layout,
  neighbours,
  lost,
  added,
  swapped,
  whole
};

struct TopicName {
  std::string_view key;  // in file names
  std::string_view title;
};

// In the order of Topic.
inline constexpr TopicName topic_names[] = {
    {"results", translatable("results")},
    {"moves", translatable("moves and their signs")},
    {"numbers", translatable("turns and their numbers")},
    {"tags", translatable("tags")},
    {"comments", translatable("comments")},
    {"games", translatable("files of several games")},
    {"layout", translatable("spaces and line ends")},
    {"pair", translatable("symbols side by side")},
    {"lost", translatable("a lost token")},
    {"added", translatable("an added token")},
    {"swapped", translatable("two swapped tokens")},
    {"whole", translatable("whole games")},
};

constexpr const TopicName& name_of(Topic topic) { return topic_names[static_cast<int>(topic)]; }

// The capture count of each game.
using Counts = std::vector<std::uint64_t>;

// Its words are English whatever the language of messages is, so that a seed always gives the same files.
struct TestCase {
  std::string name;   // "valid/012-tags-an-empty-value.pgn"
  std::string group;  // the title of its topic
  std::string tests;  // a phrase, or a phrase and after ": " some symbols
  std::string text;
  bool is_valid = true;
  Counts captures;  // if it is valid
};

}  // namespace pgncheck::suite
