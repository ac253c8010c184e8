#include "app/cli/teach/trace_input.h"

#include <fmt/format.h>

#include "app/engine/read/pipeline.h"
#include "diagnostics/messages.h"
#include "diagnostics/unicode.h"
#include "lexer/input/messages.h"

namespace pgncheck {
namespace {

// Ends the reading.
struct FoundGame : std::exception {};

// Members of a zip that are no text are passed over.
std::optional<Document> next_text(Input& input) {
  std::optional<Document> document = input.next();
  while (document && !document->member.empty() && !document->not_text.empty()) document = input.next();
  return document;
}

void trace_document(Input& input, const Settings& settings, Tracer& tracer) {
  const std::optional<Document> document = next_text(input);
  if (!document) throw ReadError(msg::system_says("it holds no PGN file"));
  if (!document->not_text.empty()) throw ReadError(msg::not_pgn(document->not_text));
  const DocumentEnd end =
      for_each_window(*document->text, settings.parse, {.columns = settings.columns}, [&](const Window& window) {
        if (!tracer.read(window)) throw FoundGame();
      });
  if (end.failure) std::rethrow_exception(end.failure);
  if (next_text(input))
    throw ReadError(
        msg::system_says(fmt::format("it holds several files, and only '{}' was read", printable(document->member))));
}

}  // namespace

std::string trace_input(Input& input, const Settings& settings, Tracer& tracer) {
  try {
    trace_document(input, settings, tracer);
  } catch (const FoundGame&) {
    return {};
  } catch (const ReadError& error) {
    return error.what();
  } catch (const DamagedInput& damage) {
    return damage.what();
  }
  return {};
}

}  // namespace pgncheck
