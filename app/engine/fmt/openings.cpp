#include "app/engine/fmt/openings.h"

#include <bit>
#include <filesystem>
#include <set>

#include "app/engine/choose/goals.h"
#include "app/engine/choose/query_error.h"
#include "app/engine/files/messages.h"
#include "app/engine/fmt/messages.h"
#include "app/engine/meaning/meaning.h"
#include "app/engine/read/window.h"
#include "app/engine/tabulate/csv_reader.h"
#include "lexer/tags/tag_lines.h"
#include "lexer/tags/tag_values.h"

namespace pgncheck {

void OpeningBook::add_path(const std::string& path) {
  std::error_code error;
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(path, error)) {
    const std::string ending = case_folded(entry.path().extension().string());
    if (ending == ".tsv" || ending == ".pgn") files.insert(entry.path());
  }
  if (error) return add(read_whole_file(path));
  if (files.empty()) throw Refusal(msg::no_openings_in(printable(path)));
  for (const std::filesystem::path& file : files) add(read_whole_file(file.string()));
}

void OpeningBook::add(const WholeFile& file) {
  const std::string header = case_folded(trimmed(file.text).substr(0, trimmed(file.text).find_first_of("\r\n")));
  const bool is_table = header.find("eco") != std::string::npos && header.find("name") != std::string::npos &&
                        header.find_first_of("[{") == std::string::npos;
  is_table ? add_rows(file) : add_games(file);
}

void OpeningBook::add_games(const WholeFile& file) {
  const Window window = whole_window(file.text, {.keep_lists = false, .keep_tags = true, .keep_main_line = true});
  bool has_any = false;
  for (const Game& game : window.batch.games) {
    const std::span<const Tag> tags = window.batch.tags_of(game);
    const auto value_of = [&](std::string_view name) {
      const Tag* const tag = find_tag(tags, name);
      return tag == nullptr || is_unknown_value(tag->value.text()) ? "" : unescaped(tag->value);
    };
    const Opening opening{value_of("ECO"), value_of("Opening"), value_of("Variation"), value_of("SubVariation")};
    if (opening.eco.empty() && opening.name.empty()) continue;
    std::optional<Board> board = game.valid ? Board::at_start(tags) : std::nullopt;
    if (!board ||
        !std::ranges::all_of(window.batch.main_line_of(game), [&](ListedMove move) { return board->follow(move); }))
      throw Refusal(msg::at_line_of(file.name, window.locator().locate(game.start).line, msg::opening_unplayable()));
    add(board->position(), opening);
    has_any = true;
  }
  if (!has_any) throw Refusal(msg::no_openings_in(file.name));
}

void OpeningBook::add_rows(const WholeFile& file) {
  const std::vector<CsvRecord> records = read_csv(file);
  const auto column_of = [&](std::string_view name) -> std::size_t {
    const std::vector<std::string>& header = records.at(0).cells;
    return std::ranges::find_if(header, [&](const std::string& cell) { return is_same_name(cell, name); }) -
           header.begin();
  };
  if (records.size() < 2) throw Refusal(msg::no_openings_in(file.name));
  const std::size_t eco = column_of("eco");
  const std::size_t name = column_of("name");
  // Lichess's older files have the last, in coordinates.
  const std::size_t moves = std::min({column_of("pgn"), column_of("uci"), column_of("moves")});
  const std::size_t last = std::max({eco, name, moves});
  if (last == records[0].cells.size()) throw Refusal(msg::no_openings_in(file.name));
  for (const CsvRecord& record : std::span(records).subspan(1)) {
    std::optional<chess::Position> position;
    try {
      if (last < record.cells.size()) position = WantedMoves(record.cells[moves], record.cells[moves]).end();
    } catch (const QueryError& error) {
      throw Refusal(msg::at_line_of(file.name, record.line, error.message()));
    }
    if (!position) throw Refusal(msg::at_line_of(file.name, record.line, msg::opening_unplayable()));
    add(*position, {record.cells[eco], record.cells[name]});
  }
}

void OpeningBook::add(const chess::Position& position, const Opening& opening) {
  by_position_.try_emplace(hash_of_position(position), opening);
  may_have_.set(filter_place(position));
  fewest_men_ = std::min(fewest_men_, std::popcount(position.occupied()));
}

std::size_t OpeningBook::filter_place(const chess::Position& position) {
  return (position.occupied() * 0x9E3779B97F4A7C15) >> (64 - filter_bits);
}

const Opening* OpeningBook::opening_of(std::span<const Tag> tags, std::span<const PackedSpelling> main_line) const {
  // Under other rules the same position is another opening.
  std::optional<Board> board = Board::at_start(tags);
  if (!board || board->position().is_variant()) return nullptr;
  const Opening* last = nullptr;
  const auto look_up = [&](const chess::Position& position) {
    if (!may_have_[filter_place(position)]) return;
    if (const auto found = by_position_.find(hash_of_position(position)); found != by_position_.end())
      last = &found->second;
  };
  look_up(board->position());
  for (const PackedSpelling move : main_line) {
    if (!board->follow(move) || (move.captures() && std::popcount(board->position().occupied()) < fewest_men_)) break;
    look_up(board->position());
  }
  return last;
}

}  // namespace pgncheck
