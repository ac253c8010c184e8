#pragma once

// Takes whole files and texts through a Rewriter, to bytes.

#include "app/engine/files/reader.h"
#include "app/engine/rewrite/rewriter.h"

namespace pgncheck {

enum class Destination : std::uint8_t {
  one_text,  // all files are joined
  in_place,  // each is replaced, whole or not at all
  diff,      // what `in_place` would change, as a unified diff
  nowhere,   // only whether it would
};

// Each thread makes its own, for each document.
using RewriterFactory = std::function<std::unique_ptr<Rewriter>(const std::string& name, const ReadOptions& options)>;

struct RewriteOptions {
  RewriterFactory make_rewriter;
  Destination destination = Destination::one_text;
  // Or else the encoding stays. Nor does a file ever lose its `lasting_encoding`.
  bool makes_utf8 = false;
  // Whether a file that is no PGN goes into the one text as it is.
  bool copies_foreign_text = false;
  // The file for the games that stay faulty. In place they are added to it, since those of an earlier run may be
  // nowhere else. A diff only leaves them out.
  std::optional<std::string> rejects;
  // The file for the one text, which otherwise goes to the listener. It appears only if all the input could be read.
  // It may be an input, and then the rejects are added as in place.
  std::optional<std::string> output;
};

// Is told, in order, what becomes of each document. `notice` also gets each window that has no game to rewrite.
class RewriteListener : public FaultListener {
 public:
  // Of the one text, or the diff.
  virtual void output(std::string_view bytes) = 0;

  virtual void begin(const Document& document, const std::string& name) = 0;
  // What remains wrong with it can be found at `where` in `file`.
  virtual void add(const Window& window, const Section& section, const std::string& file, Location where) = 0;
  // Such bytes were passed on unchanged, beside others that may have another encoding.
  virtual void note_unknown_byte(Location /*where*/) {}
  virtual void end(bool /*has_changed*/) {}
};

// False if a file could not be read or written; the others are still done.
bool rewrite_files(const Sources& sources, const RewriteOptions& options, RewriteListener& listener);

struct RewrittenText {
  std::string bytes;
  bool has_faulty_game = false;
  // A line for each game that was left as it was or still has an error, which says why; then those that its caller
  // adds.
  std::vector<std::string> warnings;
};

// On the caller's thread. After each window it calls `pause`, which may throw to stop it. Throws Failure if the text is
// no plain PGN, or cannot be decoded.
RewrittenText rewrite_text(std::string_view bytes, ReadOptions reading, const RewriteOptions& options,
                           const std::function<void()>& pause);

}  // namespace pgncheck
