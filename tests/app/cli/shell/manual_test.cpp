// --help, the man page, the completions and docs/command-line.md.

#include "app/cli/manual.h"

#include <gmock/gmock.h>

#include "app/cli/commands.h"
#include "tests/support/workspace.h"

namespace pgncheck::test {
namespace {

using testing::HasSubstr;

std::vector<std::string> option_names(const Command& command) {
  std::vector<std::string> names;
  for (const Option& option : documented_options(command)) {
    for (const std::string& name : names_of(option)) names.push_back(name);
  }
  return names;
}

TEST(Help, NamesEveryCommandAndOptionInEightyColumns) {
  const Workspace workspace;
  const std::string overview = workspace.run("pgncheck -h").out;
  for (const Command& command : all_commands()) {
    const Ran ran = workspace.run("pgncheck " + command.name + " --help");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.err, "");
    EXPECT_EQ(workspace.run("pgncheck help " + command.name).out, ran.out);
    EXPECT_THAT(overview, HasSubstr("\n  " + command.name));
    for (const std::string& name : option_names(command)) EXPECT_THAT(ran.out, HasSubstr(" " + name));
    const std::string spanish = workspace.run("pgncheck " + command.name + " --help --lang es").out;
    EXPECT_THAT(spanish, HasSubstr("\nUso: pgncheck " + command.name));
    EXPECT_EQ(workspace.run("LC_ALL=C.UTF-8 grep '.\\{81\\}'", ran.out + spanish).out, "");
  }
}

TEST(Manual, NamesEveryCommandAndEveryOptionOfTheCheck) {
  const std::string page = read_file(source_path("docs/command-line.md"));
  const auto has = [&](const std::string& text) { return page.find(text) != std::string::npos; };
  const std::vector<Command> commands = all_commands();
  for (const Command& command : commands) EXPECT_TRUE(has("`pgncheck " + command.name)) << command.name;
  for (const Option& option : documented_options(commands.front())) {
    for (const std::string& name : names_of(option))
      EXPECT_TRUE(has('`' + name + '`') || has('`' + name + ' ') || has('`' + name + "NAME`")) << name;
    for (const std::string& choice : option.choices) EXPECT_TRUE(has('`' + choice + '`')) << choice;
  }
}

TEST(ManPage, HasEveryOptionAndNoFaultOfRoff) {
  const Workspace workspace;
  if (workspace.run("command -v groff").status != 0) GTEST_SKIP() << "needs groff";
  const Ran ran = workspace.run("pgncheck --generate man | preconv -e UTF-8 | groff -man -ww -Tutf8 -P-cbou -rLL=300n");
  EXPECT_EQ(ran.err, "");
  for (const Command& command : all_commands()) {
    for (const std::string& name : option_names(command)) EXPECT_THAT(ran.out, HasSubstr(" " + name));
  }
}

std::string bash_completes(const std::string& words) {
  return Workspace()
      .run("touch game.pgn; source <(pgncheck --generate bash); COMP_WORDS=(pgncheck " + words +
           "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _pgncheck; echo -n \"${COMPREPLY[*]}\"")
      .out;
}

TEST(Completion, BashKnowsCommandsOptionsValuesAndNames) {
  EXPECT_EQ(bash_completes("expl"), "explain");
  EXPECT_EQ(bash_completes("gam"), "game.pgn");
  EXPECT_EQ(bash_completes("game.pgn --js"), "--json --jsonl");
  EXPECT_EQ(bash_completes("--color a"), "auto always");
  EXPECT_EQ(bash_completes("--color = n"), "never");
  EXPECT_EQ(bash_completes("--dialect ="), "standard simple");
  EXPECT_EQ(bash_completes("-Wno-castling-z"), "-Wno-castling-zeros");
  EXPECT_EQ(bash_completes("explain --m"), "--markdown");
  EXPECT_EQ(bash_completes("explain castling-z"), "castling-zeros");
}

TEST(Completion, ZshAndFishHaveEveryOption) {
  const std::vector<Command> commands = all_commands();
  const std::string zsh = zsh_completion(commands);
  const std::string fish = fish_completion(commands);
  for (const Command& command : commands) {
    for (const std::string& name : option_names(command)) {
      EXPECT_THAT(zsh, HasSubstr(name));
      EXPECT_THAT(fish, HasSubstr(name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1)));
    }
  }
}

}  // namespace
}  // namespace pgncheck::test
