// What a reader of parser/ is told, held to what is so.

#include <gmock/gmock.h>

#include <sstream>

#include "app/teach/grammar/grammar.h"
#include "tests/support/workspace.h"

namespace pgncheck {
namespace {

// A production is a comment whose second word is the arrow.
TEST(ParserSource, HasEachProductionOfTheTableAndNoOther) {
  std::vector<std::string> written;
  std::istringstream source(test::read_file(test::source_path("parser/parser.cpp")));
  for (std::string line; std::getline(source, line);) {
    const std::vector<std::string_view> words = split(line, ' ');
    if (words.size() > 2 && words[0] == "//" && words[2] == "→") written.push_back(line.substr(3));
  }
  std::vector<std::string> table;
  for (const Production& one : grammar_of(Dialect::standard).productions)
    table.push_back(std::string(one.name).append(" → ").append(one.notation));
  EXPECT_THAT(written, testing::UnorderedElementsAreArray(table));
}

TEST(ParserSource, ItsPartsDoNotIncludeEachOther) {
  for (const std::string folder : {"checks", "lookahead", "recovery"}) {
    for (const auto& file : std::filesystem::directory_iterator(test::source_path("parser/" + folder))) {
      const std::string source = test::read_file(file.path());
      for (const std::string other : {"checks", "recovery", "prediction", "token_stream", "parser"})
        EXPECT_TRUE(other == folder || source.find("#include \"parser/" + other) == std::string::npos) << file << other;
    }
  }
}

}  // namespace
}  // namespace pgncheck
