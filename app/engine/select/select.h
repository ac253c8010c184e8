#pragma once

// Takes the chosen games of some files, byte for byte unless they are merged, to one text or to several.

#include "app/engine/files/reader.h"
#include "app/engine/files/spool.h"
#include "app/engine/rewrite/rewriter.h"
#include "app/engine/select/split_pattern.h"
#include "app/engine/tabulate/chosen.h"

namespace pgncheck {

struct SelectOptions {
  Selection selection;
  bool unique = false;                    // leave out each game that another can replace
  bool merge = false;                     // make one game of its copies
  bool fold = false;                      // make one game of all that start from one position
  std::optional<std::string> duplicates;  // the file for the games that are left out, or merged into others
  SortOrder order;
  SplitPattern split;
  bool overwrite = false;             // the files of `split`
  std::optional<std::string> output;  // the file for the one text, which otherwise goes to the listener
  // In memory, no file is written: the listener gets the parts of `split` too.
  Spool::Room room = Spool::Room::disk;
  std::uint64_t most_notes = UINT64_MAX;  // about copies
  bool makes_utf8 = false;                // or else the encoding stays

  // After the run: about names that no game had, and games that could not be judged.
  std::vector<Message> warnings() const;
};

struct SelectTotals {
  std::uint64_t read = 0;
  std::uint64_t kept = 0;
  std::uint64_t kept_with_errors = 0;
  std::uint64_t copies = 0;       // left out, or merged into others
  std::uint64_t tag_choices = 0;  // values that gave way to those of other copies
  std::uint64_t files = 0;        // of `split`
  std::uint64_t notes = 0;        // about copies, also those past the limit
  bool is_whole = true;           // every file could be read to its end
};

// What is done once all is read.
enum class SelectStage : std::uint8_t { comparing, merging, sorting, writing };

// Is told, in order, what becomes of each document. `notice` also gets each window that has no game to choose.
class SelectListener : public ReadListener {
 public:
  // All files have been searched for copies, and are now read again.
  virtual void start_again() {}
  virtual void begin(const std::string& /*name*/) {}
  // The output from here on is that part's.
  virtual void begin_part(const std::string& /*path*/) {}
  virtual void output(std::string_view bytes) = 0;
  virtual void note(const std::string& name, const Notice& notice) = 0;
  // It is kept all the same.
  virtual void add_broken(const ChosenGame& game, Locator& locator) = 0;
  virtual void end_window() {}
  // It is called for each game or so, and may throw to stop the work.
  virtual void advance(SelectStage /*stage*/, std::uint64_t /*done*/, std::uint64_t /*games*/) {}
  // Called before the file of duplicates appears, which it must not unless the other games are safe.
  virtual void finish_output() {}
};

// Throws Refusal for options that do not go together. Throws Failure if an output cannot be written, or an input
// changes between two readings. No file of `output` or `split` is written unless all the input could be read.
SelectTotals select_files(const Sources& sources, const SelectOptions& options, SelectListener& listener);

}  // namespace pgncheck
