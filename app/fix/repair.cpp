#include "app/fix/repair.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "app/fix/renumber.h"
#include "app/rewrite/edits.h"
#include "app/rewrite/surroundings.h"
#include "diagnostics/catalogue.h"

namespace pgncheck {
namespace {

// One repair can uncover or make room for another, but chains are short.
constexpr int most_repair_rounds = 16;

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

class GameRepair {
 public:
  GameRepair(const Section& section, const ParseOptions& options)
      : surroundings_(section, options),
        options_(options),
        on_board_(options),
        now_(surroundings_.read(section.text.text(), options)) {
    on_board_.legal = true;
  }

  // Mending a tag's quotes can uncover that its "]" is missing too. A bold run trusts a later round to mend such an
  // error. If that fails a cautious one follows, whose repairs may clear the way for another bold one.
  void run() {
    if (!surroundings_.fits(now_)) return;
    for (int round = 0; round < most_repair_rounds && !try_run(true); ++round) {
      const std::size_t repairs = notices_.size();
      if (!try_run(false) || notices_.size() == repairs) return;
    }
  }

  Rewritten result() && {
    if (const Diagnostic* const fault = numbering_fault()) {
      note(now_.locator(), *fault,
           replays_ ? "this game is not renumbered, since that would change how it is read"
                    : "this game is not renumbered: it does not replay legally to its end, so moves may be missing");
    }
    const std::vector<Game>& games = now_.batch.games;
    const bool is_faulty = std::any_of(games.begin(), games.end(), [](const Game& game) { return !game.valid; });
    return {std::string(text_of(now_).text()), std::move(notices_), std::move(now_), is_faulty};
  }

 private:
  static Span text_of(const Window& reading) { return {reading.stretch.begin, reading.stretch.stop}; }

  // Comes to a text that is no worse and in which nothing is left to repair, or else changes nothing.
  bool try_run(bool is_bold) {
    is_bold_ = is_bold;
    const std::string text(text_of(now_).text());
    const std::size_t notices = notices_.size();
    const std::multiset<Code> at_first = errors_of(now_, false);
    int round = 0;
    // Numbers come first, since the board gives no spellings after a gap in them.
    while (round < most_repair_rounds && (renumber() || apply_fixes())) ++round;
    if (round < most_repair_rounds && includes(at_first, errors_of(now_, false))) return true;
    now_ = surroundings_.read(text, options_);
    notices_.resize(notices);
    return false;
  }

  const Diagnostic* numbering_fault() const {
    const std::vector<Diagnostic>& all = now_.batch.diagnostics;
    const auto found = std::find_if(all.begin(), all.end(), is_numbering_fault);
    return found == all.end() ? nullptr : &*found;
  }

  void note(Locator locator, const Diagnostic& about, std::string message, Code code = Code::none) {
    notices_.push_back({locator.locate(about.span.begin), std::move(message), code});
  }

  bool renumber() {
    const Diagnostic* const fault = numbering_fault();
    if (fault == nullptr) return false;
    const Window replay = surroundings_.read(text_of(now_).text(), on_board_);
    replays_ = replay.batch.games.front().replayed;
    if (!replays_) return false;
    std::optional<Window> next = attempt(edited(text_of(replay), renumbering(replay, on_board_)));
    if (!next) return false;
    note(now_.locator(), *fault,
         fmt::format("renumbered this game, which replays legally to its end ({})", entry(fault->code).name),
         fault->code);
    now_ = std::move(*next);
    return true;
  }

  bool apply_fixes() {
    const std::vector<Diagnostic> repairs = certain_repairs();
    if (apply(repairs)) return true;
    // One kind that does harm here should not hold back the others.
    std::map<Code, std::vector<Diagnostic>> kinds;
    for (const Diagnostic& repair : repairs) kinds[repair.code].push_back(repair);
    return kinds.size() > 1 &&
           std::any_of(kinds.begin(), kinds.end(), [&](const auto& kind) { return apply(kind.second); });
  }

  // The board spells "e2-e4" as "e4", where the text alone gives "e2e4".
  std::vector<Diagnostic> certain_repairs() const {
    std::vector<Diagnostic> repairs;
    std::copy_if(now_.batch.diagnostics.begin(), now_.batch.diagnostics.end(), std::back_inserter(repairs),
                 [](const Diagnostic& each) { return each.has_certain_repair(); });
    if (repairs.empty() || options_.legal) return repairs;
    Batch replay;
    parse(now_.text, now_.stretch, on_board_, replay);
    std::map<std::pair<const char*, Code>, const Diagnostic*> informed;
    for (const Diagnostic& each : replay.diagnostics) {
      if (each.has_certain_repair()) informed[{each.span.begin, each.code}] = &each;
    }
    for (Diagnostic& repair : repairs) {
      const auto found = informed.find({repair.span.begin, repair.code});
      if (found != informed.end()) repair.fixes = found->second->fixes;
    }
    return repairs;
  }

  bool apply(const std::vector<Diagnostic>& candidates) {
    const std::vector<Diagnostic> repairs = without_overlaps(candidates, text_of(now_));
    std::vector<Fix> fixes;
    for (const Diagnostic& repair : repairs) fixes.insert(fixes.end(), repair.fixes.begin(), repair.fixes.end());
    std::optional<Window> next = attempt(edited(text_of(now_), std::move(fixes)));
    if (!next) return false;
    Locator locator = now_.locator();
    for (const Diagnostic& repair : repairs)
      notices_.push_back({locator.locate(repair.span.begin), describe_repair(repair), repair.code});
    now_ = std::move(*next);
    return true;
  }

  // The reading of a new text for the game, unless it is no better.
  std::optional<Window> attempt(const std::string& text) const {
    if (text == text_of(now_).text()) return std::nullopt;
    Window next = surroundings_.read(text, options_);
    if (!surroundings_.fits(next)) return std::nullopt;
    const Game& was = now_.batch.games.front();
    const Game& is = next.batch.games.front();
    const bool is_same_game = is.plies == was.plies && (is.outcome == was.outcome || was.outcome == Outcome::missing);
    if (!is_same_game || !includes(errors_of(now_, false), errors_of(next, is_bold_))) return std::nullopt;
    return next;
  }

  // An illegal move that comes to light once the replay reaches it was there before, and so does not count.
  static std::multiset<Code> errors_of(const Window& reading, bool without_repairable) {
    std::multiset<Code> codes;
    for (const Diagnostic& each : reading.batch.diagnostics) {
      const bool is_of_replay = each.code == Code::illegal_move || each.code == Code::ambiguous_move;
      if (is_of_replay || (without_repairable && each.has_certain_repair())) continue;
      if (entry(each.code).nature == Nature::error) codes.insert(each.code);
    }
    return codes;
  }

  static bool includes(const std::multiset<Code>& all, const std::multiset<Code>& some) {
    return std::includes(all.begin(), all.end(), some.begin(), some.end());
  }

  Surroundings surroundings_;
  const ParseOptions& options_;
  ParseOptions on_board_;
  Window now_;
  bool is_bold_ = false;
  bool replays_ = true;
  std::vector<Notice> notices_;
};

}  // namespace

Rewritten repair_section(const Section& section, const ParseOptions& options) {
  if (section.game == nullptr || section.window.batch.diagnostics_of(*section.game).empty())
    return {.text = std::string(section.text.text())};
  GameRepair repair(section, options);
  repair.run();
  return std::move(repair).result();
}

std::string repaired(std::string_view pgn, const ParseOptions& options) {
  return rewrite_text(pgn, options, [&](const Section& section) { return repair_section(section, options); });
}

}  // namespace pgncheck
