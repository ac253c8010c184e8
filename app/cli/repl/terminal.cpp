#include "app/cli/repl/terminal.h"

#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cwctype>
#include <utility>

#include "app/cli/shell/console.h"
#include "app/cli/shell/system.h"
#include "diagnostics/span.h"
#include "diagnostics/translation.h"
#include "diagnostics/unicode.h"
#include "lexer/bytes.h"

namespace pgncheck::repl {
namespace {

constexpr std::string_view paste_opener = "\x1B[200~";
constexpr std::string_view paste_closer = "\x1B[201~";
constexpr int history_size = 1000;

// In milliseconds. Nobody types the next key within the first; the second is the longest pause within one paste.
constexpr int same_instant = 10;
constexpr int same_burst = 100;

bool is_key(char byte) { return (byte >= 0 && byte < ' ' && byte != '\t' && byte != '\n') || byte == '\x7F'; }

bool knows_escapes(int screen) {
  const std::string_view kind = environment("TERM");
  return isatty(screen) != 0 && !kind.empty() && kind != "dumb" && kind != "emacs";
}

std::size_t size_of_character(char first) {
  return std::clamp(std::countl_one(static_cast<std::uint8_t>(first)), 1, 4);
}

std::string in_utf8(std::wstring_view text) {
  std::string bytes;
  for (const wchar_t code : text) append_utf8(bytes, static_cast<char32_t>(code));
  return bytes;
}

}  // namespace

Terminal::Terminal()
    : screen_(isatty(STDOUT_FILENO) != 0 ? STDOUT_FILENO : STDERR_FILENO),
      mode_(knows_escapes(screen_) ? screen_ : -1) {
  if (knows_escapes(screen_)) set_up_editor();
}

Terminal& Terminal::of(EditLine* editor) {
  void* terminal = nullptr;
  el_get(editor, EL_CLIENTDATA, &terminal);
  return *static_cast<Terminal*>(terminal);
}

void Terminal::set_up_editor() {
  // All that pgncheck writes is UTF-8, whatever the locale.
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "");
  history_.reset(history_init());
  editor_.reset(el_init("pgncheck", stdin, screen_ == STDOUT_FILENO ? stdout : stderr, stderr));
  if (!history_ || !editor_) throw std::bad_alloc();
  HistEvent event;
  history(history_.get(), &event, H_SETSIZE, history_size);
  history(history_.get(), &event, H_SETUNIQUE, 1);

  EditLine* const editor = editor_.get();
  el_set(editor, EL_CLIENTDATA, this);
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_HIST, history, history_.get());
  el_set(
      editor, EL_PROMPT, +[](EditLine* asking) { return of(asking).prompt_.data(); });
  el_wset(
      editor, EL_GETCFN, +[](EditLine* asking, wchar_t* key) { return of(asking).next_key(*key); });
  for (const auto& [key, action] : {std::pair{"^I", "ed-insert"},
                                    {"^R", "em-inc-search-prev"},
                                    {"^W", "ed-delete-prev-word"},
                                    {"\\e[3~", "ed-delete-next-char"},
                                    {"\\e[1~", "ed-move-to-beg"},
                                    {"\\e[4~", "ed-move-to-end"}})
    el_set(editor, EL_BIND, key, action, nullptr);
  el_source(editor, nullptr);
  el_set(editor, EL_EDITMODE, 1);
  // Also between lines, or the terminal would echo and cut the rest of a paste.
  for (const char* const when : {"-d", "-x"})
    el_set(editor, EL_SETTY, when, "-icanon", "-echo", "-icrnl", "-inlcr", nullptr);
}

Typed Terminal::read(const std::string& prompt) {
  prompt_ = prompt;
  take_notice(Signal::interrupt);
  if (!editor_) show(prompt);
  const std::optional<std::string> line = editor_ ? edit_line() : keyboard_.take_line();
  const bool was_pasting = std::exchange(paste_goes_on_, false);
  const std::optional<std::string> pasted = std::exchange(pasted_, std::nullopt);
  if (!line) {
    const bool is_interrupt = take_notice(Signal::interrupt);
    keys_.clear();
    keyboard_.take(keyboard_.waiting().size());
    show(is_interrupt && editor_ ? "^C\n" : "\n");
    return {is_interrupt ? Typed::Kind::interrupt : Typed::Kind::end};
  }
  if (pasted) {
    show(for_terminal(*pasted + '\n').substr(pasted->empty() || pasted->front() == '\n' ? 1 : 0));
    const std::size_t cursor = line->size() - 1 - std::min(bytes_after_cursor_, line->size() - 1);
    return {Typed::Kind::paste, line->substr(0, cursor) + *pasted + line->substr(cursor)};
  }
  const std::string behind = take_lines_behind();
  if (editor_) show(for_terminal(behind));
  return {was_pasting || paste_goes_on_ || !behind.empty() ? Typed::Kind::paste : Typed::Kind::line, *line + behind};
}

std::optional<std::string> Terminal::edit_line() {
  int count = 0;
  const wchar_t* const typed = el_wgets(editor_.get(), &count);
  std::fflush(stdout);
  if (typed == nullptr || count <= 0 || is_noticed(Signal::interrupt)) return std::nullopt;
  std::string line = in_utf8({typed, static_cast<std::size_t>(count)});
  if (line.ends_with('\n')) line.pop_back();
  HistEvent event;
  if (!line.empty()) history(history_.get(), &event, H_ENTER, line.c_str());
  return line + '\n';
}

// Returns 1 with a key, and 0 after an interrupt or the end.
int Terminal::next_key(wchar_t& key) {
  while (keys_.empty() && !pasted_) {
    if (!await_key()) return 0;
    if (starts_marked_paste()) {
      take_marked_paste();
      continue;
    }
    while (keyboard_.waiting().size() < size_of_character(keyboard_.waiting().front()) && keyboard_.wait(same_burst)) {
    }
    const Span bytes = Span::of(keyboard_.waiting());
    const Character character = decode(bytes.begin, bytes.end);
    keyboard_.take(character.size);
    keys_ = static_cast<wchar_t>(character.code);
  }
  if (keys_.empty()) {
    const LineInfoW* const line = el_wline(editor_.get());
    bytes_after_cursor_ = in_utf8({line->cursor, line->lastchar}).size();
    keys_ = L'\n';
  }
  key = keys_.back();
  keys_.pop_back();
  return 1;
}

bool Terminal::await_key() {
  while (keyboard_.waiting().empty() && !keyboard_.has_ended() && !is_noticed(Signal::interrupt)) {
    if (take_notice(Signal::resize)) el_resize(editor_.get());
    if (take_notice(Signal::resumption)) el_set(editor_.get(), EL_REFRESH);
    keyboard_.wait(Keyboard::for_ever);
  }
  return !keyboard_.waiting().empty() && !is_noticed(Signal::interrupt);
}

bool Terminal::starts_marked_paste() {
  while (keyboard_.waiting().size() < paste_opener.size() && paste_opener.starts_with(keyboard_.waiting()) &&
         keyboard_.wait(same_burst)) {
  }
  return keyboard_.waiting().starts_with(paste_opener);
}

// A paste within one line is as if typed. Any other ends the line at once.
void Terminal::take_marked_paste() {
  keyboard_.take(paste_opener.size());
  std::size_t end = 0;
  for (std::size_t searched = 0; (end = keyboard_.waiting().find(paste_closer, searched)) == std::string_view::npos;) {
    if (keyboard_.has_ended() || is_noticed(Signal::interrupt)) return;
    searched = keyboard_.waiting().size() - std::min(keyboard_.waiting().size(), paste_closer.size());
    keyboard_.wait(Keyboard::for_ever);
  }
  const std::string paste = keyboard_.take(end);
  keyboard_.take(paste_closer.size());

  constexpr std::size_t longest_edited = 4096;
  const Span text = Span::of(paste);
  const char* at = text.begin;
  while (at < text.end && keys_.size() < longest_edited) {
    const Character character = decode(at, text.end);
    if (*at != '\t' && std::iswprint(character.code) == 0) break;
    keys_ += static_cast<wchar_t>(character.code);
    at += character.size;
  }
  std::reverse(keys_.begin(), keys_.end());
  if (at < text.end) pasted_ = std::string(at, text.end - (paste.ends_with('\n') ? 1 : 0));
}

// A terminal that does not mark a paste gives it away by speed. Keys and commands that were typed ahead stay behind.
std::string Terminal::take_lines_behind() {
  std::string lines;
  while (!keyboard_.waiting().empty() || keyboard_.wait(lines.empty() ? same_instant : same_burst)) {
    const std::string_view waiting = keyboard_.waiting();
    const std::string_view line = waiting.substr(0, waiting.find('\n'));
    const bool is_command = line.size() > 1 && line[0] == ':' && is_lower(line[1]);
    if (is_command || std::any_of(line.begin(), line.end(), is_key)) break;
    if (line.size() < waiting.size()) {
      lines += keyboard_.take(line.size() + 1);
    } else if (!keyboard_.wait(same_burst)) {
      paste_goes_on_ = true;
      break;
    }
  }
  return lines;
}

void Terminal::show(std::string_view text) const { write_all(screen_, text, translatable("the terminal")); }

}  // namespace pgncheck::repl
