#pragma once

#include <atomic>
#include <map>
#include <string>
#include <vector>

#include "app/engine/files/whole_file.h"
#include "diagnostics/message.h"

namespace pgncheck {

// New names for players. Several threads may ask at once.
class Renames {
 public:
  // CSV as a spreadsheet saves it, with the columns "old" and "new", or else just two. Throws Refusal.
  explicit Renames(const WholeFile& table);

  // Null if the player keeps the name.
  const std::string* new_name(std::string_view old_name) const;
  // About a guessed encoding, and names that no game had.
  std::vector<Message> warnings() const;

 private:
  struct Rename {
    std::string new_name;
    std::size_t line = 0;
    mutable std::atomic<bool> is_used = false;
  };

  void follow_chains();

  std::string file_;
  bool is_guessed_;
  std::map<std::string, Rename, std::less<>> by_old_name_;
};

}  // namespace pgncheck
