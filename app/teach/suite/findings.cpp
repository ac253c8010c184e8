#include "app/teach/suite/findings.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "diagnostics/message.h"
#include "lexer/bytes.h"
#include "lexer/input/input.h"

namespace pgncheck::suite {
namespace {

std::string signal_name(int signal) {
  constexpr std::pair<int, std::string_view> names[] = {
      {SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},
      {SIGILL, "SIGILL"},   {SIGKILL, "SIGKILL"}, {SIGTRAP, "SIGTRAP"}, {SIGTERM, "SIGTERM"}};
  const auto* const known = std::ranges::find(names, signal, &std::pair<int, std::string_view>::first);
  return known == std::end(names) ? std::to_string(signal) : std::string(known->second);
}

std::string why_not_started(const Run& run, const std::string& program) {
  if (run.ending == Ending::exited)
    return tr("status %1, by which a shell says that it cannot run a program", run.code);
  std::string failure = tr("cannot start '%1': %2", printable(program), system_reason(run.code));
  std::error_code error;
  if (program.find(' ') != std::string::npos && !std::filesystem::exists(program, error))
    return tr("%1; no shell reads the command, so give its words without quotes around them", failure);
  if (program.find('/') != std::string::npos || !std::filesystem::exists(program, error)) return failure;
  return tr("%1; write ./%2, or put its interpreter in front", failure, printable(program));
}

}  // namespace

std::string Group::title() const { return tr("%1{invalid|valid} files: %2", is_valid, printable(translated(name))); }

std::vector<Group> groups_of(const Grades& grades) {
  std::vector<Group> groups;
  for (const Graded& one : grades.files) {
    auto group = std::ranges::find_if(groups, [&](const Group& known) {
      return known.name == one.file.group && known.is_valid == one.file.is_valid;
    });
    if (group == groups.end()) group = groups.insert(group, {one.file.group, one.file.is_valid});
    group->files.push_back(&one);
    if (one.verdict != Verdict::pass) group->failures.push_back(&one);
  }
  for (Group& group : groups) {
    std::ranges::stable_sort(group.failures, {}, [](const Graded* one) {
      return std::pair(one->verdict == Verdict::not_run, one->file.text.size());
    });
  }
  return groups;
}

std::string what_it_tests(const TestCase& file) {
  const std::string_view tests = file.tests;
  const std::size_t colon = std::min(tests.find(": "), tests.size());
  return printable(std::string(translated(tests.substr(0, colon))).append(tests.substr(colon)));
}

std::string what_was_expected(const TestCase& file) {
  if (!file.is_valid) return tr("a status other than 0, since the file is invalid");
  return tr("status 0, and these counts, one to a line: %1", fmt::to_string(fmt::join(file.captures, ", ")));
}

std::string what_came(const Graded& graded, const GradeOptions& options) {
  const Run& run = graded.run;
  switch (graded.verdict) {
    case Verdict::crash:
      return tr("a crash, by signal %1", signal_name(run.ending == Ending::exited ? run.code - 128 : run.code));
    case Verdict::timeout:
      return tr("no end within %1 seconds", fmt::format("{}", static_cast<double>(options.limits.time.count()) / 1000));
    case Verdict::flood: return tr("more than %1 bytes of output", options.limits.output);
    case Verdict::not_started: return why_not_started(run, options.command.front());
    case Verdict::not_run: return tr("nothing: it was not run, since the parser had hung on every file before");
    case Verdict::wrong_counts:
      return run.out.empty() ? tr("status 0, and no output") : tr("status 0, and other output");
    default: return tr("status %1", run.code);
  }
}

std::string trace_command(const Graded& graded) {
  const auto is_plain = [](char byte) {
    return is_alphanumeric(byte) || std::string_view("/.-_").find(byte) != std::string_view::npos;
  };
  std::string word;
  for (const char byte : printable(graded.path)) word += byte == '\'' ? R"('\'')" : std::string(1, byte);
  return R"(pgncheck trace --dialect simple )" + (std::ranges::all_of(word, is_plain) ? word : "'" + word + "'");
}

std::size_t score_in_thousandths(const Grades& grades) {
  return 1000 * grades.count(Verdict::pass) / grades.files.size();
}

}  // namespace pgncheck::suite
