// Writes games in descriptive notation and reads them back: books COUNT [FILE...]

#include <fmt/format.h>

#include "tests/support/old_books.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

// Says whether none came back as another game without a diagnostic.
bool measure_books(std::string_view name, const std::vector<Moves>& games, bool is_careless) {
  std::mt19937 random(1);
  int same = 0;
  int diagnosed = 0;
  for (const Moves& game : games) {
    BookStyle style = BookStyle::chosen_by(random);
    style.is_careless = is_careless;
    const BookReading read = read_back(game, style);
    same += read.is_same && !read.has_diagnostic ? 1 : 0;
    diagnosed += read.has_diagnostic ? 1 : 0;
    const bool is_shown =
        read.has_diagnostic ? !is_careless && std::getenv("PGNCHECK_SHOW_MISSES") != nullptr : !read.is_same;
    if (is_shown) fmt::print(stderr, "{}{}", movetext(game), as_in_old_book(game, style));
  }
  const std::size_t wrong = games.size() - same - diagnosed;
  fmt::print("| {}{} | {} | {} | {} | {} |\n", name, is_careless ? ", never disambiguated" : "", games.size(), same,
             diagnosed, wrong);
  return wrong == 0;
}

}  // namespace
}  // namespace pgncheck::test

int main(int count, char** words) {
  using namespace pgncheck::test;
  const std::size_t most = count < 2 ? 0 : std::strtoul(words[1], nullptr, 10);
  if (most == 0) {
    fmt::print(stderr, "usage: books COUNT [FILE...]\n");
    return 2;
  }
  std::mt19937 random(1);
  std::vector<Moves> made(most);
  for (Moves& game : made) game = random_game(random, 20 + random() % 160);
  std::vector<Moves> real;
  for (int index = 2; index < count; ++index) {
    const std::vector<Moves> more = legal_games(read_file(words[index]));
    real.insert(real.end(), more.begin(), more.end());
  }
  real.resize(std::min(real.size(), most));
  fmt::print("| Games | Count | Same | With a diagnostic | Silently another |\n|---|--:|--:|--:|--:|\n");
  bool holds = true;
  for (const bool is_careless : {false, true}) {
    holds &= measure_books("Real", real, is_careless);
    holds &= measure_books("Random", made, is_careless);
  }
  return holds ? 0 : 1;
}
