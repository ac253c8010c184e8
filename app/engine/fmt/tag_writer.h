#pragma once

#include "app/engine/fmt/doubts.h"
#include "app/engine/fmt/tag_edits.h"
#include "app/engine/tabulate/buffer.h"

namespace pgncheck {

// A game's tags as the export format has them: in its order, with those added that it requires.
void append_export_tags(Buffer& out, const Text& text, std::span<const Tag> tags, Outcome outcome, const Doubts& doubts,
                        const TagChanges& changes);

}  // namespace pgncheck
