#include <fmt/format.h>

#include "app/cli/shell/settings.h"
#include "diagnostics/snippet.h"

namespace pgncheck {

Option query_option(const std::string& name, std::string value_name, std::string help,
                    std::function<void(std::string_view)> read) {
  const auto set = [name, read = std::move(read)](const std::string& text) {
    try {
      read(text);
    } catch (const QueryError& error) {
      const Span place = Span::of(std::string_view(text).substr(error.offset, error.length));
      const Fix meant{place, error.suggestion, false};
      std::vector<const Fix*> fixes(error.suggestion.empty() ? 0 : 1, &meant);
      std::string figure;
      append_snippet(figure, Span::of(text), place, 1, fixes, false);
      throw UsageError(fmt::format("{}: {}", name, error.what()), figure);
    }
  };
  return {name, std::move(value_name), std::move(help), set};
}

Options selection_options(Selection& selection) {
  return {
      query_option("--where", "QUERY",
                   "Only games for which 'NAME OP VALUE' or 'has NAME' holds; join several with and, or, not and "
                   "brackets. NAME is a tag, player, surname, plies, captures, winner, valid, moves, position, "
                   "material, squares, ending or comment, and OP is = != < <= > >= ~ (contains) or !~",
                   [&](std::string_view text) { selection.add_condition(text); }),
      query_option("--game", "LIST", "Only these games of each file, as in 3,10-20",
                   [&](std::string_view list) { selection.add_indexes(list); }),
      query_option("--position", "FEN", "Only games whose main line reaches this position",
                   [&](std::string_view fen) { selection.add_position(fen); }),
  };
}

}  // namespace pgncheck
