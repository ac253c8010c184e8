#include <fmt/format.h>

#include "app/cli/shell/settings.h"
#include "diagnostics/snippet.h"

namespace pgncheck {
namespace {

Option query_option(const std::string& name, std::string value_name, std::string help, Selection& selection,
                    void (Selection::*add)(std::string_view)) {
  const auto set = [name, add, &selection](const std::string& text) {
    try {
      (selection.*add)(text);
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

}  // namespace

Options selection_options(Selection& selection) {
  return {
      query_option("--where", "CONDITION",
                   "Only games for which 'NAME OP VALUE' holds. NAME is a tag, player, plies, captures, winner or "
                   "valid, and OP is = != < <= > >= or ~ (contains)",
                   selection, &Selection::add_condition),
      query_option("--game", "LIST", "Only these games of each file, as in 3,10-20", selection,
                   &Selection::add_indexes),
      query_option("--position", "FEN", "Only games whose main line reaches this position", selection,
                   &Selection::add_position),
  };
}

}  // namespace pgncheck
