#include "app/bindings/cpp/options.h"

namespace pgncheck {

Settings settings_of(const api::Options& options) {
  Settings settings;
  if (options.legal) settings.choose({"--legal"});
  if (options.pedantic) settings.choose({"--pedantic"});
  settings.choose({"--dialect", options.dialect});
  settings.choose({"--pieces", options.pieces});
  if (!options.encoding.empty()) settings.choose({"--encoding", options.encoding});
  for (const std::string& flag : options.warnings) settings.choose({"-W", flag});
  return settings;
}

}  // namespace pgncheck
