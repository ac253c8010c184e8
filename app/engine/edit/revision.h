#pragma once

#include <span>
#include <string>
#include <string_view>

#include "app/engine/edit/edit.h"
#include "app/engine/edit/outline.h"
#include "app/engine/edit/patch.h"
#include "app/engine/read/window.h"

namespace pgncheck::edit {

// One edit of a game. It is made twice: to the text, and to the outline that the new text must have.
class Revision {
 public:
  Revision(const Subject& game, bool needs_board);

  const Tree& tree() const { return old_.builder.tree(); }
  Span text() const { return old_.window.span; }
  Outline& outline() { return outline_; }
  Patch& patch() { return patch_; }

  // These throw Refusal for a path that leads to no such thing.
  Outline::Line& line_at(Path path);
  Outline::Move& move_at(Path path);

  // Where words can be put after a node.
  const char* place_after(const TreeNode& node) const;
  // The same after all of a line but its result or its closing bracket.
  const char* end_of(const TreeNode& line) const;
  // Null if it is missing.
  const TreeNode* result() const;
  // Whether its main line has numbers, or no move yet.
  bool is_numbered() const;

  void set_tag(std::string_view name, const std::string& value);

  // The new text. Throws Refusal unless it reads back as one game with this outline, and with no new error.
  std::string finish() const;

 private:
  struct Parsed {
    Parsed(std::string_view text, const ParseOptions& options);

    TreeBuilder builder;
    Window window;
  };

  ParseOptions options_;
  Parsed old_;
  Outline outline_;
  Patch patch_;
};

}  // namespace pgncheck::edit
