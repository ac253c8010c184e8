#pragma once

#include <memory>

#include "app/cli/shell/console.h"
#include "app/cli/shell/settings.h"
#include "app/teach/rules/rule_set.h"

namespace pgncheck {

RenderStyle style_of_faults(const Settings& settings);

// Reads a rule file, and prints its faults. The dialect that it names goes into the settings, unless --dialect is
// given.
std::unique_ptr<rules::RuleSet> load_rules(const std::string& path, Settings& settings, Console& console);

}  // namespace pgncheck
