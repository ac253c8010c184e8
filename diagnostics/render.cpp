#include "diagnostics/render.h"

#include <fmt/format.h>

#include "diagnostics/catalogue.h"
#include "diagnostics/color.h"
#include "diagnostics/snippet.h"

namespace pgncheck {
namespace {

void append_heading(std::string& out, std::string_view file, Location where, std::string_view label,
                    std::string_view label_color, bool colored) {
  append_colored(out, fmt::format("{}:{}:{}: ", file, where.line, where.column), color::bold, colored);
  append_colored(out, fmt::format("{}: ", label), label_color, colored);
}

void append_figure(std::string& out, std::string_view figure) {
  while (!figure.empty()) {
    const std::string_view line = figure.substr(0, figure.find('\n'));
    out += fmt::format("      | {}\n", line);
    figure.remove_prefix(std::min(line.size() + 1, figure.size()));
  }
}

}  // namespace

void render(std::string& out, const Diagnostic& diagnostic, std::string_view file, Locator& locator,
            RenderStyle style) {
  render_named(out, diagnostic, entry(diagnostic.code).name, file, locator, style);
}

void render_named(std::string& out, const Diagnostic& diagnostic, std::string_view name, std::string_view file,
                  Locator& locator, RenderStyle style) {
  const Location where = locator.locate(diagnostic.span.begin);
  append_heading(out, file, where, severity_name(diagnostic.severity),
                 diagnostic.severity == Severity::error ? color::red : color::magenta, style.color);
  append_colored(out, fmt::format("{} [{}]", diagnostic.message.text(), name), color::bold, style.color);
  out += '\n';
  if (style.one_line) return;

  std::vector<const Fix*> unshown;
  for (const Fix& fix : diagnostic.fixes) unshown.push_back(&fix);
  append_snippet(out, locator.text(), diagnostic.span, where.line, unshown, style.color);
  for (const Note& note : diagnostic.notes) {
    const Location there = locator.locate(note.span.begin);
    append_heading(out, file, there, "note", color::cyan, style.color);
    out += note.message.text();
    out += '\n';
    const bool is_in_view = there.line == where.line && shows(locator.text(), diagnostic.span, note.span.begin);
    if (!is_in_view) append_snippet(out, locator.text(), note.span, there.line, unshown, style.color);
    append_figure(out, note.figure);
  }
}

}  // namespace pgncheck
