#include <fmt/format.h>

#include "app/cli/report/text.h"
#include "diagnostics/color.h"
#include "diagnostics/messages.h"
#include "diagnostics/prose.h"
#include "parser/chess/names.h"

namespace pgncheck {
namespace {

using TextRow = std::vector<std::string>;

// The first column is set to the left, and the others to the right.
std::string aligned(const std::vector<TextRow>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const TextRow& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], count_characters(row[column]));
  }
  std::string text;
  for (const TextRow& row : rows) {
    text += fmt::format("  {:<{}}", row.front(), widths.front());
    for (std::size_t column = 1; column < row.size(); ++column)
      text += fmt::format("  {:>{}}", row[column], widths[column]);
    text += '\n';
  }
  return text;
}

std::string label_of(Piece piece) { return piece == Piece::none ? tr("unknown") : msg::piece(piece).text(); }

// The pieces up to `last`, and then "unknown" if it is needed.
std::vector<Piece> pieces_shown(Piece last, bool has_unknown) {
  std::vector<Piece> pieces(chess::all_pieces.begin(), chess::all_pieces.begin() + static_cast<int>(last));
  if (has_unknown) pieces.push_back(Piece::none);
  return pieces;
}

std::string who_takes_whom_text(const Statistics& statistics) {
  Statistics::ByPiece lost{};
  for (const Statistics::ByPiece& taken : statistics.who_takes_whom)
    std::ranges::transform(lost, taken, lost.begin(), std::plus());
  const std::vector<Piece> victims =
      pieces_shown(lost[chess::index(Piece::king)] > 0 ? Piece::king : Piece::queen, lost[0] > 0);
  std::vector<TextRow> rows = {{tr("takes")}};
  for (const Piece victim : victims) rows.back().push_back(label_of(victim));
  rows.back().emplace_back(tr("all"));
  const auto add_row = [&](const std::string& label, const Statistics::ByPiece& taken) {
    TextRow& row = rows.emplace_back(1, label);
    for (const Piece victim : victims) row.push_back(std::to_string(taken[chess::index(victim)]));
    row.push_back(std::to_string(sum_of(taken)));
  };
  for (const Piece piece : pieces_shown(Piece::king, statistics.played()[0] > 0))
    add_row(label_of(piece), statistics.who_takes_whom[chess::index(piece)]);
  add_row(tr("all"), lost);
  return aligned(rows) + tr("  En passant: %1\n", statistics.en_passant);
}

std::string board_text(const Statistics& statistics, bool colored) {
  constexpr std::string_view shades[] = {"  ", "░░", "▒▒", "▓▓", "██"};
  constexpr std::string_view colors[] = {"", "\x1B[34m", "\x1B[36m", "\x1B[33m", "\x1B[31m"};
  const std::uint64_t most = std::max<std::uint64_t>(1, std::ranges::max(statistics.by_square));
  const std::size_t width = std::max<std::size_t>(2, std::to_string(most).size());
  std::string text;
  for (unsigned rank = 8; rank-- > 0;) {
    std::string counts;
    text += fmt::format("  {} |", chess::rank_digit(rank));
    for (unsigned file = 0; file < 8; ++file) {
      const std::uint64_t count = statistics.by_square[chess::square_at(file, rank)];
      const std::size_t shade = (4 * count + most - 1) / most;
      append_colored(text, shades[shade], colors[shade], colored && count > 0);
      counts += fmt::format(" {:>{}}", count, width);
    }
    text += fmt::format("| {}\n", counts);
  }
  text += "     a b c d e f g h   ";
  for (unsigned file = 0; file < 8; ++file) text += fmt::format(" {:>{}}", chess::file_letter(file), width);
  return text + tr("\n  ░ ▒ ▓ █ are the quarters of %1\n", most);
}

std::string numbers_text(const Statistics& statistics) {
  constexpr std::uint32_t step = 5;
  constexpr std::uint32_t last_row = 16;
  constexpr std::uint64_t longest_bar = 40;
  std::vector<std::uint64_t> counts;
  for (const auto& [number, count] : statistics.by_number) {
    counts.resize(std::min((std::max(number, 1U) - 1) / step, last_row) + 1);
    counts.back() += count;
  }
  const std::uint64_t most = std::ranges::max(counts);
  std::string text;
  for (std::uint32_t row = 0; row < counts.size(); ++row) {
    const std::string numbers =
        fmt::format("{}-{}", row * step + 1, row < last_row ? std::to_string(row * step + step) : "");
    text += fmt::format("  {:<5}  {:>{}}", numbers, counts[row], std::to_string(most).size());
    text += counts[row] == 0 ? "\n" : fmt::format(" {:█<{}}\n", "", (longest_bar * counts[row] + most - 1) / most);
  }
  return text;
}

std::string mentions_text(const Statistics& statistics) {
  const std::array columns = {statistics.played(), statistics.in_variations, statistics.in_comments};
  std::vector<TextRow> rows = {{tr("by"), tr("played"), tr("in variations"), tr("in comments")}};
  for (const Piece piece : pieces_shown(Piece::king, columns[0][0] + columns[1][0] + columns[2][0] > 0)) {
    TextRow& row = rows.emplace_back(1, label_of(piece));
    for (const Statistics::ByPiece& column : columns) row.push_back(std::to_string(column[chess::index(piece)]));
  }
  TextRow& all = rows.emplace_back(1, tr("all"));
  for (const Statistics::ByPiece& column : columns) all.push_back(std::to_string(sum_of(column)));
  return aligned(rows);
}

}  // namespace

std::string statistics_text(const Statistics& statistics, bool colored) {
  std::string text;
  const auto add = [&](std::string_view heading, const std::string& table) {
    append_colored(text += '\n', heading, color::bold, colored);
    text += '\n' + table;
  };
  add(tr("Captures played, and only mentioned"), mentions_text(statistics));
  if (statistics.by_number.empty()) return text;
  add(tr("Played: who takes whom"), who_takes_whom_text(statistics));
  add(tr("Played: by square"), board_text(statistics, colored));
  add(tr("Played: by move number"), numbers_text(statistics));
  return text;
}

}  // namespace pgncheck
