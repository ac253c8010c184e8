#pragma once

#include "app/editor/analysis.h"

namespace pgncheck::editor {

struct OutlineItem {
  Span span;
  Span heading;        // its first tag or move
  std::string detail;  // its event and date
};

OutlineItem outline_of(const Batch& batch, const Game& game);

struct Highlight {
  Span span;
  std::string_view kind;  // "tag", "number", "comment", "variation", "result" or "capture"
};

// What to colour in a part of the text. An outer one comes before those inside it.
std::vector<Highlight> highlights(const Analysis& analysis, Span within);

// Lines count from 0.
struct Fold {
  std::size_t first_line = 0;
  std::size_t last_line = 0;
  std::size_t depth = 0;
  bool is_comment = false;
};

// Games, tags, comments and variations of more than one line, nested and in order. Of more than `most`, unless that is
// 0, the outer ones are kept.
std::vector<Fold> folds(const Analysis& analysis, std::size_t most);

}  // namespace pgncheck::editor
