#include "app/teach/suite/grade.h"

#include <algorithm>
#include <csignal>
#include <numeric>

#include "app/teach/grammar/expression.h"
#include "app/teach/suite/folder.h"
#include "diagnostics/unicode.h"

namespace pgncheck::suite {
namespace {

constexpr std::size_t kept_output = 2000;
// If this many files from all over the suite hang, the others are not waited for.
constexpr std::size_t probes = 6;

// Blanks around a count, empty lines, CR LF and a byte order mark are forgiven.
bool prints_counts(std::string_view out, const Counts& counts) {
  constexpr std::string_view blanks = " \t\r";
  if (out.starts_with(utf8_byte_order_mark)) out.remove_prefix(utf8_byte_order_mark.size());
  auto count = counts.begin();
  for (std::string_view line : split(out, '\n')) {
    line = line.substr(0, line.find_last_not_of(blanks) + 1);
    if (line.empty()) continue;
    if (count == counts.end() || line.substr(line.find_first_not_of(blanks)) != std::to_string(*count++)) return false;
  }
  return count == counts.end();
}

// A script that starts the parser passes on its fate as a shell does.
Verdict verdict_of(const TestCase& file, const Run& run) {
  constexpr int fatal_signals[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGKILL, SIGTRAP};
  switch (run.ending) {
    case Ending::signalled: return Verdict::crash;
    case Ending::timed_out: return Verdict::timeout;
    case Ending::flooded: return Verdict::flood;
    case Ending::not_started: return Verdict::not_started;
    case Ending::exited: break;
  }
  if (run.code == 126 || run.code == 127) return Verdict::not_started;
  if (std::ranges::count(fatal_signals, run.code - 128) > 0) return Verdict::crash;
  if (run.code != 0) return file.is_valid ? Verdict::wrongly_rejected : Verdict::pass;
  if (!file.is_valid) return Verdict::wrongly_accepted;
  return prints_counts(run.out, file.captures) ? Verdict::pass : Verdict::wrong_counts;
}

// The probes come first.
std::vector<std::size_t> running_order(std::size_t count) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::stable_partition(order.begin(), order.end(),
                        [&](std::size_t index) { return index % ((count + probes - 1) / probes) == 0; });
  return order;
}

void record(Graded& graded, const Run& run) {
  graded.verdict = verdict_of(graded.file, run);
  graded.run = {run.ending, run.code, run.out.substr(0, kept_output),
                run.err.substr(run.err.size() - std::min(run.err.size(), kept_output)), run.time};
}

}  // namespace

std::size_t Grades::count(Verdict verdict) const { return std::ranges::count(files, verdict, &Graded::verdict); }

Grades grade(const std::filesystem::path& folder, const GradeOptions& options, const GradeProgress& progress) {
  Grades grades{options};
  for (TestCase& file : read_suite(folder)) {
    const std::string path = (folder / file.name).string();
    grades.files.push_back({std::move(file), path.starts_with('-') ? "./" + path : path});
  }
  const std::vector<std::size_t> order = running_order(grades.files.size());
  Processes processes(options.limits);
  std::size_t started = 0;
  std::size_t failed = 0;
  bool only_hangs = !options.runs_all;
  for (std::size_t done = 0; done < order.size(); ++done) {
    // The first run is alone, since a parser may then write its tables, as PLY does.
    const std::size_t allowed = done == 0 ? 1 : only_hangs ? std::min(probes, order.size()) : order.size();
    for (; started < allowed && processes.running() < options.jobs; ++started) {
      std::vector<std::string> arguments = options.command;
      arguments.push_back(grades.files[order[started]].path);
      processes.start(order[started], arguments);
    }
    if (processes.running() == 0) break;
    const auto [index, run] = processes.next();
    record(grades.files[index], run);
    only_hangs &= grades.files[index].verdict == Verdict::timeout;
    failed += grades.files[index].verdict == Verdict::pass ? 0 : 1;
    progress(done + 1, failed, order.size());
  }
  return grades;
}

}  // namespace pgncheck::suite
