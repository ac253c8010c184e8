#include "app/engine/fix/repair.h"

#include <fmt/format.h>

#include <map>

#include "app/engine/fix/renumber.h"
#include "app/engine/fix/salvage.h"
#include "diagnostics/catalogue.h"

namespace pgncheck {
namespace {

// One repair can uncover or make room for another, but chains are short.
constexpr int most_repair_steps = 64;

Span reach_of(const std::vector<Fix>& fixes) {
  Span all = fixes.front().span;
  for (const Fix& fix : fixes) all = {std::min(all.begin, fix.span.begin), std::max(all.end, fix.span.end)};
  return all;
}

using FaultList = std::vector<const Diagnostic*>;

// Of two repairs that overlap, or insert at one place, the later waits for the next round.
FaultList without_overlaps(FaultList faults, Span game) {
  std::stable_sort(faults.begin(), faults.end(), [](const Diagnostic* one, const Diagnostic* other) {
    return reach_of(one->fixes).begin < reach_of(other->fixes).begin;
  });
  FaultList apart;
  const char* free_from = game.begin;
  for (const Diagnostic* const fault : faults) {
    const Span reach = reach_of(fault->fixes);
    if (reach.begin < free_from || reach.end > game.end) continue;
    free_from = reach.end + (fault->fixes.back().span.empty() ? 1 : 0);
    apart.push_back(fault);
  }
  return apart;
}

std::string describe(const std::vector<Fix>& fixes) {
  const auto quoted = [](std::string_view text) {
    const std::size_t begin = text.find_first_not_of(" \t\r\n");
    return begin == std::string_view::npos ? tr("a space") : fmt::format("'{}'", excerpt(text.substr(begin)));
  };
  const Span reach = reach_of(fixes);
  // One in a tag and one among the moves.
  if (fixes.size() > 1 && reach.text().find("\"]") != std::string_view::npos)
    return tr("%1 and %2", describe({fixes.front()}), describe({fixes.begin() + 1, fixes.end()}));
  const std::string text = edited(reach, fixes);
  return reach.empty()  ? tr("added %1", quoted(text))
         : text.empty() ? tr("removed %1", quoted(reach.text()))
                        : tr("changed %1 to %2", quoted(reach.text()), quoted(text));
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
    case Code::result_contradicts_board:
    case Code::missing_result: return !diagnostic.fixes.empty();
    default: return false;
  }
}

bool is_spelled_by_board(Code code) {
  return code == Code::capture_sign || code == Code::check_sign || code == Code::noncanonical_move ||
         code == Code::short_capture;
}

// What a step may do to a game.
enum class Licence : std::uint8_t { keeps_moves, changes_moves };

class GameRepair {
 public:
  GameRepair(Section& section, ColumnUnit unit, const ParseOptions& options, const RepairOptions& repair)
      : section_(section), unit_(unit), options_(options), on_board_(options), repair_(repair) {
    on_board_.legal = true;
    on_board_.finds_repairs = false;
  }

  // Mending a tag's quotes can uncover that its "]" is missing too, so a step may add an error that has a repair. The
  // last stage with no new error is kept. A second run takes the same steps from there, and finds none better.
  void run() {
    const bool is_one_game = read(now_, section_.source.text());
    section_.is_faulty |= !is_one_game || !now_.game().valid;
    if (!is_one_game) return;
    Stage best = now_;
    int steps = 0;
    for (; steps < most_repair_steps + answers_ && step(); ++steps) {
      if (!now_.adds_error_to(best, false)) best = now_;
    }
    if (steps == most_repair_steps && answers_ == 0) return section_.notices.clear();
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
    return stage.read(text, options_);
  }

  template <class Test>
  FaultList faults(Test test) const {
    FaultList found;
    for (const Diagnostic& each : now_.diagnostics()) {
      if (test(each)) found.push_back(&each);
    }
    return found;
  }

  static Notice notice(const Diagnostic& fault, std::string_view deed, Locator& locator) {
    return {locator.locate(fault.span.begin), msg::worded(fmt::format("{} ({})", deed, entry(fault.code).name)),
            fault.code};
  }

  bool advance(const Diagnostic& fault, const Choice& choice, Licence licence) {
    Locator locator = now_.reading->locator();
    return advance(choice.edits, {notice(fault, choice.title, locator)}, licence);
  }

  // Numbers come first, since the board gives no spellings after a gap in them.
  bool step() {
    if (renumber(false) || make_certain_repairs()) return true;
    if (repair_.unsafe && (renumber(true) || apply(faults(is_clear_guess)) || take_clear_repair())) return true;
    return (repair_.ask && ask()) || (repair_.salvage && salvage());
  }

  static void put_errors_first(FaultList& faults) {
    std::stable_partition(faults.begin(), faults.end(),
                          [](const Diagnostic* each) { return entry(each->code).nature == Nature::error; });
  }

  bool take_clear_repair() {
    FaultList clear = faults([](const Diagnostic& each) { return each.first_repair_wins; });
    put_errors_first(clear);
    return std::any_of(clear.begin(), clear.end(), [&](const Diagnostic* fault) {
      const Repair& repair = fault->repairs.front();
      return advance(*fault, {"made a guess: " + repair.message.text(), repair.recording_edits},
                     Licence::changes_moves);
    });
  }

  std::vector<Choice> choices_for(const Diagnostic& fault) const {
    std::vector<Choice> choices;
    for (const Repair& repair : fault.repairs) choices.push_back({repair.message.text(), repair.recording_edits});
    if (!choices.empty() || fault.fixes.empty()) return choices;
    if (is_numbering_fault(fault))
      return {{tr("renumbered this game"), plan_renumbering(*now_.reading, on_board_).edits}};
    return {{describe(fault.fixes), fault.fixes}};
  }

  bool ask() {
    FaultList open = faults([](const Diagnostic& each) {
      return each.fixes.empty()
                 ? is_unplayable(each) || each.code == Code::invalid_move || each.code == Code::missing_move
                 : !each.has_certain_repair();
    });
    put_errors_first(open);
    for (const Diagnostic* const fault : open) {
      // One slip may show in several faults, which then have the same first repair.
      const std::size_t offset =
          Span{now_.text().begin, fault->fixes.empty() ? fault->span.begin : fault->fixes.front().span.begin}.size();
      const std::pair subject(offset < now_.byte_origins.size() ? now_.byte_origins[offset] : offset,
                              fault->fixes.empty() ? "" : fault->fixes.front().text);
      if (skipped_.contains(subject)) continue;
      Question question{now_, *fault, choices_for(*fault), on_board_};
      for (; const std::optional<Choice> choice = repair_.ask(question); question.was_refused = true) {
        if (!advance(*fault, *choice, Licence::changes_moves)) continue;
        ++answers_;
        return true;
      }
      skipped_.insert(subject);
    }
    return false;
  }

  bool salvage() {
    const FaultList unplayable = faults(is_unplayable);
    if (unplayable.empty()) return false;
    const Tree tree = now_.tree(on_board_);
    std::vector<Fix> edits;
    std::vector<Notice> notices;
    Locator locator = now_.reading->locator();
    for (const Diagnostic* const fault : unplayable) {
      if (!edits.empty() && fault->span.begin < edits.back().span.end) continue;
      const std::vector<Fix> more = salvage_edits(tree, fault->span.begin);
      if (!edits.empty() && more.front().span.begin < edits.back().span.end) continue;
      edits.insert(edits.end(), more.begin(), more.end());
      const std::string deed = tr("made a comment of '%1' and the moves after it", excerpt(fault->span.text()));
      notices.push_back(notice(*fault, deed, locator));
    }
    return advance(edits, std::move(notices), Licence::changes_moves);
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
    const std::string deed = may_close_gap ? tr("closed a gap in the numbers of this game, where a turn may be lost")
                                           : tr("renumbered this game");
    return advance(*fault, {deed, plan.edits}, Licence::keeps_moves);
  }

  void explain_numbers() {
    const Diagnostic* const fault = numbering_fault();
    if (fault == nullptr) return;
    const std::string reasons[] = {
        tr("this game is not renumbered, since that would change how it is read"),
        tr("this game is not renumbered: a turn may be lost; it replays legally, so --unsafe would close the gap"),
        tr("this game is not renumbered: it does not replay legally to its end, so moves may be missing")};
    section_.notices.push_back({now_.reading->locator().locate(fault->span.begin),
                                msg::worded(reasons[plan_renumbering(*now_.reading, on_board_).verdict])});
  }

  // The board spells "e2-e4" as "e4", where the text alone gives "e2e4". But after a miscopied move it is not the
  // game's.
  bool make_certain_repairs() {
    const auto has_fixes = [](const Diagnostic& each) {
      return !each.fixes.empty() && each.code != Code::stray_punctuation;
    };
    Batch replay;
    if (!options_.legal && std::any_of(now_.diagnostics().begin(), now_.diagnostics().end(), has_fixes))
      parse(now_.reading->text, now_.reading->span, on_board_, replay);
    std::map<std::pair<const char*, Code>, const Diagnostic*> informed;
    for (const Diagnostic& each : replay.diagnostics) informed[{each.span.begin, each.code}] = &each;
    const char* slip = now_.text().end;
    for (const Diagnostic& each : now_.diagnostics()) {
      if (!each.repairs.empty() && each.repairs.front().changes_game)
        slip = std::min(slip, each.fixes.front().span.begin);
    }
    FaultList certain;
    for (const Diagnostic& each : now_.diagnostics()) {
      const auto found = informed.find({each.span.begin, each.code});
      const Diagnostic& best = found == informed.end() || each.code == Code::export_spelling ? each : *found->second;
      if (best.has_certain_repair() && (each.span.begin < slip || !is_spelled_by_board(each.code)))
        certain.push_back(&best);
    }
    return apply(certain);
  }

  bool apply(const FaultList& faults) {
    if (apply_together(faults)) return true;
    // One kind that does harm here should not hold back the others.
    std::map<Code, FaultList> kinds;
    for (const Diagnostic* const fault : faults) kinds[fault->code].push_back(fault);
    return kinds.size() > 1 &&
           std::any_of(kinds.begin(), kinds.end(), [&](const auto& kind) { return apply_together(kind.second); });
  }

  bool apply_together(const FaultList& faults) {
    std::vector<Fix> fixes;
    std::vector<Notice> notices;
    Locator locator = now_.reading->locator();
    for (const Diagnostic* const fault : without_overlaps(faults, now_.text())) {
      fixes.insert(fixes.end(), fault->fixes.begin(), fault->fixes.end());
      notices.push_back(notice(*fault, describe(fault->fixes), locator));
    }
    return advance(fixes, std::move(notices), Licence::keeps_moves);
  }

  bool is_same_game(const Stage& next, const std::vector<Notice>& notices) const {
    const auto mends = [&](Code code) {
      return std::any_of(notices.begin(), notices.end(), [&](const Notice& each) { return each.repaired == code; });
    };
    const bool has_same_outcome = next.game().outcome == now_.game().outcome || now_.game().outcome == Outcome::missing;
    return next.game().plies == now_.game().plies && next.has_moves_of(now_) && next.has_tags_of(now_) &&
           next.has_prose_of(now_) && (next.numbers >= now_.numbers || mends(Code::closing_words)) &&
           (has_same_outcome ||
            (options_.legal && (mends(Code::result_mismatch) || mends(Code::result_contradicts_board))));
  }

  // Makes the fixes, unless the game would be no better for them.
  bool advance(const std::vector<Fix>& fixes, std::vector<Notice> notices, Licence licence) {
    const std::string text = edited(now_.text(), fixes);
    Stage next;
    if (text == now_.text().text() || !read(next, text) || next.adds_error_to(now_, true)) return false;
    // Comments alone are no game.
    if (next.game().plies == 0 && next.reading->batch.tags.empty() && next.game().outcome == Outcome::missing)
      return false;
    if (licence == Licence::keeps_moves) {
      if (!is_same_game(next, notices)) return false;
      const bool is_guess = std::any_of(fixes.begin(), fixes.end(), [](const Fix& fix) { return !fix.certain; });
      if (is_guess && !next.tree(on_board_).game.replayed) return false;
    }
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
  const RepairOptions& repair_;
  Stage now_;
  int answers_ = 0;
  std::set<std::pair<std::size_t, std::string>> skipped_;  // by place in the source, and first edit
};

}  // namespace

void Repairer::rewrite_game(const Window& window, Section& section) {
  section.text = section.source.text();
  section.is_faulty = !section.game->valid;
  if (!window.batch.diagnostics_of(*section.game).empty()) GameRepair(section, window.unit, options(), repair_).run();
}

}  // namespace pgncheck
