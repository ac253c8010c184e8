#include "app/fix/repair.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "app/fix/renumber.h"
#include "diagnostics/catalogue.h"
#include "lexer/tag_lines.h"

namespace pgncheck {
namespace {

// One repair can uncover or make room for another, but chains are short.
constexpr int most_repair_steps = 64;

Span reach_of(const std::vector<Fix>& fixes) {
  Span all = fixes.front().span;
  for (const Fix& fix : fixes) all = {std::min(all.begin, fix.span.begin), std::max(all.end, fix.span.end)};
  return all;
}

// Of two repairs that overlap, or insert at one place, the later waits for the next round.
std::vector<Diagnostic> without_overlaps(std::vector<Diagnostic> repairs, Span game) {
  std::stable_sort(repairs.begin(), repairs.end(), [](const Diagnostic& one, const Diagnostic& other) {
    return reach_of(one.fixes).begin < reach_of(other.fixes).begin;
  });
  std::vector<Diagnostic> apart;
  const char* free_from = game.begin;
  for (Diagnostic& repair : repairs) {
    const Span reach = reach_of(repair.fixes);
    if (reach.begin < free_from || reach.end > game.end) continue;
    free_from = reach.end + (repair.fixes.back().span.empty() ? 1 : 0);
    apart.push_back(std::move(repair));
  }
  return apart;
}

std::string describe_repair(const Diagnostic& repair) {
  const Span reach = reach_of(repair.fixes);
  const auto quoted = [](std::string_view text) {
    const std::size_t begin = text.find_first_not_of(" \t\r\n");
    return begin == std::string_view::npos ? "a space" : fmt::format("'{}'", excerpt(text.substr(begin)));
  };
  const std::string text = edited(reach, repair.fixes);
  const std::string deed = reach.empty()  ? "added " + quoted(text)
                           : text.empty() ? "removed " + quoted(reach.text())
                                          : fmt::format("changed {} to {}", quoted(reach.text()), quoted(text));
  return fmt::format("{} ({})", deed, entry(repair.code).name);
}

// A guess at a lost bracket or result has no rival if the game then replays to its end.
bool is_clear_guess(const Diagnostic& diagnostic) {
  switch (diagnostic.code) {
    case Code::unclosed_comment:
    case Code::unopened_comment:
    case Code::unclosed_variation:
    case Code::unopened_variation:
    case Code::mismatched_bracket:
    case Code::unexpected_text:
    case Code::missing_result: return !diagnostic.fixes.empty();
    default: return false;
  }
}

// An illegal move that comes to light once the replay reaches it was there before, and so does not count.
std::multiset<Code> errors_of(const Window& reading, bool without_repairable) {
  std::multiset<Code> codes;
  for (const Diagnostic& each : reading.batch.diagnostics) {
    const bool is_of_replay = each.code == Code::illegal_move || each.code == Code::ambiguous_move;
    if (is_of_replay || (without_repairable && each.has_certain_repair())) continue;
    if (entry(each.code).nature == Nature::error) codes.insert(each.code);
  }
  return codes;
}

bool includes(const std::multiset<Code>& all, const std::multiset<Code>& some) {
  return std::includes(all.begin(), all.end(), some.begin(), some.end());
}

// The values that count, apart from those that a repair may spell anew.
std::map<std::string, std::string> tags_of(const Window& reading) {
  std::map<std::string, std::string> values;
  for (const Tag& tag : reading.batch.tags) {
    const std::string_view known = known_tag_name(tag.name.text());
    const bool is_spelled = known == "Result" || known == "FEN" || known.ends_with("Date");
    values[std::string(known.empty() ? tag.name.text() : known)] = is_spelled ? "" : unescaped(tag.value);
  }
  return values;
}

// The game after some steps of repair.
struct Stage {
  std::shared_ptr<Window> reading = std::make_shared<Window>();
  std::vector<Side> sides;  // of its moves, in any line
  std::size_t numbers = 0;
  ByteOrigins byte_origins;
  std::size_t notices = 0;

  Span text() const { return {reading->text.begin(), reading->text.end()}; }
  const Game& game() const { return reading->batch.games.front(); }
  const std::vector<Diagnostic>& diagnostics() const { return reading->batch.diagnostics; }
};

class GameRepair {
 public:
  GameRepair(Section& section, ColumnUnit unit, const ParseOptions& options, RepairOptions repair)
      : section_(section), unit_(unit), options_(options), on_board_(options), repair_(repair) {
    on_board_.legal = true;
  }

  // Mending a tag's quotes can uncover that its "]" is missing too, so a step may add an error that has a repair. The
  // last stage with no new error is kept. A second run takes the same steps from there, and finds none better.
  void run() {
    const bool is_one_game = read(now_, section_.source.text());
    section_.is_faulty |= !is_one_game || !now_.game().valid;
    if (!is_one_game) return;
    Stage best = now_;
    int steps = 0;
    for (; steps < most_repair_steps && step(); ++steps) {
      if (includes(errors_of(*best.reading, false), errors_of(*now_.reading, false))) best = now_;
    }
    if (steps == most_repair_steps) return section_.notices.clear();
    now_ = std::move(best);
    section_.notices.resize(now_.notices);
    explain_numbers();
    if (now_.notices == 0) return;
    section_.text = now_.text().text();
    section_.is_faulty = !now_.game().valid;
    section_.byte_origins = std::move(now_.byte_origins);
    section_.reading = now_.reading;
  }

 private:
  bool read(Stage& stage, std::string_view text) const {
    stage.reading->origin = section_.origin;
    stage.reading->unit = unit_;
    TreeBuilder builder;
    const bool is_one_game = read_alone(*stage.reading, text, options_, &builder);
    for (const TreeNode& node : builder.tree().nodes) {
      stage.numbers += node.is(NodeKind::number) ? 1 : 0;
      if (node.is(NodeKind::move)) stage.sides.push_back(node.ply.side());
    }
    return is_one_game;
  }

  // Numbers come first, since the board gives no spellings after a gap in them.
  bool step() {
    if (renumber(false) || apply(certain_repairs())) return true;
    if (!repair_.unsafe) return false;
    std::vector<Diagnostic> guesses;
    std::copy_if(now_.diagnostics().begin(), now_.diagnostics().end(), std::back_inserter(guesses), is_clear_guess);
    return renumber(true) || apply(guesses);
  }

  const Diagnostic* numbering_fault() const {
    const auto found = std::find_if(now_.diagnostics().begin(), now_.diagnostics().end(), is_numbering_fault);
    return found == now_.diagnostics().end() ? nullptr : &*found;
  }

  bool renumber(bool may_close_gap) {
    const Diagnostic* const fault = numbering_fault();
    if (fault == nullptr) return false;
    const Renumbering plan = plan_renumbering(*now_.reading, on_board_);
    if (plan.verdict == Renumbering::may_lack_moves || (plan.verdict == Renumbering::has_gap) != may_close_gap)
      return false;
    const std::string_view deed =
        may_close_gap ? "closed a gap in the numbers of this game, where a turn may be lost" : "renumbered this game";
    return advance(plan.edits, {{now_.reading->locator().locate(fault->span.begin),
                                 fmt::format("{} ({})", deed, entry(fault->code).name), fault->code}});
  }

  void explain_numbers() {
    const Diagnostic* const fault = numbering_fault();
    if (fault == nullptr) return;
    constexpr std::string_view reasons[] = {
        "this game is not renumbered, since that would change how it is read",
        "this game is not renumbered: a turn may be lost; it replays legally, so --unsafe would close the gap",
        "this game is not renumbered: it does not replay legally to its end, so moves may be missing"};
    section_.notices.push_back({now_.reading->locator().locate(fault->span.begin),
                                std::string(reasons[plan_renumbering(*now_.reading, on_board_).verdict])});
  }

  // The board spells "e2-e4" as "e4", where the text alone gives "e2e4".
  std::vector<Diagnostic> certain_repairs() const {
    const auto has_fixes = [](const Diagnostic& each) { return !each.fixes.empty(); };
    Batch replay;
    if (!options_.legal && std::any_of(now_.diagnostics().begin(), now_.diagnostics().end(), has_fixes))
      parse(now_.reading->text, now_.reading->stretch, on_board_, replay);
    std::map<std::pair<const char*, Code>, const Diagnostic*> informed;
    for (const Diagnostic& each : replay.diagnostics) informed[{each.span.begin, each.code}] = &each;
    std::vector<Diagnostic> repairs;
    for (const Diagnostic& each : now_.diagnostics()) {
      const auto found = informed.find({each.span.begin, each.code});
      const Diagnostic& best = found == informed.end() || each.code == Code::export_spelling ? each : *found->second;
      if (best.has_certain_repair()) repairs.push_back(best);
    }
    return repairs;
  }

  bool apply(const std::vector<Diagnostic>& repairs) {
    if (apply_together(repairs)) return true;
    // One kind that does harm here should not hold back the others.
    std::map<Code, std::vector<Diagnostic>> kinds;
    for (const Diagnostic& repair : repairs) kinds[repair.code].push_back(repair);
    return kinds.size() > 1 &&
           std::any_of(kinds.begin(), kinds.end(), [&](const auto& kind) { return apply_together(kind.second); });
  }

  bool apply_together(const std::vector<Diagnostic>& repairs) {
    std::vector<Fix> fixes;
    std::vector<Notice> notices;
    Locator locator = now_.reading->locator();
    for (const Diagnostic& repair : without_overlaps(repairs, now_.text())) {
      fixes.insert(fixes.end(), repair.fixes.begin(), repair.fixes.end());
      notices.push_back({locator.locate(repair.span.begin), describe_repair(repair), repair.code});
    }
    return advance(fixes, std::move(notices));
  }

  // Makes the fixes, unless the game would be no better for them.
  bool advance(const std::vector<Fix>& fixes, std::vector<Notice> notices) {
    const std::string text = edited(now_.text(), fixes);
    Stage next;
    if (text == now_.text().text() || !read(next, text)) return false;
    const Game& was = now_.game();
    const Game& is = next.game();
    const bool is_same_game = is.plies == was.plies && next.sides == now_.sides && next.numbers >= now_.numbers &&
                              (is.outcome == was.outcome || was.outcome == Outcome::missing) &&
                              tags_of(*next.reading) == tags_of(*now_.reading);
    if (!is_same_game || !includes(errors_of(*now_.reading, false), errors_of(*next.reading, true))) return false;
    const bool is_guess = std::any_of(fixes.begin(), fixes.end(), [](const Fix& fix) { return !fix.certain; });
    if (Window replay; is_guess && !(read_alone(replay, text, on_board_) && replay.batch.games.front().replayed))
      return false;
    std::move(notices.begin(), notices.end(), std::back_inserter(section_.notices));
    next.notices = section_.notices.size();
    next.byte_origins = edited(now_.byte_origins, now_.text(), fixes);
    now_ = std::move(next);
    return true;
  }

  Section& section_;
  ColumnUnit unit_;
  const ParseOptions& options_;
  ParseOptions on_board_;
  RepairOptions repair_;
  Stage now_;
};

}  // namespace

void Repairer::rewrite_game(const Window& window, Section& section) {
  section.text = section.source.text();
  section.is_faulty = !section.game->valid;
  if (section.may_run_on || !window.batch.diagnostics_of(*section.game).empty())
    GameRepair(section, window.unit, options(), repair_).run();
}

}  // namespace pgncheck
