#include "app/engine/tabulate/rows.h"

namespace pgncheck {

// Result is left out: its column would clash with "result" where names have no letter case, as in SQL.
std::vector<std::string> default_tags(Rows rows) {
  switch (rows) {
    case Rows::games: return {"Event", "Site", "Date", "Round", "White", "Black", "WhiteElo", "BlackElo", "ECO"};
    case Rows::captures: return {"White", "Black", "WhiteElo", "BlackElo", "Date"};
    case Rows::diagnostics: break;
  }
  return {};
}

std::vector<std::string> column_names(const Table& table) {
  if (table.rows == Rows::diagnostics)
    return {"file", "game", "severity", "name", "message", "line", "column", "end_line", "end_column"};
  std::vector<std::string> names = {"file", table.rows == Rows::games ? "index" : "game"};
  names.insert(names.end(), table.tags.begin(), table.tags.end());
  if (table.rows == Rows::games) {
    names.insert(names.end(), {"line", "valid", "result", "winner", "plies", "capture_count", "capture_text"});
  } else {
    names.insert(names.end(),
                 {"move", "number", "side", "in", "piece", "from", "to", "captured", "en_passant", "line", "column"});
  }
  return names;
}

bool is_missing_rating(const Tag& tag) {
  const std::string_view name = tag.name.text();
  return (tag.value.text() == "?" || tag.value.text() == "-") && name.size() >= 3 &&
         is_same_name(name.substr(name.size() - 3), "Elo");
}

}  // namespace pgncheck
