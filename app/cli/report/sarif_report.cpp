#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <utility>

#include "app/cli/report/report.h"
#include "app/engine/tabulate/json_values.h"
#include "diagnostics/catalogue.h"
#include "diagnostics/explain.h"
#include "diagnostics/translation.h"
#include "lexer/input/paths.h"

namespace pgncheck {
namespace {

constexpr std::string_view sarif_schema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

// GitHub refuses a run with more.
constexpr unsigned most_results = 25'000;

std::string uri_of(const std::string& name) {
  // Consumers compare URIs as text, so "./a.pgn" would not be the repository's "a.pgn".
  const bool is_whole = starts_at_root(name);
  std::string path = is_whole ? full_path(name) : std::filesystem::path(name).lexically_normal();
  std::string uri = !is_whole ? "" : has_windows_paths() && path.starts_with("//") ? "file:" : "file://";
  if (is_whole && !path.starts_with('/')) {
    uri += '/' + path.substr(0, 2);  // a drive keeps its colon
    path.erase(0, 2);
  }
  for (const char byte : path) {
    const bool is_plain = is_alphanumeric(byte) || std::string_view("/-._~").find(byte) != std::string_view::npos;
    uri += is_plain ? std::string(1, byte) : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return uri;
}

// A brace must be doubled, as it marks a placeholder (SARIF 3.11.5). Square brackets stand for themselves unless they
// could make a link, "[text](target)" (3.11.6), and viewers show a backslash that was not needed.
Json sarif_message(std::string_view text) {
  const bool could_link = text.find("](") != std::string_view::npos;
  std::string escaped;
  for (const char byte : text) {
    if (byte == '{' || byte == '}') escaped += byte;
    if (could_link && (byte == '[' || byte == ']' || byte == '\\')) escaped += '\\';
    escaped += byte;
  }
  return {{"text", escaped}};
}

Json sarif_region(Span span, Locator& locator) {
  const Location begin = locator.locate(span.begin);
  const Location end = locator.locate(span.end);
  return {{"startLine", begin.line}, {"startColumn", begin.column}, {"endLine", end.line}, {"endColumn", end.column}};
}

// The texts of a rule are no messages: they take no arguments, and are shown as they are.
Json sarif_rules() {
  Json rules = Json::array();
  for (const Entry& about : catalogue()) {
    rules.push_back({{"id", about.name},
                     {"shortDescription", {{"text", tr(about.summary)}}},
                     {"fullDescription", {{"text", tr(about.reason)}}},
                     {"help", {{"text", explanation(about)}}},
                     {"defaultConfiguration", {{"level", about.nature == Nature::error ? "error" : "warning"}}},
                     {"properties", {{"tags", Json::array({about.topic})}}}});
  }
  return rules;
}

// SARIF 2.1.0, with one run. Results wait for the end, so that an error can take the place of a warning,
// unless there is no limit to them.
class SarifReport : public Report {
 public:
  SarifReport(const Settings& settings, Console& console)
      : Report(settings, Detail::diagnostics, console, {}),
        limit_(settings.error_limit == 0 ? 0 : std::max(most_results, settings.error_limit.value_or(0))) {
    // Unless told, a consumer takes the rules and the messages for American English.
    const std::string_view language = current_locale().code;
    const Json driver = {
        {"name", "pgncheck"}, {"version", program_version()}, {"language", language}, {"rules", sarif_rules()}};
    console.out(fmt::format(R"({{"version":"2.1.0","$schema":"{}","runs":[{{"tool":{{"driver":{}}},"language":"{}",)",
                            sarif_schema, json_text(driver), language));
    // Unless told, a consumer does not end a line at a lone carriage return.
    console.out(fmt::format(R"("columnKind":"{}","newlineSequences":["\r\n","\n","\r"],"results":[)",
                            settings.columns == ColumnUnit::utf16 ? "utf16CodeUnits" : "unicodeCodePoints"));
  }

 private:
  void name_document(const std::string& name) override { artifact_ = {{"uri", uri_of(name)}}; }
  // No tool can edit a compressed document in place.
  void begin_document(const Document& document) override { can_be_edited_ = document.compression.empty(); }

  Json location_of(Span span, Locator& locator) const {
    return {{"physicalLocation", {{"artifactLocation", artifact_}, {"region", sarif_region(span, locator)}}}};
  }

  Json fix_of(const std::vector<Fix>& fixes, const std::string& guess, Locator& locator) const {
    Json replacements = Json::array();
    for (const Fix& fix : fixes) {
      replacements.push_back(
          {{"deletedRegion", sarif_region(fix.span, locator)}, {"insertedContent", {{"text", fix.text}}}});
    }
    const bool certain = fixes.front().certain;
    return {{"description", sarif_message(certain ? tr("The repair") : guess)},
            {"artifactChanges", Json::array({{{"artifactLocation", artifact_}, {"replacements", replacements}}})},
            {"properties", {{"certain", certain}}}};
  }

  void write_finding(const Finding& finding) override {
    if (finding.diagnostic.code == Code::damaged_input) met_damage_ = true;
    if (limit_ == 0) return write_result(result_of(finding));
    const bool is_error = finding.diagnostic.severity == Severity::error;
    if (errors_.size() + warnings_.size() == limit_) {
      if (!is_error || warnings_.empty()) return;
      warnings_.erase(std::prev(warnings_.end()));
    }
    (is_error ? errors_ : warnings_).emplace(totals().errors + totals().warnings, result_of(finding));
  }

  std::string result_of(const Finding& finding) const {
    const Diagnostic& diagnostic = finding.diagnostic;
    Json result = {{"ruleId", entry(diagnostic.code).name},
                   {"ruleIndex", static_cast<int>(diagnostic.code)},
                   {"level", severity_name(diagnostic.severity)},
                   {"message", sarif_message(diagnostic.message.text())},
                   {"locations", Json::array({location_of(diagnostic.span, finding.locator)})}};
    for (const Note& note : diagnostic.notes) {
      Json related = location_of(note.span, finding.locator);
      related["id"] = result["relatedLocations"].size();
      related["message"] = sarif_message(note.message.text());
      result["relatedLocations"].push_back(related);
    }
    if (!can_be_edited_ || diagnostic.fixes.empty()) return json_text(result);
    if (diagnostic.repairs.empty())
      result["fixes"].push_back(fix_of(diagnostic.fixes, tr("A likely repair"), finding.locator));
    for (const Repair& repair : diagnostic.repairs)
      result["fixes"].push_back(fix_of(repair.edits, repair.message.text(), finding.locator));
    return json_text(result);
  }

  void write_result(const std::string& result) {
    console().out((std::exchange(has_results_, true) ? ",\n" : "\n") + result);
  }

  Json left_out_notice() const {
    return {{"level", "warning"},
            {"message", sarif_message(tr("%1 and %2 are left out; --error-limit 0 gives all",
                                         counted(totals().errors - errors_.size(), msg::errors),
                                         counted(totals().warnings - warnings_.size(), msg::warnings)))}};
  }

  // A run that could not read a file must not pass for one that found nothing in it.
  void write_end() override {
    Json notifications = Json::array();
    for (const std::string& trouble : console().troubles())
      notifications.push_back({{"level", "error"}, {"message", sarif_message(trouble)}});
    const bool was_successful = notifications.empty() && !met_damage_;
    if (limit_ > 0 && errors_.size() + warnings_.size() < totals().errors + totals().warnings)
      notifications.push_back(left_out_notice());
    errors_.merge(warnings_);
    for (const auto& [place, result] : errors_) write_result(result);
    const Json invocation = {{"executionSuccessful", was_successful}, {"toolExecutionNotifications", notifications}};
    console().out(fmt::format(R"(],"invocations":[{}]}}]}})", json_text(invocation)) + "\n");
  }

  const std::size_t limit_;                      // 0 is none
  std::map<std::uint64_t, std::string> errors_;  // by their place in the report
  std::map<std::uint64_t, std::string> warnings_;
  Json artifact_;
  bool can_be_edited_ = true;
  bool has_results_ = false;
  bool met_damage_ = false;
};

}  // namespace

std::unique_ptr<Report> make_sarif_report(const Settings& settings, Console& console) {
  if (settings.columns != ColumnUnit::chars && settings.columns != ColumnUnit::utf16)
    throw UsageError(tr("SARIF counts columns in chars or utf16, not in bytes"));
  return std::make_unique<SarifReport>(settings, console);
}

}  // namespace pgncheck
