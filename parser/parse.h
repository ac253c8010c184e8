#pragma once

// The ways into the parser.

#include "lexer/text.h"
#include "parser/batch.h"
#include "parser/options.h"
#include "parser/tree_builder.h"

namespace pgncheck {

// Reads `games`, which are whole games of `text`, and replaces what `batch` holds. While a game is read, the text ends
// at the fence after it.
void parse(const Text& text, Span games, const ParseOptions& options, Batch& batch);
void parse(const Text& text, Span games, const ParseOptions& options, Batch& batch, Observer& observer);
void parse(const Text& text, Span games, const ParseOptions& options, Batch& batch, TreeBuilder& builder);

// Reads games of an earlier parse, which must stand in a row, without looking for their ends again.
void parse_again(const Text& text, std::span<const Game> games, const ParseOptions& options, Batch& batch,
                 TreeBuilder& builder);

inline Batch parse(const Text& text, const ParseOptions& options = {}) {
  Batch batch;
  parse(text, text.all(), options, batch);
  return batch;
}

}  // namespace pgncheck
