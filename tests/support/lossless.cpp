#include "tests/support/lossless.h"

#include <stdexcept>

#include "parser/parse.h"

namespace pgncheck::test {

void verify_trees(std::string_view pgn, const ParseOptions& options, bool splits_comments) {
  const Text text(pgn);
  const char* done = text.begin();
  const auto pass_gap = [&](const char* end) {
    if (end < done || Text::trim_unseen(done, end) != done) throw std::logic_error("only white space is in no game");
  };
  const auto verify = [&](const Tree& tree) {
    tree.verify();
    pass_gap(tree.game.span.begin);
    done = tree.game.span.end;
  };
  TreeBuilder builder(verify, splits_comments);
  Batch batch;
  parse(text, text.all(), options, batch, builder);
  // Text without a game has no tree.
  if (!batch.games.empty()) pass_gap(text.end());
}

}  // namespace pgncheck::test
