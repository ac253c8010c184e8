// The commands of the prompt.

#include <fmt/format.h>
#include <unistd.h>

#include "app/cli/repl/session.h"
#include "app/cli/shell/system.h"
#include "app/cli/teach/fault_printer.h"
#include "app/teach/trace/trace.h"
#include "lexer/tags/tag_values.h"
#include "parser/chess/explain.h"
#include "parser/chess/fen.h"

namespace pgncheck::repl {
namespace {

// The name after the colon, and the rest.
std::pair<std::string_view, std::string_view> split_command(std::string_view line) {
  line = trimmed(line).substr(1);
  const std::string_view name = line.substr(0, line.find_first_of(" \t"));
  return {name, trimmed(line.substr(name.size()))};
}

// As a shell would take it: it may be in quotes, or start with "~/".
std::string path_meant(std::string_view path) {
  if (path.size() > 1 && (path.front() == '"' || path.front() == '\'') && path.back() == path.front())
    path = path.substr(1, path.size() - 2);
  if (path.starts_with("~/") && !environment("HOME").empty())
    return std::string(environment("HOME")).append(path.substr(1));
  return path == "-" ? "./-" : std::string(path);
}

std::string whole_text(ByteSource& source, const std::string& name) {
  constexpr std::size_t most_mebibytes = 64;
  std::string text;
  std::string room(std::size_t{64} * 1024, '\0');
  while (const std::size_t count = source.read(room.data(), room.size())) {
    text.append(room, 0, count);
    if (text.size() > most_mebibytes << 20)
      throw UsageError(tr("%1 holds more than %2 MiB; check it with 'pgncheck FILE'", printable(name), most_mebibytes));
  }
  return text;
}

}  // namespace

std::span<const Session::Verb> Session::verbs() {
  static constexpr Verb all[] = {
      {"help", "", translatable("List the commands"), &Session::help},
      {"load", "FILE", translatable("Check a file"), &Session::load},
      {"captures", "", translatable("List the captures so far"), &Session::captures},
      {"board", "", translatable("Show the position and its FEN"), &Session::board},
      {"trace", "", translatable("Show the parser at work"), &Session::trace},
      {"tokens", "", translatable("Show what the scanner reads"), &Session::tokens},
      {"undo", "", translatable("Take back the last line"), &Session::undo},
      {"end", "", translatable("Check an unfinished game as it is"), &Session::end_entry},
      {"legal", "[on|off]", translatable("Replay the moves on a board, or stop doing so"), &Session::legal},
      {"json", "", translatable("Give verdicts as JSON"), &Session::json},
      {"text", "", translatable("Give verdicts as text"), &Session::text},
      {"reset", "", translatable("Forget all that was entered"), &Session::reset},
      {"quit", "", translatable("Leave"), &Session::quit},
  };
  return all;
}

bool Session::names_verb(std::string_view line) {
  const std::string_view name = split_command(line).first;
  return std::any_of(verbs().begin(), verbs().end(), [&](const Verb& verb) { return verb.name == name; });
}

void Session::run_command(std::string_view line) {
  const auto [name, operand] = split_command(line);
  std::vector<std::string_view> meant;
  const Verb* verb = nullptr;
  for (const Verb& each : verbs()) {
    if (!name.empty() && each.name.starts_with(name)) meant.push_back((verb = &each)->name);
  }
  try {
    if (verb == nullptr) throw UsageError(tr("there is no command ':%1'; :help lists them", excerpt(name)));
    if (meant.size() > 1)
      throw UsageError(tr("':%1' could be :%2", name, fmt::to_string(fmt::join(meant, tr(" or :")))));
    if (verb->operand.empty() && !operand.empty()) throw UsageError(tr(":%1 takes nothing after it", verb->name));
    (this->*verb->run)(operand);
  } catch (const UsageError& error) {
    console_.trouble(error.what());
  }
}

// What the commands look at: the entry, or else the last one.
const std::string& Session::subject() const {
  if (entry_.empty() && last_.empty()) throw UsageError(tr("nothing has been entered yet"));
  return entry_.empty() ? last_ : entry_;
}

const std::string& Session::short_subject(std::string_view command) const {
  if (subject().size() > std::size_t{256} * 1024)
    throw UsageError(tr("this is too long to show here; use 'pgncheck %1 FILE'", command));
  return subject();
}

void Session::help(std::string_view /*operand*/) {
  std::string out =
      tr("Type or paste PGN. A game goes on until its result.\n"
         "A typed line with an error is not kept. A pasted game is checked whole.\n\n");
  for (const Verb& verb : verbs())
    out +=
        fmt::format("  :{:<16}{}\n", fmt::format("{} {}", verb.name, translated(verb.operand)), translated(verb.help));
  console_.out(out + tr("\nThe start of a name is enough. Ctrl-C drops the entry, and Ctrl-D leaves.\n"));
}

void Session::load(std::string_view operand) {
  if (operand.empty()) throw UsageError(tr(":load needs the name of a file"));
  if (!entry_.empty()) throw UsageError(tr("a game is unfinished; finish it, or drop it with :reset"));
  const ReadOptions reading;
  FaultPrinter faults(console_);
  OpenFile file(path_meant(operand), reading, faults);
  while (const Document* const document = file.next()) {
    if (!document->not_text.empty()) continue;
    try {
      entry_ = whole_text(*document->text, file.name());
    } catch (const Failure&) {
      file.end_document({.failure = std::current_exception()});
      continue;
    }
    conclude(file.name());
    if (!last_.empty() && !is_line_break(last_.back())) last_ += '\n';
  }
}

void Session::captures(std::string_view /*operand*/) {
  Window window = entry_.empty() ? window_of(subject()) : state_of(entry_).window;
  if (choices_.format == Format::text) editor::erase_diagnostics(window.batch, [](const Diagnostic&) { return true; });
  report(window, Detail::games);
}

void Session::board(std::string_view /*operand*/) {
  const editor::EntryState state = state_of(entry_.empty() ? last_ : entry_);
  if (!state.position) throw UsageError(tr("there is no board, since the moves cannot be replayed"));
  const std::string fen = chess::write_fen(*state.position);
  const std::string_view ending = chess::ending_name(state.ending);
  if (choices_.format == Format::json) {
    const std::string value = ending.empty() ? "null" : fmt::format("\"{}\"", ending);
    return console_.out(fmt::format("{{\"fen\":\"{}\",\"ending\":{}}}\n", fen, value));
  }
  console_.out(fmt::format("{}\nFEN: {}\n", chess::draw_board(*state.position), fen));
  if (!ending.empty()) say(tr("Ending: %1", chess::ending_in_words(*state.position, state.ending)));
}

void Session::trace(std::string_view /*operand*/) {
  console_.out(
      trace_of(short_subject("trace"), choices_.settings.parse, {.colored = choices_.settings.colors(STDOUT_FILENO)}));
}

void Session::tokens(std::string_view /*operand*/) {
  console_.out(trace_of(short_subject("trace --tokens"), choices_.settings.parse, {.only_tokens = true}));
}

void Session::undo(std::string_view /*operand*/) {
  std::string kept = subject();
  const std::string_view lines = Span{kept.data(), Text::trim_blanks(kept.data(), kept.data() + kept.size())}.text();
  const std::size_t last_line = lines.find_last_of("\r\n") + 1;
  say(tr("Took back '%1'.", excerpt(lines.substr(last_line))));
  kept.resize(last_line);
  if (entry_.empty()) last_.clear();
  entry_ = std::move(kept);
  next_look_ = 0;
  EntryState now = state_of(entry_);
  known_ = fingerprints(now.window);
  // What is left of several games may be whole.
  if (now.is_finished()) {
    last_ = std::move(entry_);
    drop_entry();
  }
}

void Session::end_entry(std::string_view /*operand*/) {
  if (entry_.empty()) throw UsageError(tr("no game is unfinished"));
  conclude();
}

void Session::legal(std::string_view operand) {
  if (!operand.empty() && operand != "on" && operand != "off")
    throw UsageError(tr(":legal takes 'on', 'off' or nothing"));
  bool& is_on = choices_.settings.parse.legal;
  is_on = operand.empty() ? !is_on : operand == "on";
  say(is_on ? tr("Moves are replayed on a board.") : tr("Moves are not replayed."));
  if (entry_.empty()) return;
  EntryState now = state_of(entry_);
  keep(now);
}

void Session::json(std::string_view /*operand*/) {
  choices_.format = Format::json;
  say(tr("Verdicts are JSON."));
}

void Session::text(std::string_view /*operand*/) {
  choices_.format = Format::text;
  say(tr("Verdicts are text."));
}

void Session::reset(std::string_view /*operand*/) {
  drop_entry();
  last_.clear();
}

void Session::quit(std::string_view /*operand*/) { end(); }

}  // namespace pgncheck::repl
