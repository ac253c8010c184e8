#include "app/bindings/shared/rewrite.h"

#include "app/bindings/shared/messages.h"
#include "app/bindings/shared/options.h"
#include "app/engine/fix/repair.h"
#include "app/engine/fmt/format.h"

namespace pgncheck {
namespace {

RewrittenText rewritten_with(std::string_view text, const api::Options& options, const RewriteOptions& how,
                             const Pause& pause) {
  if (!options.where.empty()) throw Refusal(msg::rewriting_takes_no_conditions());
  try {
    return rewrite_text(text, read_options_of(options), how, pause);
  } catch (const Failure& failure) {
    throw api::Error(failure.what());
  }
}

}  // namespace

RewrittenText fix_text(std::string_view text, const api::Options& options, const api::FixOptions& how,
                       const Pause& pause) {
  const auto make_repairer = [&](const std::string& /*name*/, const ReadOptions& reading) {
    return std::make_unique<Repairer>(reading.parse, RepairOptions{.unsafe = how.unsafe, .salvage = how.salvage});
  };
  api::Options implied = options;
  implied.legal |= how.salvage;
  return rewritten_with(text, implied, {.make_rewriter = make_repairer}, pause);
}

RewrittenText format_text(std::string_view text, const api::Options& options, const api::FormatOptions& how,
                          const Pause& pause, const Reading& written_for) {
  FormatOptions layout{.width = how.width, .indent = how.indent, .written_for = written_for};
  for (const std::string& part : how.strip) layout.strip(part);
  for (const std::string& part : how.keep) layout.keep(part);
  const auto make_formatter = [&](const std::string& /*name*/, const ReadOptions& reading) {
    return std::make_unique<Formatter>(reading.parse, layout);
  };
  return rewritten_with(text, options, {.make_rewriter = make_formatter, .makes_utf8 = true}, pause);
}

}  // namespace pgncheck
