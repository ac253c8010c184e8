#pragma once

#include <memory>
#include <string>

#include "app/engine/read/window.h"
#include "app/engine/rewrite/edits.h"
#include "app/engine/rewrite/messages.h"

namespace pgncheck {

// Something that a rewriter did, or would not do.
struct Notice {
  Location where;
  Message message;
  Code repaired = Code::none;
};

// One game with the white space after it, or text that was not read as a game; and what becomes of it.
struct Section {
  Span source;
  const Game* game = nullptr;
  Location origin;

  std::string text;
  std::vector<Notice> notices;
  std::shared_ptr<Window> reading;  // of `text`, if its diagnostics replace those of the source
  ByteOrigins byte_origins;
  bool is_faulty = false;    // the rewriter could not bring it into order
  bool is_laid_out = false;  // its lines are new
};

// Gives games new texts, and a second run changes none of them. One serves one thread.
//
// Where games begin and end is settled first. Each is then rewritten alone, until it stays as it is.
class Rewriter {
 public:
  virtual ~Rewriter() = default;

  // Each byte that the window covers is in one section. A Placer joins them.
  std::vector<Section> rewrite(const Window& window);
  // The same for a window that is a whole file. Each text then starts with what joins it to the one before.
  std::vector<Section> rewrite_whole(const Window& window);
  std::string rewrite(std::string_view pgn);

 protected:
  Rewriter(ParseOptions options, const Reading& output) : options_(std::move(options)), output_(output) {}

  const ParseOptions& options() const { return options_; }

  // Looks at nothing but the section's own text.
  virtual void rewrite_game(const Window& window, Section& section) = 0;
  // Text that is not rewritten.
  virtual std::string copy(Span source, bool /*precedes_game*/) const { return std::string(source.text()); }

 private:
  ParseOptions options_;
  Reading output_;  // how the new text is read
};

// Makes `text` all that the window holds, and says whether that is one game.
bool read_alone(Window& window, std::string_view text, const ParseOptions& options, TreeBuilder* builder = nullptr);

}  // namespace pgncheck
