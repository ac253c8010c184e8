#include "diagnostics/policy.h"

#include "diagnostics/catalogue.h"
#include "diagnostics/failure.h"
#include "diagnostics/messages.h"

namespace pgncheck {
namespace {

bool strip_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

}  // namespace

std::string_view severity_name(Severity severity) { return severity == Severity::error ? "error" : "warning"; }

Severity Policy::severity(Code code) const {
  const Nature nature = entry(code).nature;
  if (nature == Nature::error || (nature == Nature::nonstandard && forbid_nonstandard_)) return Severity::error;
  const Override& chosen = overrides_[static_cast<std::size_t>(code)];
  if (!chosen.enabled.value_or(nature < Nature::pedantic || (nature == Nature::pedantic && pedantic_)))
    return Severity::ignored;
  return chosen.as_error.value_or(warnings_are_errors_) ? Severity::error : Severity::warning;
}

void Policy::apply(std::string_view flag) {
  const bool on = find_entry(flag) != nullptr || !strip_prefix(flag, "no-");
  if (flag == "error") {
    warnings_are_errors_ = on;
  } else if (flag == "pedantic") {
    pedantic_ = on;
  } else if (strip_prefix(flag, "error=")) {
    Override& chosen = override_for(flag, on);
    chosen.as_error = on;
    if (on) chosen.enabled = true;
  } else {
    override_for(flag, on).enabled = on;
  }
}

Policy::Override& Policy::override_for(std::string_view name, bool enabling) {
  const Entry* const found = find_entry(name);
  if (found == nullptr) throw Refusal(unknown_name_message(name));
  if (found->nature == Nature::error && !enabling) throw Refusal(msg::error_stays_on(name));
  pedantic_by_name_ |= enabling && found->nature == Nature::pedantic;
  return overrides_[static_cast<std::size_t>(found->code)];
}

}  // namespace pgncheck
