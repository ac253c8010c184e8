#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace pgncheck {

enum class ExitStatus : int {
  sound = 0,    // warnings are allowed
  faulty = 1,   // errors in the PGN
  trouble = 2,  // bad usage, or a file that could not be read or written
};

// Ends the program with a message and ExitStatus::trouble.
struct UsageError : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

// The command line, --help, the man page and the shell completions are all made from these.
struct Option {
  std::string names;       // "-q,--quiet"
  std::string value_name;  // "N", "FILE"; empty for a flag
  std::string help;
  std::function<void(const std::string& value)> set;  // called for each use, in order; may throw UsageError
  std::vector<std::string> choices;                   // if there are any, the value is one of them
};

using Options = std::vector<Option>;

inline Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Option flag(std::string names, std::string help, bool& target);
Option text_option(std::string names, std::string value_name, std::string help, std::string& target);
Option count_option(std::string names, std::string help, std::function<void(unsigned)> set);

struct Command {
  std::string name;      // empty for the check itself
  std::string operands;  // "[FILE...]"; empty if it takes none
  std::string summary;
  Options options;
  std::function<ExitStatus(const std::vector<std::string>& operands)> run;
  std::vector<std::string> operand_choices;  // for completion, if the operands are not files
};

std::string_view program_version();

}  // namespace pgncheck
