#include "tests/support/fast_path.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "parser/parse.h"
#include "tests/support/outline.h"

namespace pgncheck::test {
namespace {

// Each wants something else of the fast path.
enum class Wanted : std::uint8_t { counts, lists, trees };

// What `outline` leaves out.
std::string details_of(const Batch& batch, const Text& text) {
  const auto offset = [&](const char* at) { return at == nullptr ? -1 : at - text.begin(); };
  std::string out;
  for (const Game& game : batch.games) {
    out += fmt::format("game {}-{} {} {} {} {}\n", offset(game.span.begin), offset(game.span.end), game.language->code,
                       game.repeats_tags, game.replayed, chess::ending_name(game.ending));
  }
  for (const Tag& tag : batch.tags) out += fmt::format("tag {}-{}\n", offset(tag.whole.begin), offset(tag.whole.end));
  for (const auto& [move, check_sign, may_have_blanks, facts, ply, place] : batch.captures) {
    out += fmt::format("capture {}-{} {} {} {} {} {} {} {}\n", offset(move.begin), offset(move.end), place.depth,
                       static_cast<int>(facts.piece), static_cast<int>(facts.captured), facts.from, facts.to,
                       facts.en_passant ? int{*facts.en_passant} : -1, facts.is_from_board);
  }
  for (const ListedMove& move : batch.main_lines)
    out += fmt::format("move {:x} {}\n", std::bit_cast<std::uint64_t>(move.spelling), static_cast<int>(move.side));
  return out;
}

std::string all_results(const Text& text, ParseOptions options, Wanted wanted, bool fast_path) {
  options.keep_lists = options.keep_main_line = wanted != Wanted::counts;
  options.fast_path = fast_path;
  std::string out;
  Batch batch;
  if (wanted == Wanted::trees) {
    TreeBuilder builder([&](const Tree& tree) {
      for (const TreeNode& node : tree.nodes) {
        out += fmt::format("node {} {}+{} {} {}\n", static_cast<int>(node.kind), node.span.begin - text.begin(),
                           node.span.size(), node.size, node.ply.text());
      }
    });
    parse(text, text.all(), options, batch, builder);
  } else {
    batch = parse(text, options);
  }
  return out + outline(batch, text.locator()) + details_of(batch, text);
}

std::string_view line_at(std::string_view text, std::size_t place) {
  text.remove_prefix(text.substr(0, place).rfind('\n') + 1);
  return text.substr(0, text.find('\n'));
}

}  // namespace

void check_fast_path(std::string_view pgn, const ParseOptions& options) {
  const Text text(pgn);
  for (const Wanted wanted : {Wanted::counts, Wanted::lists, Wanted::trees}) {
    const std::string fast = all_results(text, options, wanted, true);
    const std::string plain = all_results(text, options, wanted, false);
    if (fast == plain) continue;
    const std::size_t place = std::ranges::mismatch(fast, plain).in1 - fast.begin();
    throw std::logic_error(fmt::format("the fast path gives\n  {}\nwhere the grammar alone gives\n  {}",
                                       line_at(fast, place), line_at(plain, place)));
  }
}

}  // namespace pgncheck::test
