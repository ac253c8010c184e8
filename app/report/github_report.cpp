#include <fmt/format.h>

#include "app/report/report.h"
#include "diagnostics/catalogue.h"
#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

std::string percent_escaped(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char byte : text) {
    escaped += special.find(byte) != std::string_view::npos ? fmt::format("%{:02X}", byte) : std::string(1, byte);
  }
  return escaped;
}

// The workflow commands of GitHub Actions, which become annotations on a pull request.
class GithubReport : public Report {
 public:
  GithubReport(const Settings& settings, Console& console) : Report(settings, Detail::diagnostics, console, {}) {}

 private:
  // GitHub matches the path against the repository's, where there is no "./".
  void name_document(const std::string& name) override {
    file_ = printable(percent_escaped(name.starts_with("./") ? name.substr(2) : name, "%\r\n:,"));
  }

  void write_finding(const Finding& finding) override {
    const Diagnostic& diagnostic = finding.diagnostic;
    const Location begin = finding.locator.locate(diagnostic.span.begin);
    const Location end = finding.locator.locate(diagnostic.span.end);
    // Columns are allowed only within one line, and the last is inclusive.
    const std::string columns = begin.line == end.line ? fmt::format(",col={},endColumn={}", begin.column,
                                                                     std::max(begin.column, end.column - 1))
                                                       : "";
    std::string message = diagnostic.message;
    for (const Note& note : diagnostic.notes) {
      const Location where = finding.locator.locate(note.span.begin);
      message += fmt::format("\n{}:{}: note: {}", where.line, where.column, note.message);
    }
    console().out(fmt::format("::{} file={},line={},endLine={}{},title={}::{}\n", severity_name(diagnostic.severity),
                              file_, begin.line, end.line, columns, entry(diagnostic.code).name,
                              percent_escaped(message, "%\r\n")));
  }

  void write_end() override {}

  std::string file_;
};

}  // namespace

std::unique_ptr<Report> make_github_report(const Settings& settings, Console& console) {
  return std::make_unique<GithubReport>(settings, console);
}

}  // namespace pgncheck
