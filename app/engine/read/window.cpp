#include "app/engine/read/window.h"

namespace pgncheck {

Window whole_window(std::string_view text, const ParseOptions& options, ColumnUnit unit) {
  Window window{.text = Text(text), .unit = unit};
  window.span = window.text.all();
  parse(window.text, window.span, options, window.batch);
  return window;
}

Window notice_window(Code code, Message message, Location where, const Policy& policy) {
  Window window{.text = Text(""), .origin = where};
  window.span = window.text.all();
  Reporter(policy, window.batch.diagnostics)
      .report({.code = code, .outside_game = true, .span = Span::at(window.text.end()), .message = std::move(message)});
  return window;
}

}  // namespace pgncheck
