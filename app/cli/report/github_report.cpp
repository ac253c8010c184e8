#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "app/cli/report/report.h"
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
    const std::string path = std::filesystem::path(name).lexically_normal().string();
    file_property_ = printable(percent_escaped(path, "%\r\n:,"));
    file_ = printable(path);
  }

  // GitHub takes columns only within one line, and the last line and column belong to the range.
  static std::string range_properties(Location begin, Location end) {
    if (begin.line != end.line)
      return fmt::format("line={},endLine={}", begin.line, end.column == 1 ? end.line - 1 : end.line);
    return fmt::format("line={0},endLine={0},col={1},endColumn={2}", begin.line, begin.column,
                       std::max(begin.column, end.column - 1));
  }

  void write_finding(const Finding& finding) override {
    const Diagnostic& diagnostic = finding.diagnostic;
    const Location begin = finding.locator.locate(diagnostic.span.begin);
    const Location end = finding.locator.locate(diagnostic.span.end);
    // Only the first few become annotations. The log shows all, but nothing of them except the message.
    std::string message = fmt::format("{}:{}:{}: {}", file_, begin.line, begin.column, diagnostic.message.text());
    for (const Note& note : diagnostic.notes) {
      const Location where = finding.locator.locate(note.span.begin);
      message += fmt::format("\n{}:{}:{}: note: {}", file_, where.line, where.column, note.message.text());
    }
    console().out(fmt::format("::{} file={},{},title={}::{}\n", severity_name(diagnostic.severity), file_property_,
                              range_properties(begin, end), entry(diagnostic.code).name,
                              percent_escaped(message, "%\r\n")));
  }

  void write_end() override {}

  std::string file_;
  std::string file_property_;
};

}  // namespace

std::unique_ptr<Report> make_github_report(const Settings& settings, Console& console) {
  return std::make_unique<GithubReport>(settings, console);
}

}  // namespace pgncheck
