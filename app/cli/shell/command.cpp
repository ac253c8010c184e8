#include "app/cli/shell/command.h"

#include <fmt/format.h>

#include <charconv>

#include "diagnostics/unicode.h"

namespace pgncheck {

Option flag(std::string names, std::string help, bool& target) {
  return {std::move(names), "", std::move(help), [&target](const std::string& /*value*/) { target = true; }};
}

Option file_option(const std::string& name, std::string help, std::optional<std::string>& target) {
  const auto set = [name, &target](const std::string& path) {
    if (path.empty()) throw UsageError(tr("%1 needs the name of a file", name));
    target = path;
  };
  return {name, "FILE", std::move(help), set};
}

Option output_option(std::optional<std::string>& target) {
  Option option = file_option("-o,--output", "Write to FILE, whole or not at all; it may be one of the inputs", target);
  option.set = [set = option.set, &target](const std::string& path) {
    set(path);
    if (path == "-" || path == "/dev/stdout") target.reset();
  };
  return option;
}

Option count_option(std::string names, std::string help, std::function<void(unsigned)> set) {
  const auto parse_count = [name = names.substr(0, names.find(',')), set = std::move(set)](const std::string& value) {
    unsigned count = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), count);
    if (error == std::errc::result_out_of_range) throw UsageError(tr("%1 %2 is too large", name, excerpt(value)));
    if (error != std::errc{} || end != value.data() + value.size()) {
      throw UsageError(tr("%1 needs a whole number, not '%2'", name, excerpt(value)));
    }
    set(count);
  };
  return {std::move(names), "N", std::move(help), parse_count};
}

std::string wanted_value(const Option& option) {
  return option.choices.empty() ? tr(option.value_name)
                                : tr("one of %1", fmt::to_string(fmt::join(option.choices, ", ")));
}

void apply(const Option& option, const std::string& value) {
  if (!option.choices.empty() &&
      std::find(option.choices.begin(), option.choices.end(), value) == option.choices.end()) {
    throw UsageError(tr("%1 takes %2, not '%3'", option.names, wanted_value(option), excerpt(value)));
  }
  option.set(value);
}

std::string_view program_version() { return PGNCHECK_VERSION; }

}  // namespace pgncheck
