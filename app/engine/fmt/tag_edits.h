#pragma once

#include <atomic>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "diagnostics/message.h"
#include "parser/tree.h"

namespace pgncheck {

class OpeningBook;
class Renames;
struct WholeFile;

// What becomes of one game's tags.
struct TagChanges {
  struct NewTag {
    std::string name;
    std::string value;  // escaped; empty to remove the tag
  };

  std::vector<NewTag> tags;
  bool strips_others = false;  // all but the seven, and those that say where and how the game is played
  bool keeps_variant = true;

  // Whether the game's own tag of this name goes.
  bool drops(std::string_view name) const;
  // In place of an earlier one of that name. `value` is not escaped yet.
  void set(std::string_view name, std::string_view value);
};

// What is to become of every game's tags. Once it is built, several threads may ask at once.
class TagEdits {
 public:
  // Each throws Refusal, or for a path ReadError.
  void set(std::string_view name_and_value);  // "Site=Lowtown", or "Site=" to remove it
  void rename_players(const WholeFile& table);
  void add_openings(const WholeFile& book);
  void add_openings_at(const std::string& path);

  void add_changes(std::span<const Tag> tags, std::span<const PackedSpelling> main_line, TagChanges& changes) const;
  // After the last game.
  std::vector<Message> warnings() const;

 private:
  void name_opening(std::span<const Tag> tags, std::span<const PackedSpelling> main_line, TagChanges& changes) const;

  std::vector<std::pair<std::string, std::string>> values_;
  std::shared_ptr<const Renames> renames_;
  std::shared_ptr<OpeningBook> openings_;
  mutable std::atomic<std::uint64_t> renamed_openings_ = 0;
};

chess::Variant variant_of(std::span<const Tag> tags);

}  // namespace pgncheck
