#pragma once

#include "app/cli/shell/console.h"
#include "app/engine/files/messages.h"
#include "app/engine/files/open_file.h"

namespace pgncheck {

// Says what is wrong with a file as a whole, for a command that has no report to put it in.
class FaultPrinter : public FaultListener {
 public:
  explicit FaultPrinter(Console& console) : console_(console) {}

  void notice(const std::string& name, const Window& window) override {
    for (const Diagnostic& each : window.batch.diagnostics) {
      if (each.severity == Severity::error) return fail(msg::cannot_read(printable(name), each.message));
      console_.warn(printable(name) + ": " + each.message.text());
    }
  }
  void fail(const Message& message) override { console_.trouble(message.text()); }

 private:
  Console& console_;
};

}  // namespace pgncheck
