// The reports for programs.

#include <fmt/format.h>

#include <algorithm>

#include "app/engine/tabulate/json_values.h"
#include "app/teach/suite/findings.h"
#include "app/teach/suite/grade_report.h"

namespace pgncheck::suite {
namespace {

double seconds_of(const Graded& graded) { return static_cast<double>(graded.run.time.count()) / 1000; }

Json graded_json(const Graded& graded, const GradeOptions& options) {
  const Run& run = graded.run;
  const bool has_run = graded.verdict != Verdict::not_run;
  Json object = {{"file", to_utf8(graded.path)},
                 {"valid", graded.file.is_valid},
                 {"group", graded.file.group},
                 {"tests", graded.file.tests},
                 {"verdict", name_of(graded.verdict)},
                 {"captures", graded.file.is_valid ? Json(graded.file.captures) : Json()},
                 {"status", has_run && run.ending == Ending::exited ? Json(run.code) : Json()},
                 {"signal", run.ending == Ending::signalled ? Json(run.code) : Json()},
                 {"seconds", seconds_of(graded)}};
  if (graded.verdict == Verdict::pass) return object;
  object.update({{"expected", what_was_expected(graded.file)},
                 {"came", what_came(graded, options)},
                 {"stdout", to_utf8(run.out)},
                 {"stderr", to_utf8(run.err)},
                 {"trace", trace_command(graded)}});
  return object;
}

std::string xml_text(std::string_view bytes) {
  std::string xml;
  for (const char *at = bytes.data(), *end = at + bytes.size(); at < end;) {
    const Character character = decode(at, end);
    // XML has no place for the last two codes of a plane, even escaped.
    const bool is_forbidden = (character.code & 0xFFFE) == 0xFFFE;
    for (const char byte : *at == '\n' ? "\n" : is_forbidden ? "�" : printable({at, at + character.size}))
      xml += std::string_view("<>&\"").find(byte) == std::string_view::npos ? std::string(1, byte)
                                                                            : fmt::format("&#{};", int{byte});
    at += character.size;
  }
  return xml;
}

// In JUnit's words, a wrong answer is a failure, and no answer is an error.
bool is_wrong_answer(const Graded* graded) { return graded->verdict < Verdict::crash; }

std::string test_case_xml(const Graded& graded, const std::string& group, const GradeOptions& options) {
  const std::string opening = fmt::format(R"(    <testcase classname="{}" name="{}" time="{:.3f}")", group,
                                          xml_text(graded.file.name), seconds_of(graded));
  if (graded.verdict == Verdict::pass) return opening + "/>\n";
  const std::string story =
      fmt::format("{}: {}\n{}: {}\n{}: {}\n{}:\n{}", tr("it tests"), what_it_tests(graded.file), tr("expected"),
                  what_was_expected(graded.file), tr("see why"), trace_command(graded), tr("input"), graded.file.text);
  return fmt::format(R"({0}>
      <{1} type="{2}" message="{3}">{4}</{1}>
      <system-out>{5}</system-out>
      <system-err>{6}</system-err>
    </testcase>
)",
                     opening, is_wrong_answer(&graded) ? "failure" : "error", name_of(graded.verdict),
                     xml_text(what_came(graded, options)), xml_text(story), xml_text(graded.run.out),
                     xml_text(graded.run.err));
}

}  // namespace

std::string grades_json(const Grades& grades) {
  Json command = Json::array();
  for (const std::string& word : grades.options.command) command.push_back(to_utf8(word));
  Json verdicts = Json::object();
  for (std::size_t index = 0; index < std::size(verdict_names); ++index)
    verdicts[std::string(verdict_names[index])] = grades.count(static_cast<Verdict>(index));
  Json groups = Json::array();
  for (const Group& group : groups_of(grades)) {
    groups.push_back(
        {{"group", group.name},
         {"valid", group.is_valid},
         {"passed", group.files.size() - group.failures.size()},
         {"total", group.files.size()},
         {"smallest_failure", group.failures.empty() ? Json() : Json(to_utf8(group.failures.front()->path))}});
  }
  Json files = Json::array();
  for (const Graded& graded : grades.files) files.push_back(graded_json(graded, grades.options));
  const std::size_t passed = grades.count(Verdict::pass);
  return json_text({{"schema", 1},
                    {"command", std::move(command)},
                    {"passed", passed},
                    {"failed", grades.files.size() - passed},
                    {"total", grades.files.size()},
                    {"score", static_cast<double>(score_in_thousandths(grades)) / 10},
                    {"verdicts", std::move(verdicts)},
                    {"groups", std::move(groups)},
                    {"files", std::move(files)}}) +
         "\n";
}

std::string grades_junit(const Grades& grades) {
  std::string suites;
  std::size_t all_failures = 0;
  for (const Group& group : groups_of(grades)) {
    const std::string name = xml_text(fmt::format("{}.{}", group.is_valid ? "valid" : "invalid", group.name));
    const std::size_t failures = std::ranges::count_if(group.failures, is_wrong_answer);
    all_failures += failures;
    suites += fmt::format(R"(  <testsuite name="{}" tests="{}" failures="{}" errors="{}">)", name, group.files.size(),
                          failures, group.failures.size() - failures) +
              "\n";
    for (const Graded* const graded : group.files) suites += test_case_xml(*graded, name, grades.options);
    suites += "  </testsuite>\n";
  }
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="pgncheck" tests="{}" failures="{}" errors="{}">
{}</testsuites>
)",
                     grades.files.size(), all_failures,
                     grades.files.size() - grades.count(Verdict::pass) - all_failures, suites);
}

}  // namespace pgncheck::suite
