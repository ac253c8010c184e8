#include "app/cli/write/rejects.h"

#include <fmt/format.h>

#include "app/cli/shell/command.h"
#include "app/cli/shell/console.h"
#include "app/engine/read/pipeline.h"
#include "app/engine/rewrite/splice.h"

namespace pgncheck {
namespace {

class Copier : public Rewriter {
 public:
  explicit Copier(const ParseOptions& options) : Rewriter(options, options.reading) {}

 private:
  void rewrite_game(const Window& /*window*/, Section& section) override { section.text = section.source.text(); }
};

}  // namespace

Rejects::Rejects(const std::string& path, const std::vector<std::string>& inputs, const Reading& reading,
                 std::string_view option)
    : path_(path), reading_(reading), games_(reading, true), file_(path) {
  std::error_code error;
  const auto is_same_file = [&](const std::string& other) {
    return std::filesystem::is_regular_file(path, error) && std::filesystem::equivalent(path, other, error);
  };
  if (path == "-" || is_same_file("/dev/stdout"))
    throw UsageError(fmt::format("{} needs a file of its own, not standard output", option));
  for (const std::string& input : inputs) {
    if (is_same_file(input == "-" ? "/dev/stdin" : input))
      throw UsageError(fmt::format("{} needs a file of its own, but {} is also read", option, path));
  }
}

void Rejects::keep_contents(const std::string& encoding) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path_, error)) return;
  try {
    Input input(path_, {.encoding = encoding, .keeps_bytes = true});
    const std::optional<Document> document = input.next();
    if (!document || !document->compression.empty() || !document->not_text.empty())
      throw ReadError("it is not plain PGN text");
    begin_document(document->encoding);
    const DocumentEnd end = for_each_window(*document->text, {.reading = reading_}, {}, [&](const Window& window) {
      for (const Section& same : Copier({.reading = reading_}).rewrite(window))
        add(same, document->original ? std::optional(splice(same, *document).new_bytes) : std::nullopt);
    });
    if (end.failure) std::rethrow_exception(end.failure);
  } catch (const std::runtime_error& failure) {
    throw WriteError(fmt::format("cannot add to {}: {}", path_, failure.what()));
  }
  end_document();
  is_as_it_was_ = true;
}

void Rejects::begin_document(const std::string& encoding) {
  is_spoiled_ |= has_loose_games_;
  games_.begin_document(encoding);
}

Collection::Added Rejects::add(const Section& section, const std::optional<std::string>& bytes) {
  has_loose_games_ = true;
  is_as_it_was_ = false;
  Collection::Added added = games_.add(section, bytes);
  file_.write(added.bytes);
  return added;
}

void Rejects::commit() {
  if (is_spoiled_ || has_loose_games_)
    throw WriteError(fmt::format("not all games could be moved to {}, so no file is changed", path_));
  if (is_as_it_was_) return;
  file_.finish();
  file_.commit();
}

}  // namespace pgncheck
