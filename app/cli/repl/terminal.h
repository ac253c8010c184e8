#pragma once

#include <histedit.h>

#include <cstdint>
#include <memory>

#include "app/cli/shell/keyboard.h"

namespace pgncheck::repl {

struct Typed {
  enum class Kind : std::uint8_t { line, paste, interrupt, end };

  Kind kind;
  std::string text;  // whole lines
};

// Line editing and history, by libedit. Of a paste only the first line goes through the editor, so that no character of
// it can act as a key.
class Terminal {
 public:
  Terminal();

  Typed read(const std::string& prompt);

 private:
  static Terminal& of(EditLine* editor);

  void set_up_editor();
  std::optional<std::string> edit_line();
  int next_key(wchar_t& key);
  bool await_key();
  bool starts_marked_paste();
  void take_marked_paste();
  std::string take_lines_behind();
  void show(std::string_view text) const;

  int screen_;
  TerminalMode mode_;
  Keyboard keyboard_;
  std::unique_ptr<History, void (*)(History*)> history_{nullptr, history_end};
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor_{nullptr, el_end};  // none if the terminal cannot edit
  std::string prompt_;
  std::wstring keys_;                  // a paste's first line, reversed
  std::optional<std::string> pasted_;  // its other lines
  std::size_t bytes_after_cursor_ = 0;
  bool paste_goes_on_ = false;  // an unmarked one, whose last line has no line end yet
};

}  // namespace pgncheck::repl
