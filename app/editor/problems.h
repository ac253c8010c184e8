#pragma once

#include "app/editor/analysis.h"

namespace pgncheck::editor {

// What an editor is shown of a document's diagnostics.
struct Problems {
  std::vector<const Diagnostic*> shown;  // in file order
  std::size_t errors_left_out = 0;
  std::size_t warnings_left_out = 0;
};

// At most `limit`, unless that is 0: errors before warnings, and of each kind those around the last edit.
Problems problems_in(const Analysis& analysis, std::size_t limit);

// Those with a fix that touch `span`, by their own text or by that of the fix.
std::vector<const Diagnostic*> fixable_at(const Analysis& analysis, Span span);

// Whether `pgncheck fix` would find something to try.
bool may_be_repaired(const Analysis& analysis);

// One way to mend a fault.
struct Offer {
  Message title;  // "Replace '0-0' with 'O-O'"
  std::span<const Fix> edits;
  bool is_preferred = false;
};

// One for each of its repairs, or else one for its fixes.
std::vector<Offer> offers_for(const Diagnostic& diagnostic);

}  // namespace pgncheck::editor
