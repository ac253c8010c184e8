#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/cli/shell/command.h"
#include "app/engine/files/output.h"

namespace pgncheck {

// Text from a file with only its tabs and line ends left to steer a terminal.
std::string for_terminal(std::string_view text);

// Writes all of `bytes` or throws WriteError, which names the target by the translation of `what`. A closed pipe ends
// the program quietly.
void write_all(int descriptor, std::string_view bytes, std::string_view what);

// For a command whose whole output is one text.
ExitStatus print(std::string_view text);

// Standard output, buffered, and standard error, kept in step with it. Call `flush` at the end.
class Console {
 public:
  void out(std::string_view text);
  void err(std::string_view text);
  void flush();

  // "pgncheck: error: MESSAGE", for what leads to exit status 2.
  void trouble(std::string_view message);
  bool had_trouble() const { return !troubles_.empty(); }
  const std::vector<std::string>& troubles() const { return troubles_; }  // the messages so far, printable

  // "pgncheck: warning: MESSAGE", for what is probably a slip on the command line.
  void warn(std::string_view message);

  // A last line on standard error that the next one replaces, and that other output erases.
  void status(std::string_view line);
  void erase_status();

 private:
  void write_out(std::string_view text);

  std::string pending_;
  std::vector<std::string> troubles_;
  bool shows_status_ = false;
};

// Logs go to standard error: with -v what is read, and with -vv each piece of it.
void log_more();
bool logs_anything();
bool logs_details();

void log_info(std::string_view message);
void log_detail(std::string_view message);

}  // namespace pgncheck
