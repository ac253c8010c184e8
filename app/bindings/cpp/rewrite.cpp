#include "app/bindings/cpp/rewrite.h"

#include "app/bindings/cpp/options.h"
#include "app/engine/fix/repair.h"
#include "app/engine/fmt/format.h"
#include "app/engine/rewrite/splice.h"
#include "diagnostics/messages.h"

namespace pgncheck {
namespace {

Settings settings_for_rewriting(const api::Options& options) {
  if (!options.where.empty()) throw std::invalid_argument("fix and format keep every game, and take no conditions");
  return settings_of(options);
}

std::string rewritten(std::string_view text, const Settings& settings, Rewriter& rewriter, bool keeps_encoding,
                      const std::function<void()>& pause) {
  std::string all;
  try {
    Input input(memory_source(std::string(text)), {.encoding = settings.encoding, .keeps_bytes = keeps_encoding});
    const Document document = input.next().value();
    if (!document.compression.empty()) throw api::Error("the text is compressed; unpack it first");
    if (!document.not_text.empty()) throw api::Error(msg::not_pgn(document.not_text).text());
    WindowReader windows(*document.text, settings.parse, {.keeps_groups = true});
    for (Window window; windows.next(window); pause()) {
      for (const Section& section : rewriter.rewrite(window))
        all += document.original ? *splice(section, document).new_bytes : section.text;
    }
    if (windows.failure()) std::rethrow_exception(windows.failure());
  } catch (const DamagedInput& error) {
    throw api::Error(printable(std::string("cannot read all of the text: ") + error.what()));
  }
  return all;
}

}  // namespace

std::string fix_text(std::string_view text, const api::Options& options, const api::FixOptions& how,
                     const std::function<void()>& pause) {
  Settings settings = settings_for_rewriting(options);
  settings.parse.legal |= how.salvage;
  Repairer repairer(settings.parse, {.unsafe = how.unsafe, .salvage = how.salvage});
  return rewritten(text, settings, repairer, true, pause);
}

std::string format_text(std::string_view text, const api::Options& options, const api::FormatOptions& how,
                        const std::function<void()>& pause) {
  FormatOptions layout{.width = how.width, .indent = how.indent};
  for (const std::string& part : how.strip) layout.strip(part);
  for (const std::string& part : how.keep) layout.keep(part);
  const Settings settings = settings_for_rewriting(options);
  Formatter formatter(settings.parse, layout);
  return rewritten(text, settings, formatter, false, pause);
}

std::string api::fix(std::string_view text, const Options& options, const FixOptions& how) {
  return fix_text(text, options, how, [] {});
}

std::string api::format(std::string_view text, const Options& options, const FormatOptions& how) {
  return format_text(text, options, how, [] {});
}

}  // namespace pgncheck
