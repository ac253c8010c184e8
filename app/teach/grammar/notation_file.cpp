#include "app/teach/grammar/notation_file.h"

#include <algorithm>
#include <utility>

#include "app/engine/files/messages.h"
#include "app/teach/grammar/messages.h"
#include "diagnostics/nearest.h"
#include "lexer/input/input.h"

namespace pgncheck {
namespace {

constexpr std::size_t longest_notation = 1'000'000;
constexpr std::size_t most_notation_faults = 50;

// clang-format off
constexpr FaultEntry notation_entries[] = {
    {"notation-syntax", translatable("A rule file or a grammar breaks the notation at this place.")},
    {"unknown-symbol", translatable("The grammar has no such symbol, or it does not stand in the production at hand.")},
    {"unknown-attribute", translatable("The symbol has no such attribute. Declare it with 'synthesized' or 'inherited'.")},
    {"unknown-function", translatable("The rule language has no such function.")},
    {"wrong-production", translatable("Rules cannot change the grammar. Copy the production from 'pgncheck grammar', or leave out its right side.")},
    {"repeated-declaration", translatable("A symbol has been given two attributes of one name.")},
    {"missing-equation", translatable("An attribute needs a value in this production, and no default rule gives it one.")},
    {"repeated-equation", translatable("A production has two equations for one attribute. Join them with 'if'.")},
    {"misplaced-equation", translatable("A production defines the synthesized attributes of its left side and the inherited ones of its right side, and no others.")},
    {"repeated-child", translatable("A symbol may stand several times in this production, so the rule must say which one it means, or combine them all.")},
    {"wrong-type", translatable("A value is not of the type that is needed here. Nothing is converted silently.")},
    {"attribute-cycle", translatable("An attribute needs its own value, so no order of evaluation exists.")},
    {"failed-condition", translatable("A game breaks a condition that the rules state with 'require'.")},
    {"failed-evaluation", translatable("A rule has no value for this game, as after an overflow or a division by zero.")},
    {"unmentioned-variation", translatable("A game has a variation, and the rules say nothing of Variation, so its attributes come from the default rules.")},
    {"doubtful-grammar", translatable("A part of a grammar can be read, but is of no use or probably means something else.")},
};
// clang-format on

std::string bytes_of_notation(const std::string& path) {
  Input input(path, {});
  const std::optional<Document> document = input.next();
  std::string bytes;
  std::string block(std::size_t{1} << 16, '\0');
  while (const std::size_t size = document ? document->text->read(block.data(), block.size()) : 0) {
    bytes.append(block, 0, size);
    if (bytes.size() > longest_notation) throw Failure(msg::notation_too_long());
  }
  if (bytes.find('\0') != std::string::npos) throw Failure(msg::notation_not_text());
  return bytes;
}

}  // namespace

std::span<const FaultEntry> fault_entries() { return notation_entries; }

NotationFile::NotationFile(std::string_view name, std::string_view bytes)
    : name_(printable(name)), text_(to_utf8(bytes)) {}

NotationFile NotationFile::load(const std::string& path) try {
  return {path == "-" ? "<stdin>" : path, bytes_of_notation(path)};
} catch (const Failure& failure) {
  throw Failure(msg::cannot_read(printable(path), failure.message()));
}

Diagnostic& NotationFile::report(FaultKind kind, Span span, Message message, Severity severity) {
  const bool is_first_error = severity == Severity::error && !std::exchange(has_errors_, true);
  const auto is_there = [&](const NotationFault& one) { return one.diagnostic.span.begin == span.begin; };
  if (!is_first_error && (faults_.size() >= most_notation_faults || std::ranges::any_of(faults_, is_there)))
    return dropped_ = {};
  faults_.push_back({kind, {.severity = severity, .span = span, .message = std::move(message)}});
  return faults_.back().diagnostic;
}

Diagnostic& NotationFile::report_unknown(FaultKind kind, Span span, const Message& message,
                                         std::span<const std::string_view> known) {
  const std::string_view meant = nearest_name(span.text(), known);
  if (meant.empty()) return report(kind, span, message);
  Diagnostic& made = report(kind, span, msg::notation_did_you_mean(message, Span::of(meant)));
  made.fix(span, printable(meant), Certainty::likely);
  return made;
}

std::vector<NotationFault> NotationFile::faults() const {
  std::vector<NotationFault> sorted = faults_;
  std::ranges::stable_sort(sorted, {}, [](const NotationFault& one) { return one.diagnostic.span.begin; });
  return sorted;
}

std::string NotationFile::rendered(RenderStyle style) const {
  std::string text;
  Locator places = locator();
  for (const NotationFault& fault : faults()) render_named(text, fault.diagnostic, fault.name(), name_, places, style);
  return text;
}

}  // namespace pgncheck
