#include "app/cli/teach/trace_input.h"

#include <fmt/format.h>

#include "app/engine/read/pipeline.h"
#include "diagnostics/unicode.h"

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

void trace_document(Input& input, const Settings& settings, std::optional<unsigned> game, Recorder& recorder,
                    Traced& traced) {
  const std::optional<Document> document = next_text(input);
  if (!document) throw ReadError("it holds no PGN file");
  if (!document->not_text.empty()) throw ReadError(fmt::format("it seems to be {}, not PGN", document->not_text));
  const DocumentEnd end =
      for_each_window(*document->text, settings.parse, {.columns = settings.columns}, [&](const Window& window) {
        traced.games += window.batch.games.size();
        if (!game) return recorder.read(window);
        if (traced.games < *game) return;
        recorder.read(window, window.batch.games[*game - 1 - window.games_before]);
        throw FoundGame();
      });
  if (end.failure) std::rethrow_exception(end.failure);
  if (next_text(input))
    throw ReadError(fmt::format("it holds several files, and only '{}' was read", printable(document->member)));
}

}  // namespace

Traced trace_input(Input& input, const Settings& settings, std::optional<unsigned> game, Recorder& recorder) {
  Traced traced;
  try {
    trace_document(input, settings, game, recorder, traced);
  } catch (const FoundGame&) {
    return traced;
  } catch (const ReadError& error) {
    traced.trouble = error.what();
  } catch (const DamagedInput& damage) {
    traced.trouble = damage.what();
  }
  return traced;
}

}  // namespace pgncheck
