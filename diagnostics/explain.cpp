#include "diagnostics/explain.h"

#include <fmt/format.h>

#include <cctype>

#include "diagnostics/message.h"
#include "diagnostics/prose.h"

namespace pgncheck {
namespace {

std::string kind_of(const Entry& about) { return tr("%1{warning|error}", about.nature == Nature::error); }

std::string verdict_of(const Entry& about) {
  return about.options.empty() ? kind_of(about) : tr("%1 under %2", kind_of(about), about.options);
}

std::string reason_of(const Entry& about) {
  std::string reason = tr(about.reason);
  if (!about.section.empty()) reason += tr(" See section %1 of the 1994 PGN standard.", about.section);
  return reason;
}

std::string heading_of(std::string_view words) {
  std::string heading(translated(words));
  heading[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(heading[0])));
  return heading;
}

std::string as_block(std::string_view pgn) {
  if (pgn.empty()) return tr("    (nothing)\n");
  std::string out;
  for (const char byte : pgn) {
    if (byte != '\n' && (out.empty() || out.back() == '\n')) out += "    ";
    out += byte;
  }
  return out + '\n';
}

std::string example_of(const Entry& about) {
  if (about.repair.empty()) return {};
  return tr("\nExample:\n\n%1\nRepaired:\n\n%2", as_block(about.example), as_block(about.repair));
}

}  // namespace

std::string explanation(const Entry& about) {
  constexpr std::size_t width = 79;
  return fmt::format("{} ({}{})\n\n{}\n{}{}", about.name, verdict_of(about),
                     about.nature == Nature::nonstandard ? tr("; an error under --dialect simple") : "",
                     wrapped(tr(about.summary), width), wrapped(reason_of(about), width), example_of(about));
}

std::string catalogue_index() {
  std::string out;
  std::string_view topic;
  for (const Entry& about : catalogue()) {
    if (about.topic != topic) out += fmt::format("{}{}\n", out.empty() ? "" : "\n", heading_of(about.topic));
    topic = about.topic;
    out += fmt::format("  {:<25}{:<8} {}\n", about.name, kind_of(about), tr(about.summary));
  }
  return out;
}

std::string catalogue_markdown() {
  std::string out =
      tr("# Diagnostics\n\n"
         "<!-- Made from diagnostics/catalogue_entries.cpp by `./dev golden`. -->\n\n"
         "Names are stable. `pgncheck explain NAME` prints one entry, and `-Wno-NAME` turns a warning off. Under\n"
         "`--dialect simple`, warnings about text that is not standard are errors.\n");
  std::string_view topic;
  for (const Entry& about : catalogue()) {
    if (about.topic != topic) out += fmt::format("\n## {}\n", heading_of(about.topic));
    topic = about.topic;
    const std::string text = fmt::format("{} {}", tr(about.summary), reason_of(about));
    out += fmt::format("\n### {}\n\n**{}.**\n{}{}", about.name, heading_of(verdict_of(about)),
                       wrapped(with_backslashes(text, "*$[\\"), 120), example_of(about));
  }
  return out;
}

}  // namespace pgncheck
