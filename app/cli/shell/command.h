#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/message.h"

namespace pgncheck {

enum class ExitStatus : int {
  sound = 0,    // warnings are allowed
  faulty = 1,   // errors in the PGN
  trouble = 2,  // bad usage, or a file that could not be read or written
};

// Ends the program with a message and ExitStatus::trouble.
struct UsageError : std::invalid_argument {
  explicit UsageError(const std::string& message, std::string lines = {})
      : std::invalid_argument(message), figure(std::move(lines)) {}
  explicit UsageError(const Message& message) : UsageError(message.text()) {}

  std::string figure;  // printable lines to show below it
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

// Some of a group of shared options.
inline Options only_named(Options options, std::initializer_list<std::string_view> names) {
  std::erase_if(options, [&](const Option& one) { return std::ranges::find(names, one.names) == names.end(); });
  return options;
}

Option flag(std::string names, std::string help, bool& target);
Option file_option(const std::string& name, std::string help, std::optional<std::string>& target);
// -o, for which "-" is standard output.
Option output_option(std::optional<std::string>& target);
Option count_option(std::string names, std::string help, std::function<void(unsigned)> set);

// `choices` are in the order of the enumeration.
template <class Enum>
Option enum_option(std::string names, std::string value_name, std::string help, std::vector<std::string> choices,
                   Enum& target) {
  const auto set = [choices, &target](const std::string& value) {
    target = static_cast<Enum>(std::find(choices.begin(), choices.end(), value) - choices.begin());
  };
  return {std::move(names), std::move(value_name), std::move(help), set, std::move(choices)};
}

// Flags that exclude each other, such as formats. Each is a name with its help, in the order of the enumeration.
template <class Enum>
Options one_of(const std::vector<std::pair<std::string, std::string>>& flags, std::optional<Enum>& target) {
  Options options;
  std::string others;
  for (const auto& each : std::span(flags).first(flags.size() - 1)) others += (others.empty() ? "" : ", ") + each.first;
  for (const auto& [name, help] : flags) {
    const auto set = [&target, own = static_cast<Enum>(options.size()), others, last = flags.back().first](auto&) {
      if (target.value_or(own) != own) throw UsageError(tr("choose one of %1 and %2", others, last));
      target = own;
    };
    options.push_back({name, "", help, set});
  }
  return options;
}

// Sets it, or throws UsageError if `value` is none of its choices.
void apply(const Option& option, const std::string& value);
// "N", or "one of a, b"
std::string wanted_value(const Option& option);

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
