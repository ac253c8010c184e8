#include <fmt/format.h>

#include <utility>

#include "app/report/json_values.h"
#include "app/report/report.h"
#include "diagnostics/catalogue.h"
#include "diagnostics/explain.h"

namespace pgncheck {
namespace {

std::string uri_of(std::string_view path) {
  std::string uri = path.starts_with('/') ? "file://" : "";
  if (path.starts_with("./")) path.remove_prefix(2);
  for (const char byte : path) {
    const bool is_plain = is_alphanumeric(byte) || std::string_view("/-._~").find(byte) != std::string_view::npos;
    uri += is_plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return uri;
}

// In a SARIF message, braces mark placeholders and square brackets mark links.
Json sarif_message(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (byte == '{' || byte == '}') escaped += byte;
    if (byte == '[' || byte == ']') escaped += '\\';
    escaped += byte;
  }
  return {{"text", escaped}};
}

Json sarif_region(Span span, Locator& locator) {
  const Location begin = locator.locate(span.begin);
  const Location end = locator.locate(span.end);
  return {{"startLine", begin.line}, {"startColumn", begin.column}, {"endLine", end.line}, {"endColumn", end.column}};
}

Json sarif_rules() {
  Json rules = Json::array();
  for (const Entry& about : catalogue()) {
    rules.push_back({{"id", about.name},
                     {"shortDescription", sarif_message(about.summary)},
                     {"fullDescription", sarif_message(about.reason)},
                     {"help", sarif_message(explanation(about))},
                     {"defaultConfiguration", {{"level", about.nature == Nature::error ? "error" : "warning"}}}});
  }
  return rules;
}

// SARIF 2.1.0, with one run. Results are written as they come.
class SarifReport : public Report {
 public:
  SarifReport(const Settings& settings, Console& console) : Report(settings, Detail::diagnostics, console, {}) {
    const Json tool = {{"driver", {{"name", "pgncheck"}, {"version", program_version()}, {"rules", sarif_rules()}}}};
    console.out(fmt::format(
        R"({{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{{"tool":{},"columnKind":"{}","results":[)",
        json_text(tool), settings.columns == ColumnUnit::utf16 ? "utf16CodeUnits" : "unicodeCodePoints"));
  }

 private:
  void name_document(const std::string& name) override { artifact_ = {{"uri", uri_of(name)}}; }

  Json location_of(Span span, Locator& locator) const {
    return {{"physicalLocation", {{"artifactLocation", artifact_}, {"region", sarif_region(span, locator)}}}};
  }

  Json fix_of(const Diagnostic& diagnostic, Locator& locator) const {
    Json replacements = Json::array();
    for (const Fix& fix : diagnostic.fixes) {
      replacements.push_back(
          {{"deletedRegion", sarif_region(fix.span, locator)}, {"insertedContent", {{"text", fix.text}}}});
    }
    const bool certain = diagnostic.fixes.front().certain;
    return {{"description", sarif_message(certain ? "The repair" : "A likely repair")},
            {"artifactChanges", Json::array({{{"artifactLocation", artifact_}, {"replacements", replacements}}})},
            {"properties", {{"certain", certain}}}};
  }

  void write_finding(const Finding& finding) override {
    const Diagnostic& diagnostic = finding.diagnostic;
    Json result = {{"ruleId", entry(diagnostic.code).name},
                   {"ruleIndex", static_cast<int>(diagnostic.code)},
                   {"level", severity_name(diagnostic.severity)},
                   {"message", sarif_message(diagnostic.message)},
                   {"locations", Json::array({location_of(diagnostic.span, finding.locator)})}};
    for (const Note& note : diagnostic.notes) {
      Json related = location_of(note.span, finding.locator);
      related["id"] = result["relatedLocations"].size();
      related["message"] = sarif_message(note.message);
      result["relatedLocations"].push_back(related);
    }
    if (!diagnostic.fixes.empty()) result["fixes"] = Json::array({fix_of(diagnostic, finding.locator)});
    console().out((std::exchange(has_results_, true) ? ",\n" : "\n") + json_text(result));
  }

  void write_end() override { console().out("]}]}\n"); }

  Json artifact_;
  bool has_results_ = false;
};

}  // namespace

std::unique_ptr<Report> make_sarif_report(const Settings& settings, Console& console) {
  if (settings.columns != ColumnUnit::chars && settings.columns != ColumnUnit::utf16)
    throw UsageError("SARIF counts columns in chars or utf16, not in bytes");
  return std::make_unique<SarifReport>(settings, console);
}

}  // namespace pgncheck
