#include "app/engine/fix/repair.h"

#include <map>

#include "app/engine/fix/messages.h"
#include "app/engine/fix/renumber.h"
#include "app/engine/fix/salvage.h"
#include "diagnostics/catalogue.h"
#include "diagnostics/messages.h"
#include "parser/repairs/repair_text.h"

namespace pgncheck {
namespace {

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

Message describe(const std::vector<Fix>& fixes) {
  const auto quoted = [](std::string_view text) {
    const std::size_t begin = text.find_first_not_of(" \t\r\n");
    return begin == std::string_view::npos ? msg::repair_space() : msg::repair_quotes(Span::of(text.substr(begin)));
  };
  const Span reach = reach_of(fixes);
  // One in a tag and one among the moves.
  if (fixes.size() > 1 && reach.text().find("\"]") != std::string_view::npos)
    return msg::both(describe({fixes.front()}), describe({fixes.begin() + 1, fixes.end()}));
  const std::string text = edited(reach, fixes);
  return reach.empty()  ? msg::repair_added(quoted(text))
         : text.empty() ? msg::repair_removed(quoted(reach.text()))
                        : msg::repair_changed(quoted(reach.text()), quoted(text));
}

// A result that is overturned stays in a comment, as a changed move does.
std::vector<Fix> edits_of(const Diagnostic& fault) {
  std::vector<Fix> edits = fault.fixes;
  if (fault.code == Code::result_contradicts_board) edits.front().text.insert(0, record_of(fault.span).substr(1) + " ");
  return edits;
}

// Where a lost ")" leaves no step in the numbers: after the first move, with its signs and comments, of the variation
// that this bracket opens or of one inside it.
std::set<const char*> unseen_ends(const Tree& tree, Span open) {
  constexpr std::size_t most = 16;
  std::set<const char*> ends;
  const char* limit = open.end;
  for (const TreeNode& line : tree.nodes) {
    if (!line.is(NodeKind::variation) || line.span.begin < open.begin || line.span.begin >= limit) continue;
    limit = std::max(limit, line.span.end);
    const char* end = line.span.begin;
    bool has_move = false;
    for (const TreeNode& node : Children(line)) {
      if (has_move &&
          (node.is_move() || node.kind <= NodeKind::variation || node.is(NodeKind::number) || node.is(NodeKind::close)))
        break;
      has_move |= node.is_move();
      end = node.span.end;
    }
    if (ends.size() < most && (line.span.begin == open.begin || end + 1 < line.span.end)) ends.insert(end);
  }
  return ends;
}

// What the new text of a game must show to be taken. No step may add an error.
enum class Proof : std::uint8_t {
  same_game,  // it says what the old one was read to say
  ply_count,  // it may have other moves, if PlyCount agrees
  none,       // the user has chosen it
};

class GameRepair {
 public:
  GameRepair(Section& section, ColumnUnit unit, const ParseOptions& options, const RepairOptions& repair)
      : section_(section), unit_(unit), options_(options), on_board_(options), repair_(repair) {
    options_.weighs_guesses = repair.unsafe;
    on_board_.legal = true;
    on_board_.finds_repairs = false;
  }

  // The one loop: each round makes some repairs and parses the game again, until none is left to make.
  //
  // Mending a tag's quotes can uncover that its "]" is missing too, so a round may add an error that has a repair. The
  // last stage with no new error is kept. A second run takes the same steps from there, and finds none better.
  void run() {
    const bool is_one_game = read(now_, section_.source.text());
    section_.is_faulty |= !is_one_game || !now_.game().valid;
    if (!is_one_game) return;
    Stage best = now_;
    for (int rounds = 1; step(); ++rounds) {
      if (!now_.adds_error_to(best, false)) best = now_;
      if (rounds <= repair_.most_rounds * (1 + answers_)) continue;
      section_.notices = {{section_.origin, msg::repairs_unsettled(repair_.most_rounds)}};
      return;
    }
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

  // The errors come first.
  FaultList faults(auto is_wanted) const {
    FaultList found;
    for (const Diagnostic& each : now_.diagnostics()) {
      if (is_wanted(each)) found.push_back(&each);
    }
    std::stable_partition(found.begin(), found.end(),
                          [](const auto* each) { return entry(each->code).nature == Nature::error; });
    return found;
  }

  static Notice notice(const Diagnostic& fault, const Message& deed, Locator& locator) {
    return {locator.locate(fault.span.begin), msg::repair_made(deed, entry(fault.code).name), fault.code};
  }

  bool advance(const Diagnostic& fault, const Choice& choice, Proof proof) {
    Locator locator = now_.reading->locator();
    return advance(choice.edits, {notice(fault, choice.title, locator)}, proof);
  }

  // Numbers come first, since the board gives no spellings after a gap in them.
  bool step() {
    const auto numbering = std::ranges::find_if(now_.diagnostics(), is_numbering_fault);
    const bool is_misnumbered = numbering != now_.diagnostics().end();
    const Renumbering plan = is_misnumbered ? plan_renumbering(now_, on_board_) : Renumbering();
    if (is_misnumbered && plan.doubt.empty() && advance(*numbering, {msg::renumbered(), plan.edits}, Proof::same_game))
      return true;
    if (make_certain_repairs()) return true;
    if (repair_.unsafe) {
      if (plan.doubt.is(msg::numbers_have_gap) &&
          advance(*numbering, {msg::closed_gap(), plan.edits}, Proof::same_game))
        return true;
      if (guess_at_text()) return true;
      if (!plan.doubt.is(msg::numbers_out_of_order) && guess_at_moves()) return true;
    }
    return (repair_.ask && ask()) || (repair_.salvage && salvage());
  }

  std::ptrdiff_t count(Code code) const { return std::ranges::count(now_.diagnostics(), code, &Diagnostic::code); }

  // An opening and a closing bracket that are both missing show text that has changed places.
  bool guess_at_text() {
    const bool lacks_both = count(Code::unopened_comment) + count(Code::unopened_variation) > 0 &&
                            count(Code::unclosed_comment) + count(Code::unclosed_variation) > 0;
    if (lacks_both) return false;
    if (count(Code::unclosed_variation) == 1)
      return close_variation(*std::ranges::find(now_.diagnostics(), Code::unclosed_variation, &Diagnostic::code));
    return apply(faults([](const Diagnostic& each) { return each.first_repair_wins && each.repairs.empty(); }));
  }

  // The board and PlyCount must leave only one of the places where the variation may end.
  bool close_variation(const Diagnostic& fault) {
    if (now_.game().outcome == Outcome::missing) return false;
    std::set<const char*> ends = unseen_ends(now_.tree(options_), fault.span);
    if (!fault.fixes.empty()) ends.insert(fault.fixes.front().span.begin);
    const auto closing_at = [](const char* end) { return std::vector<Fix>{{Span::at(end), ")", false}}; };
    std::erase_if(ends,
                  [&](const char* end) { return !now_.is_borne_out(closing_at(end), on_board_, fault.span.begin); });
    return ends.size() == 1 &&
           advance(fault, {describe(closing_at(*ends.begin())), closing_at(*ends.begin())}, Proof::ply_count);
  }

  // While a bracket is missing, a move that fails may be right, and only stand in the wrong line.
  bool guess_at_moves() {
    const auto is_of_brackets = [](const Diagnostic& each) {
      return entry(each.code).topic == "brackets" && entry(each.code).nature == Nature::error;
    };
    const auto is_clear = [](const Diagnostic& each) { return each.first_repair_wins && !each.repairs.empty(); };
    return faults(is_of_brackets).empty() && std::ranges::any_of(faults(is_clear), [&](const Diagnostic* fault) {
             const Repair& repair = fault->repairs.front();
             return advance(*fault, {msg::repair_guessed(repair.message), repair.recording_edits}, Proof::ply_count);
           });
  }

  std::vector<Choice> choices_for(const Diagnostic& fault) const {
    std::vector<Choice> choices;
    for (const Repair& repair : fault.repairs) choices.push_back({repair.message, repair.recording_edits});
    if (!choices.empty() || fault.fixes.empty()) return choices;
    if (is_numbering_fault(fault)) return {{msg::renumbered(), plan_renumbering(now_, on_board_).edits}};
    return {{describe(fault.fixes), edits_of(fault)}};
  }

  bool ask() {
    const FaultList open = faults([](const Diagnostic& each) {
      return each.fixes.empty()
                 ? is_unplayable(each) || each.code == Code::invalid_move || each.code == Code::missing_move
                 : !each.has_certain_repair();
    });
    for (const Diagnostic* const fault : open) {
      // One slip may show in several faults, which then have the same first repair.
      const std::size_t offset =
          Span{now_.text().begin, fault->fixes.empty() ? fault->span.begin : fault->fixes.front().span.begin}.size();
      const std::pair subject(offset < now_.byte_origins.size() ? now_.byte_origins[offset] : offset,
                              fault->fixes.empty() ? "" : fault->fixes.front().text);
      if (skipped_.contains(subject)) continue;
      Question question{now_, *fault, choices_for(*fault), on_board_};
      for (; const std::optional<Choice> choice = repair_.ask(question); question.was_refused = true) {
        if (!advance(*fault, *choice, Proof::none)) continue;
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
      notices.push_back(notice(*fault, msg::salvaged(fault->span), locator));
    }
    return advance(edits, std::move(notices), Proof::none);
  }

  void explain_numbers() {
    const auto fault = std::ranges::find_if(now_.diagnostics(), is_numbering_fault);
    if (fault == now_.diagnostics().end()) return;
    const Message doubt = plan_renumbering(now_, on_board_).doubt;
    section_.notices.push_back(
        {now_.reading->locator().locate(fault->span.begin), doubt.empty() ? msg::numbers_change_reading() : doubt});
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
      if (best.has_certain_repair() && !may_show_more(each, slip)) certain.push_back(&best);
    }
    return apply(certain);
  }

  // Whether a fault that is harmless alone may be the only trace of something worse.
  bool may_show_more(const Diagnostic& fault, const char* slip) const {
    switch (fault.code) {
      case Code::capture_sign:
      case Code::check_sign:
      case Code::noncanonical_move:
      case Code::short_capture: return fault.span.begin >= slip;
      case Code::stray_punctuation: return now_.has_torn_number;
      // Among moves in small letters, "B3" is a bishop's move that lost its file.
      case Code::letter_case: return fault.span.size() == 2 && *fault.span.begin == 'B' && count(fault.code) == 1;
      // If another tag is repeated with a new value, these may be the tags of two games.
      case Code::duplicate_tag: return now_.has_rival_tags;
      default: return false;
    }
  }

  bool apply(FaultList faults) {
    std::erase_if(faults, [&](const Diagnostic* fault) { return now_.cuts_unknown_bytes(fault->fixes); });
    if (faults.empty()) return false;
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
    const char* strict_from = now_.text().end;
    for (const Diagnostic* const fault : without_overlaps(faults, now_.text())) {
      std::ranges::copy(edits_of(*fault), std::back_inserter(fixes));
      notices.push_back(notice(*fault, describe(fault->fixes), locator));
      if (fault->code == Code::unclosed_variation || fault->code == Code::unopened_variation)
        strict_from = std::min(strict_from, fault->span.begin);
    }
    return (std::ranges::all_of(fixes, &Fix::certain) || now_.is_borne_out(fixes, on_board_, strict_from)) &&
           advance(fixes, std::move(notices), Proof::same_game);
  }

  bool is_same_game(const Stage& next, const std::vector<Notice>& notices) const {
    const auto mends = [&](Code code) { return std::ranges::count(notices, code, &Notice::repaired) > 0; };
    const bool has_same_outcome = next.game().outcome == now_.game().outcome || now_.game().outcome == Outcome::missing;
    return next.holds_all_of(now_) && (next.numbers >= now_.numbers || mends(Code::closing_words)) &&
           (has_same_outcome ||
            (options_.legal && (mends(Code::result_mismatch) || mends(Code::result_contradicts_board))));
  }

  // Makes the fixes, unless the game would be no better for them.
  bool advance(const std::vector<Fix>& fixes, std::vector<Notice> notices, Proof proof) {
    const std::string text = edited(now_.text(), fixes);
    Stage next;
    if (text == now_.text().text() || now_.cuts_unknown_bytes(fixes)) return false;
    if (!read(next, text) || next.adds_error_to(now_, true)) return false;
    // Comments alone are no game, and a result alone is what is left of one.
    const bool is_empty = next.game().plies == 0 && next.reading->batch.tags.empty();
    if (is_empty && (proof == Proof::same_game || next.game().outcome == Outcome::missing)) return false;
    if (proof == Proof::same_game ? !is_same_game(next, notices)
                                  : proof == Proof::ply_count && next.contradicts_ply_count())
      return false;
    std::move(notices.begin(), notices.end(), std::back_inserter(section_.notices));
    next.notices = section_.notices.size();
    next.byte_origins = edited(now_.byte_origins, now_.text(), fixes);
    now_ = std::move(next);
    return true;
  }

  Section& section_;
  ColumnUnit unit_;
  ParseOptions options_;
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
