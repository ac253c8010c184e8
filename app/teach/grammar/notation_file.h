#pragma once

// A file that a student wrote in the grammar's notation: attribute rules, or a grammar. It collects its own faults.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/diagnostic.h"
#include "diagnostics/render.h"
#include "lexer/text.h"

namespace pgncheck {

enum class FaultKind : std::uint8_t {
  syntax,
  unknown_symbol,
  unknown_attribute,
  unknown_function,
  wrong_production,
  repeated_declaration,
  missing_equation,
  repeated_equation,
  misplaced_equation,
  repeated_child,
  wrong_type,
  cycle,
  failed_condition,
  failed_evaluation,
  unmentioned_variation,
  doubtful_grammar,
};

struct FaultEntry {
  std::string_view name;
  std::string_view meaning;
};

// In the order of FaultKind.
std::span<const FaultEntry> fault_entries();

struct NotationFault {
  FaultKind kind;
  Diagnostic diagnostic;

  std::string_view name() const { return fault_entries()[static_cast<std::size_t>(kind)].name; }
};

class NotationFile {
 public:
  // `bytes` are UTF-8 or Windows-1252.
  NotationFile(std::string_view name, std::string_view bytes);

  // "-" is standard input. Throws Failure.
  static NotationFile load(const std::string& path);

  const std::string& name() const { return name_; }
  Span text() const { return text_.all(); }
  Locator locator(ColumnUnit unit = ColumnUnit::chars) const { return text_.locator(unit); }

  // A second fault at one place is dropped. The result is for adding notes, until the next fault.
  Diagnostic& report(FaultKind kind, Span span, Message message, Severity severity = Severity::error);
  // The same, with "did you mean" and its fix-it if one of `known` is near the text of `span`.
  Diagnostic& report_unknown(FaultKind kind, Span span, const Message& message,
                             std::span<const std::string_view> known);

  bool has_errors() const { return has_errors_; }
  // In the order of the text.
  std::vector<NotationFault> faults() const;
  std::string rendered(RenderStyle style) const;

 private:
  std::string name_;
  Text text_;
  std::vector<NotationFault> faults_;
  Diagnostic dropped_;
  bool has_errors_ = false;
};

}  // namespace pgncheck
