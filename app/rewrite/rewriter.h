#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/pipeline/window.h"

namespace pgncheck {

// One game with the white space after it, or text that was not read as a game.
struct Section {
  const Window& window;
  const Game* game;
  Span text;
  Location origin;
  std::string_view previous;  // at least the section before it, as it was rewritten
};

// Something that a rewriter did, or would not do.
struct Notice {
  Location where;
  std::string message;
  Code repaired = Code::none;
};

struct Rewritten {
  std::string text;
  std::vector<Notice> notices;
  std::optional<Window> reading;  // of the game, if it has diagnostics
  bool is_faulty = false;         // a game that the rewriter could not bring into order
  bool keeps_lines = true;        // `text` has the lines that `reading` has
};

using Rewriter = std::function<Rewritten(const Section&)>;

// Takes a document's windows in order, and passes on each byte of them in exactly one section.
class SectionFeed {
 public:
  using Receiver = std::function<void(const Section&, Rewritten&)>;

  SectionFeed(Rewriter rewriter, Receiver receiver) : rewriter_(std::move(rewriter)), receiver_(std::move(receiver)) {}

  void add(const Window& window);

 private:
  void remember(Rewritten& section);

  Rewriter rewriter_;
  Receiver receiver_;
  std::string previous_;
  bool previous_has_fault_ = false;
};

std::string rewrite_text(std::string_view pgn, const ParseOptions& options, const Rewriter& rewriter);

// What must follow `text` for it to end with an empty line, in its own kind of line end.
std::string gap_after(std::string_view text);

}  // namespace pgncheck
