#include <fmt/format.h>

#include <algorithm>

#include "app/teach/suite/findings.h"
#include "app/teach/suite/grade_report.h"
#include "diagnostics/color.h"
#include "diagnostics/message.h"
#include "diagnostics/prose.h"

namespace pgncheck::suite {
namespace {

constexpr std::size_t label_width = 12;
constexpr std::size_t most_quoted_lines = 10;
constexpr std::size_t longest_quoted_line = 200;
constexpr std::size_t most_other_failures = 5;

std::string labelled(const std::string& label, std::string_view text) {
  return fmt::format("  {}{}{}\n", label,
                     std::string(label_width - std::min(count_characters(label), label_width - 1), ' '), text);
}

// Of a long text it shows the start, or for an error's sake the end.
std::string quoted_lines(const std::string& label, std::string_view text, bool prefers_end = false) {
  std::vector<std::string> lines;
  for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size()))) {
    end = std::min(text.find('\n'), text.size());
    lines.push_back("| " + printable(text.substr(0, std::min(end, longest_quoted_line))) +
                    (end > longest_quoted_line ? "…" : ""));
  }
  if (lines.size() > most_quoted_lines) {
    const std::size_t excess = lines.size() - most_quoted_lines;
    const auto cut = prefers_end ? lines.begin() : lines.end() - excess;
    lines.insert(lines.erase(cut, cut + excess), "…");
  }
  std::string block;
  for (const std::string& line : lines) block += labelled(block.empty() ? label : "", line);
  return block;
}

std::string failure_text(const Group& group, const GradeOptions& options, bool colored) {
  const Graded& smallest = *group.failures.front();
  std::string text;
  append_colored(text, tr("✗ %1: %2 of %3 failed", group.title(), group.failures.size(), group.files.size()),
                 color::red, colored);
  text += "\n" + labelled(tr("smallest"), printable(smallest.path)) +
          labelled(tr("it tests"), what_it_tests(smallest.file));
  text +=
      smallest.file.text.empty() ? labelled(tr("input"), tr("(empty)")) : quoted_lines(tr("input"), smallest.file.text);
  text += labelled(tr("expected"), what_was_expected(smallest.file));
  text += labelled(tr("came"), fmt::format("{} [{}]", what_came(smallest, options), name_of(smallest.verdict)));
  text += quoted_lines("stdout", smallest.run.out) + quoted_lines("stderr", smallest.run.err, true);
  text += labelled(tr("see why"), trace_command(smallest));
  const std::span<const Graded* const> others = std::span(group.failures).subspan(1);
  for (const Graded* const other : others.first(std::min(others.size(), most_other_failures))) {
    text += labelled(other == others.front() ? tr("also") : "",
                     fmt::format("{} [{}]", printable(other->path), name_of(other->verdict)));
  }
  if (others.size() > most_other_failures) text += labelled("", tr("%1 more", others.size() - most_other_failures));
  return text + "\n";
}

std::string table_of(const std::vector<Group>& groups, bool colored) {
  std::string text;
  for (const Group& group : groups) {
    append_colored(text, group.failures.empty() ? "✓" : "✗", group.failures.empty() ? color::green : color::red,
                   colored);
    text +=
        fmt::format(" {:>4}/{:<4} {}\n", group.files.size() - group.failures.size(), group.files.size(), group.title());
  }
  return text + "\n";
}

std::string score_text(const Grades& grades) {
  std::string text;
  for (std::size_t index = 1; index < std::size(verdict_names); ++index) {
    const std::size_t count = grades.count(static_cast<Verdict>(index));
    if (count > 0) text += fmt::format("{}{} {}", text.empty() ? tr("Failures: ") : ", ", count, verdict_names[index]);
  }
  if (!text.empty()) text += "\n";
  if (grades.count(Verdict::not_run) > 0)
    text += tr("The parser hung on each of the first files, so the others were not run. --all runs them.") + "\n";
  const auto is_accepted = [](const Graded& one) {
    return one.verdict != Verdict::not_run && one.run.ending == Ending::exited && one.run.code == 0;
  };
  if (grades.count(Verdict::pass) > 0 && grades.count(Verdict::wrongly_rejected) > 0 &&
      std::ranges::none_of(grades.files, is_accepted))
    text += tr("The parser accepted no file at all, so its score shows only that it rejects everything.") + "\n";
  const std::size_t score = score_in_thousandths(grades);
  return text +
         tr("Score: %1 of %2 (%3)", grades.count(Verdict::pass), grades.files.size(),
            fmt::format("{}.{}%", score / 10, score % 10)) +
         "\n";
}

}  // namespace

std::string grades_text(const Grades& grades, bool colored) {
  // One cause gets one message.
  const Graded& first = grades.files.front();
  if (grades.count(Verdict::not_started) == grades.files.size()) {
    return fmt::format("✗ {} [{}]\n{}\n{}", what_came(first, grades.options), name_of(first.verdict),
                       quoted_lines("stderr", first.run.err, true), score_text(grades));
  }
  std::string text;
  const std::vector<Group> groups = groups_of(grades);
  for (const Group& group : groups) {
    if (!group.failures.empty() && group.failures.front()->verdict != Verdict::not_run)
      text += failure_text(group, grades.options, colored);
  }
  return text + table_of(groups, colored) + score_text(grades);
}

}  // namespace pgncheck::suite
