#include "app/teach/suite/generate.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "app/teach/suite/damage.h"
#include "app/teach/suite/deriver.h"
#include "app/teach/suite/samples.h"
#include "lexer/bytes.h"
#include "parser/parse.h"

namespace pgncheck::suite {
namespace {

constexpr std::size_t pool_size = 500;
constexpr std::size_t most_derivations = 200000;
constexpr std::size_t longest_small_sentence = 16;
constexpr std::size_t damage_tries = 100;
constexpr std::size_t default_whole_games = 8;
constexpr std::size_t longest_file_name = 64;

// A file, with what it adds to the coverage.
struct Draft {
  Topic topic;
  TestCase file;
  GoalSet goals;
  bool is_sample = false;
  std::optional<Damage> damage;
};

// Letters and digits, joined by dashes. The brackets get names, so that `"{"` and `"("` stay apart.
std::string slug_of(std::string_view phrase) {
  constexpr std::pair<std::string_view, std::string_view> spelled[] = {
      {R"("{")", "-open-brace-"}, {R"("}")", "-close-brace-"},
      {R"("(")", "-open-paren-"}, {R"x(")")x", "-close-paren-"},
      {R"("[")", "-open-tag-"},   {R"("]")", "-close-tag-"},
      {"N...", "-black-number-"}, {"N.", "-number-"},
      {R"("1/2-1/2")", "-draw-"}, {"$", "-end-"}};
  std::string slug;
  while (!phrase.empty()) {
    const auto* const known =
        std::ranges::find_if(spelled, [&](const auto& one) { return phrase.starts_with(one.first); });
    const bool is_known = known != std::end(spelled);
    for (const char byte : is_known ? known->second : phrase.substr(0, 1)) {
      if (is_alphanumeric(byte)) slug += static_cast<char>(byte | 0x20);
      if (!is_alphanumeric(byte) && !slug.ends_with('-')) slug += '-';
    }
    phrase.remove_prefix(is_known ? known->first.size() : 1);
  }
  slug = slug.substr(0, longest_file_name);
  return slug.substr(0, slug.find_last_not_of('-') + 1);
}

// A student is sent to `pgncheck trace` to see what is wrong with a file, so that should not find several errors in it.
// This only chooses among invalid files. That they are invalid is known without the parser.
bool confuses_recovery(const std::string& pgn) {
  ParseOptions options;
  options.use_dialect(Dialect::simple);
  const Text text(pgn);
  return std::ranges::count(parse(text, options).diagnostics, Severity::error, &Diagnostic::severity) > 1;
}

class Generator {
 public:
  explicit Generator(std::uint64_t seed) : dice_(seed) {}

  Suite run(std::optional<std::size_t> wanted) {
    fill_pool();
    cover_goals();
    for (const Sample& sample : valid_samples()) add_sample(sample, true);
    for (const Sample& sample : invalid_samples()) add_sample(sample, false);
    for (const Damage damage : all_damages(grammar_)) add_smallest(damage);

    const std::size_t count = wanted.value_or(std::min(drafts_.size() + default_whole_games, largest_default_suite));
    // A few whole games come first, and then as many faults as games.
    for (std::size_t extra = 0; drafts_.size() < count; ++extra)
      add_random(extra >= default_whole_games && extra % 2 == 1);
    put_in_order();
    thin_out(count);
    return finished();
  }

 private:
  // Small sentences, the shortest first, among which each goal is met.
  void fill_pool() {
    GoalSet met;
    for (std::size_t round = 0; round < most_derivations && (round < pool_size || met.count() < goals_.all().size());
         ++round) {
      const std::size_t length = 1 + dice_.below(longest_small_sentence);
      Derived made = derive(grammar_, goals_, dice_, length);
      const bool meets_new_goal = (made.goals & ~met).any();
      met |= made.goals;
      if (round < pool_size || meets_new_goal) pool_.push_back(std::move(made));
    }
    std::ranges::stable_sort(pool_, {}, [](const Derived& one) { return one.sentence.size(); });
  }

  // A production or a branch gets the shortest sentence. Pairs are many, so theirs is the one that meets the most new
  // goals for its length.
  void cover_goals() {
    GoalSet met;
    for (std::size_t goal = 0; goal < goals_.all().size(); ++goal) {
      const Goal& wanted = goals_.all()[goal];
      const Derived* best = nullptr;
      std::size_t best_worth = 0;
      for (auto one = pool_.begin(); one != pool_.end() && !met[goal]; ++one) {
        if (!one->goals[goal]) continue;
        const std::size_t gain = (one->goals & ~met).count();
        const std::size_t worth = wanted.kind == GoalKind::pair ? 1000 * gain / (one->sentence.size() + 2) : 1;
        if (worth > best_worth) best = &*one;
        best_worth = std::max(worth, best_worth);
      }
      if (best == nullptr) continue;
      met |= best->goals;
      add_valid(*best, wanted.topic, wanted.tests);
    }
  }

  bool add(Draft draft) {
    const bool is_new = texts_.insert(draft.file.text).second;
    if (is_new || draft.is_sample) drafts_.push_back(std::move(draft));
    return is_new;
  }

  void add_valid(const Derived& made, Topic topic, std::string_view tests) {
    add({topic,
         {.tests = std::string(tests), .text = text_of(made.sentence), .captures = captures_of(made.sentence)},
         made.goals});
  }

  void add_sample(const Sample& sample, bool is_valid) {
    TestCase file = filled_in(sample, dice_);
    file.tests = sample.tests;
    file.is_valid = is_valid;
    add({.topic = sample.topic, .file = std::move(file), .is_sample = true});
  }

  bool add_damaged(const Sentence& sentence, Damage damage, bool is_choosy) {
    const std::optional<Damaged> made = damaged(sentence, damage, table_, dice_);
    if (!made) return false;
    TestCase file{.tests = made->tests, .text = text_of(made->sentence), .is_valid = false};
    return !(is_choosy && confuses_recovery(file.text)) &&
           add({.topic = damage.kind, .file = std::move(file), .damage = damage});
  }

  void add_smallest(Damage damage) {
    const auto has = [](const Derived& one, std::string_view terminal) {
      return std::ranges::count(one.sentence, terminal, &Lexeme::terminal) > 0;
    };
    const auto suits = [&](const Derived& one) {
      return has(one, "move") && (damage.kind == Topic::added || has(one, damage.terminal));
    };
    for (const bool is_choosy : {true, false}) {
      std::size_t tries = 0;
      for (auto one = pool_.begin(); one != pool_.end() && tries < damage_tries; ++one) {
        if (!suits(*one)) continue;
        ++tries;
        if (add_damaged(one->sentence, damage, is_choosy)) return;
      }
    }
    for (std::size_t round = 0; round < most_derivations; ++round) {
      const Derived made = derive(grammar_, goals_, dice_, longest_small_sentence);
      if (suits(made) && add_damaged(made.sentence, damage, false)) return;
    }
  }

  void add_random(bool is_damaged) {
    const std::vector<Damage> damages = all_damages(grammar_);
    for (const std::size_t before = drafts_.size(); drafts_.size() == before;) {
      const std::size_t length = is_damaged ? 10 + dice_.below(50) : 60 + dice_.below(100);
      const Derived made = derive(grammar_, goals_, dice_, length);
      if (is_damaged) add_damaged(made.sentence, dice_.pick(damages), true);
      if (!is_damaged && 2 * made.sentence.size() > length)
        add_valid(made, Topic::whole, translatable("everything together"));
    }
  }

  void put_in_order() {
    std::ranges::stable_sort(drafts_, {}, [](const Draft& one) {
      return std::tuple(!one.file.is_valid, one.topic, one.is_sample, one.file.text.size());
    });
  }

  // Keeps files at even distances, so that each topic has its share.
  void thin_out(std::size_t count) {
    std::vector<Draft> kept;
    for (std::uint64_t index = 0; index < count; ++index)
      kept.push_back(std::move(drafts_[(2 * index + 1) * drafts_.size() / (2 * std::uint64_t{count})]));
    drafts_ = std::move(kept);
  }

  Coverage coverage() const {
    Coverage made;
    GoalSet goals;
    std::set<Damage> damages;
    for (const Draft& draft : drafts_) {
      goals |= draft.goals;
      if (draft.damage) damages.insert(*draft.damage);
      if (draft.is_sample) ++(draft.file.is_valid ? made.spellings : made.faults).reached;
    }
    for (std::size_t goal = 0; goal < goals_.all().size(); ++goal) {
      Share& share = made.goals[static_cast<std::size_t>(goals_.all()[goal].kind)];
      ++share.possible;
      share.reached += goals[goal] ? 1 : 0;
    }
    made.spellings.possible = valid_samples().size();
    made.faults.possible = invalid_samples().size();
    made.damages = {damages.size(), all_damages(grammar_).size()};
    return made;
  }

  Suite finished() {
    Suite suite{.coverage = coverage()};
    const std::size_t digits = std::max<std::size_t>(3, std::to_string(drafts_.size()).size());
    std::array<std::size_t, 2> numbers{};
    for (Draft& draft : drafts_) {
      TestCase& file = suite.cases.emplace_back(std::move(draft.file));
      const TopicName& topic = name_of(draft.topic);
      file.group = topic.title;
      const std::string words = draft.damage ? file.tests : fmt::format("{} {}", topic.key, file.tests);
      file.name = fmt::format("{}/{:0{}}-{}.pgn", file.is_valid ? "valid" : "invalid", ++numbers[file.is_valid ? 1 : 0],
                              digits, slug_of(words));
    }
    return suite;
  }

  const Grammar& grammar_ = course_grammar();
  const Goals goals_{grammar_};
  const Ll1Analysis table_ = analyse(grammar_);
  Dice dice_;
  std::vector<Derived> pool_;
  std::vector<Draft> drafts_;
  std::set<std::string> texts_;
};

}  // namespace

Suite generate(std::uint64_t seed, std::optional<std::size_t> count) { return Generator(seed).run(count); }

}  // namespace pgncheck::suite
