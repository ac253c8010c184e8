#include "app/engine/tabulate/rows.h"

namespace pgncheck {

std::vector<std::string> default_tags(Rows rows) {
  switch (rows) {
    case Rows::games: return {"Event", "Site", "Date", "Round", "White", "Black", "WhiteElo", "BlackElo", "ECO"};
    case Rows::captures:
    case Rows::moves: return {"White", "Black", "WhiteElo", "BlackElo", "Date"};
    case Rows::diagnostics: break;
  }
  return {};
}

std::vector<Heading> headings_of(const Table& table) {
  using enum CellKind;
  if (table.rows == Rows::diagnostics) {
    return {{"file"},           {"game", number},     {"severity"},          {"name"}, {"message"}, {"line", number},
            {"column", number}, {"end_line", number}, {"end_column", number}};
  }
  std::vector<Heading> all = {{"file"}, {table.rows == Rows::games ? "index" : "game", number}};
  for (const std::string& tag : table.tags) all.push_back({tag});
  if (table.rows == Rows::games) {
    all.insert(all.end(), {{"line", number},
                           {"valid", truth},
                           {"result"},
                           {"winner"},
                           {"plies", number},
                           {"capture_count", number},
                           {"capture_text"},
                           {"ending"}});
  } else if (table.rows == Rows::moves) {
    all.insert(all.end(), {{"ply", number},
                           {"number", number},
                           {"side"},
                           {"move"},
                           {"uci"},
                           {"fen"},
                           {"clock", real},
                           {"eval", real},
                           {"mate", number},
                           {"nags"},
                           {"comment"}});
  } else {
    all.insert(all.end(), {{"move"},
                           {"number", number},
                           {"side"},
                           {"in"},
                           {"piece"},
                           {"from"},
                           {"to"},
                           {"captured"},
                           {"en_passant", truth},
                           {"line", number},
                           {"column", number}});
  }
  // In SQL, names have no letter case.
  for (Heading& tag : std::span(all).subspan(2, table.tags.size())) {
    const auto clashes = [&](const Heading& other) { return &other != &tag && is_same_name(other.name, tag.name); };
    while (std::ranges::any_of(all, clashes)) tag.name += "_tag";
  }
  return all;
}

bool is_rating_tag(std::string_view name) {
  return name.size() >= 3 && is_same_name(name.substr(name.size() - 3), "Elo");
}

bool is_missing_rating(const Tag& tag) {
  return (tag.value.text() == "?" || tag.value.text() == "-") && is_rating_tag(tag.name.text());
}

}  // namespace pgncheck
