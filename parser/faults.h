#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "diagnostics/flood.h"
#include "lexer/ply.h"
#include "parser/observer.h"

namespace pgncheck {

// Something that a game does throughout, and that is dealt with once.
enum class Habit : std::uint8_t {
  none,
  lagging_numbers,  // Black's moves have the number of the turn before
  lagging_numbers_in_variations,
  unread_notation,
  foreign_letters,
  coordinates,
  drops,
};

// What else will look wrong because of one fault.
struct Consequences {
  const char* numbers_until = nullptr;  // moves may be lost or added before this place
  const char* game_end = nullptr;       // the game may break off here, without its brackets and its result
  const char* comment_until = nullptr;  // a comment's brackets are out of step up to here
  const char* stray_paren = nullptr;    // this ")" lost its "("
  std::optional<std::pair<Ply, std::uint32_t>> mistyped;  // Black's move may repeat this wrong number of its turn
  Outcome outcome_in_words = Outcome::missing;            // the game ends with words that give its result
  Habit habit = Habit::none;
  bool everything = false;
};

// The faults of the current game, and the one judge of what follows from a fault that has been reported. A report is
// final: nothing here changes one, and only the game's author can have one withheld.
class Faults {
 public:
  Faults(const Policy& policy, Observer* observer) : reporter_(policy, reported_), observer_(observer) {}

  void begin_game(bool is_muted, bool packs_flood) {
    reported_.clear();
    flood_.reset();
    packs_flood_ = packs_flood;
    known_ = {};
    habits_ = 0;
    other_rules_.is_expected = other_rules_.is_met = false;
    has_error_ = false;
    is_muted_ = is_muted;
  }

  void report(Diagnostic fault);
  void report(Code code, Span span, Message message) { report(diagnose(code, span, std::move(message))); }
  void expect(const Consequences& consequences);
  // The game is of rules that we don't play. All that is strange in its moves is then one warning, at the first such
  // place, with these words; or none if they are empty.
  void expect_other_rules(Message words) { other_rules_ = {.is_expected = true, .words = std::move(words)}; }
  bool has_met_strange_moves() const { return other_rules_.is_met; }

  bool explains_number(const char* at) const { return at <= known_.numbers_until; }
  // A warning in a variation is not enough, or a game that is cut short there would have no error.
  bool explains_end(const char* at) const { return has_error_ && at <= known_.game_end; }
  bool explains_bracket(const char* at) const { return at < known_.comment_until; }
  bool explains_reply_number(Ply reply, std::uint32_t written) const {
    return known_.mistyped == std::pair(reply, written);
  }
  bool explains(Habit habit) const { return (habits_ >> static_cast<int>(habit)) & 1; }
  bool explains_everything() const { return known_.everything; }
  // The stray ")" up to this one have their "(".
  const char* last_explained_paren() const { return known_.stray_paren; }
  Outcome outcome_in_words() const { return known_.outcome_in_words; }
  // By its nature, and not by an option.
  bool has_error() const { return has_error_; }
  // Whether the latest report is an error, at `at` or later.
  bool has_error_from(const char* at) const;
  // Whether a report about the token at `at` already says how to write it.
  bool respells(const char* at) const;

  // Of a flood, it has at least one report of each kind, until that is unpacked.
  std::span<const Diagnostic> reported() const { return reported_; }
  void unpack_flood();
  std::optional<Flood>& flood() { return flood_; }
  // The game's author has accepted the reports that these indexes name, in ascending order.
  void withhold(std::span<const std::size_t> accepted);
  // Ends the game: appends its reports to `list`, in file order.
  void hand_over(std::vector<Diagnostic>& list);

 private:
  struct OtherRules {
    bool is_expected = false;
    bool is_met = false;
    Message words;
  };

  bool follows_from_other_rules(Code code) const;
  void pack(std::vector<Diagnostic>::iterator fault);

  std::vector<Diagnostic> reported_;
  std::optional<Flood> flood_;
  std::bitset<2 * code_count> has_sample_;  // in `reported_`, for each code inside and outside the game
  bool packs_flood_ = false;
  Reporter reporter_;
  Observer* observer_;
  Consequences known_;  // of all the faults together
  OtherRules other_rules_;
  std::uint32_t habits_ = 0;
  bool has_error_ = false;
  bool is_muted_ = false;
};

}  // namespace pgncheck
