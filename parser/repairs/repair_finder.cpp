#include "parser/repairs/repair_finder.h"

#include "diagnostics/messages.h"
#include "parser/board.h"
#include "parser/chess/fen.h"
#include "parser/repairs/repair_text.h"

namespace pgncheck {
namespace {

using chess::Change;
using chess::Solution;

// In positions. A game's budget grows with its size, so a file takes linear time however broken it is.
constexpr std::int64_t budget_for_move = 20'000;
constexpr std::int64_t budget_for_game = 4'000'000;
constexpr std::int64_t budget_for_search = 1'000'000;

constexpr std::uint32_t deepest_line = 16;  // reading the game again doubles the stack from here on
constexpr chess::Cost equal_fit = 5;
constexpr chess::Cost clear_lead = 35;
constexpr std::size_t usually_shown = 3;
constexpr std::size_t most_shown = 5;

bool is_sign_fault(Code code) { return code == Code::capture_sign || code == Code::check_sign; }

bool shifts(const Solution& solution) {
  return std::any_of(solution.changes.begin(), solution.changes.end(),
                     [](const Change& each) { return each.shifts(); });
}

// However unlikely the search finds it, the sign alone may be wrong.
void offer_own_fix(Diagnostic& fault, Span move) {
  const Message message = msg::sign_may_be_wrong(move);
  fault.repairs.push_back(
      {.message = message, .edits = fault.fixes, .recording_edits = fault.fixes, .changes_game = false});
  fault.note(move, message);
}

bool wins_clearly(const std::vector<Solution>& solutions) {
  const Solution& best = solutions.front();
  const bool has_rival = solutions.size() > 1 && solutions[1].cost < best.cost + clear_lead;
  return !best.fails_at && !best.has_false_sign && !best.is_bold && !has_rival;
}

}  // namespace

void RepairFinder::add_repairs(Diagnostic& fault, const Line& line) {
  // The search would set out to mend the move that was accepted.
  if (!read_tree_ || line.place.depth > deepest_line || (line.board != nullptr && line.board->is_forced())) return;
  const Tree& tree = builder_.tree();
  if (!std::exchange(has_tree_, true)) {
    read_tree_(game_, builder_);
    const auto moves =
        std::count_if(tree.nodes.begin(), tree.nodes.end(), [](const auto& node) { return node.is_move(); });
    budget_ = std::min(budget_for_move * moves, budget_for_game);
    kept_for_errors_ = budget_ / 2;
  }
  const bool is_sign = is_sign_fault(fault.code);
  const std::int64_t granted = std::min(budget_ - (is_sign ? kept_for_errors_ : 0), budget_for_search);
  if (granted <= 0) return;
  budget_ -= std::ssize(tree.nodes);
  const LineScore score = score_of_line(text_, tree, line.opener);
  const auto flagged = std::find_if(score.nodes.begin(), score.nodes.end(),
                                    [&](const TreeNode* move) { return move->span.end > fault.span.begin; });
  if (flagged == score.nodes.end()) return;

  std::int64_t left = granted;
  const auto suspect = is_sign ? std::optional<std::size_t>(flagged - score.nodes.begin()) : std::nullopt;
  std::vector<Solution> solutions = find_solutions(score.score, suspect, left);
  budget_ -= granted - left;
  // A fault of the numbers is not mended by changing some other move.
  if (fault.code == Code::move_number || fault.code == Code::missing_move || fault.code == Code::extra_move)
    std::erase_if(solutions, std::not_fn(shifts));
  if (solutions.empty()) return;

  const Span written = with_check_sign(tree, **flagged);
  const std::size_t equals = std::count_if(solutions.begin(), solutions.end(), [&](const Solution& each) {
    return !each.fails_at && each.cost <= solutions.front().cost + equal_fit;
  });
  // Nothing says what an unreadable move looked like, so only the board may choose.
  fault.first_repair_wins = wins_clearly(solutions) && (*written.begin != '?' || solutions.size() == 1);
  // A lost turn is too rare to be listed beside a cheap slip, but not so rare that a guess may overlook it.
  if (std::int64_t own_budget = budget_for_search;
      weighs_guesses_ && fault.first_repair_wins && !solutions.front().is_common)
    fault.first_repair_wins = !fits_lost_turn(score.score, suspect, own_budget);
  solutions.resize(std::min(solutions.size(), std::clamp(equals, usually_shown, most_shown)));
  if (equals > 1) fault.note(fault.span, equals > most_shown ? msg::many_fit_equally() : msg::fit_equally(equals));
  for (const Solution& solution : solutions) {
    const Change& first = solution.changes.front();
    std::string board = chess::draw_board(first.before);
    // After a false sign the error that may follow shows the same boards.
    const bool needs_board =
        (!is_sign || fault.repairs.empty()) &&
        std::none_of(fault.notes.begin(), fault.notes.end(), [&](const Note& note) { return note.figure == board; });
    const Repair& repair = fault.repairs.emplace_back(repair_of(text_, tree, score, solution, fault.span));
    fault.note(with_check_sign(tree, *score.nodes[first.index]), repair.message, needs_board ? std::move(board) : "");
  }
  if (is_sign && std::ranges::all_of(fault.repairs, &Repair::changes_game)) offer_own_fix(fault, written);
  fault.fixes = fault.repairs.front().edits;
}

}  // namespace pgncheck
