#pragma once

#include "app/cli/lsp/analysis.h"

namespace pgncheck::lsp {

struct OutlineItem {
  Span span;
  Span heading;        // its first tag or move
  std::string name;    // the game's line in the report, with its count of captures
  std::string detail;  // its event and date
};

std::vector<OutlineItem> outline(const Analysis& analysis);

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

}  // namespace pgncheck::lsp
