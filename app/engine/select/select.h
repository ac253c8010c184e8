#pragma once

// Takes the chosen games of some files, byte for byte, to one text.

#include "app/engine/files/reader.h"
#include "app/engine/rewrite/rewriter.h"
#include "app/engine/tabulate/chosen.h"

namespace pgncheck {

struct SelectOptions {
  Selection selection;
  bool unique = false;                    // leave out each game that another can replace
  std::optional<std::string> duplicates;  // the file for those games
  std::uint64_t most_notes = UINT64_MAX;  // about copies
  bool makes_utf8 = false;                // or else the encoding stays
};

struct SelectTotals {
  std::uint64_t read = 0;
  std::uint64_t kept = 0;
  std::uint64_t kept_with_errors = 0;
  std::uint64_t copies = 0;
  std::uint64_t notes = 0;  // about copies, also those past the limit
  bool is_whole = true;     // every file could be read to its end
};

// Is told, in order, what becomes of each document. `notice` also gets each window that has no game to choose.
class SelectListener : public FaultListener {
 public:
  // All files have been searched for copies, and are now read again.
  virtual void start_again() {}
  virtual void begin(const std::string& name) = 0;
  virtual void output(std::string_view bytes) = 0;
  virtual void note(const Notice& notice) = 0;
  // It was written all the same.
  virtual void add_broken(const ChosenGame& game, Locator& locator) = 0;
  // Such bytes were passed on unchanged, beside others that may have another encoding.
  virtual void note_unknown_byte(const std::string& name, Location where) = 0;
  virtual void end_window() {}
  // Called before the file of duplicates appears, which it must not unless the other games are safe.
  virtual void finish_output() {}
};

// Throws Failure if an output cannot be written, or an input changes between two readings.
SelectTotals select_files(const Sources& sources, const SelectOptions& options, SelectListener& listener);

}  // namespace pgncheck
