#include "app/bindings/shared/collection.h"

#include <fmt/format.h>

#include "app/bindings/shared/messages.h"
#include "app/bindings/shared/options.h"
#include "app/engine/files/file_list.h"
#include "app/engine/select/select.h"
#include "app/engine/tabulate/players.h"
#include "diagnostics/render.h"

namespace pgncheck {
namespace {

// The text is read more than once, so it is not copied.
class TextView final : public ByteSource {
 public:
  explicit TextView(std::string_view text) : rest_(text) {}

  std::size_t read(char* into, std::size_t capacity) override {
    const std::size_t count = rest_.copy(into, capacity);
    rest_.remove_prefix(count);
    return count;
  }

 private:
  std::string_view rest_;
};

Sources sources_of_text(std::string_view text, const api::Options& options) {
  return {{"<text>"}, [text, reading = read_options_of(options)](const std::string& /*path*/) {
            ReadOptions own = reading;
            own.bytes = std::make_shared<TextView>(text);
            return own;
          }};
}

class SelectionCollector final : public SelectListener {
 public:
  explicit SelectionCollector(const Pause& pause) : pause_(pause) {}

  api::Selected finish(const SelectOptions& options) {
    for (const Message& warning : options.warnings()) made_.warnings.push_back(warning.text());
    return std::move(made_);
  }

 private:
  void begin(const std::string& name) override { name_ = name; }
  void output(std::string_view bytes) override { *text_ += bytes; }
  void begin_part(const std::string& path) override { text_ = &made_.parts[path]; }
  void end_window() override { pause_(); }
  void fail(const Message& message) override { throw Failure(message); }

  void advance(SelectStage /*stage*/, std::uint64_t /*done*/, std::uint64_t /*games*/) override {
    constexpr unsigned steps_between_pauses = 1024;
    if (++steps_ % steps_between_pauses == 0) pause_();
  }

  void note(const std::string& name, const Notice& notice) override {
    made_.notes.push_back(fmt::format("{}:{}:{}: note: {}", printable(name), notice.where.line, notice.where.column,
                                      notice.message.text()));
  }

  void add_broken(const ChosenGame& chosen, Locator& locator) override {
    chosen.batch.for_each_diagnostic(chosen.game, [&](const Diagnostic& fault) {
      if (fault.severity == Severity::error) made_.errors.push_back(line_of(fault, name_, locator));
    });
  }

  void notice(const std::string& name, const Window& window) override {
    Locator locator = window.locator();
    for (const Diagnostic& each : window.batch.diagnostics) {
      const std::string line = line_of(each, name, locator);
      if (each.severity == Severity::error && each.code != Code::game_too_large) throw api::Error(line);
      (each.severity == Severity::error ? made_.errors : made_.warnings).push_back(line);
    }
  }

  void note_unknown_byte(const std::string& name, Location where) override {
    made_.warnings.push_back(msg::encoding_unknown(printable(name), where.line, where.column).text());
  }

  static std::string line_of(const Diagnostic& diagnostic, const std::string& name, Locator& locator) {
    std::string line;
    render(line, diagnostic, printable(name), locator, {.one_line = true});
    line.pop_back();
    return line;
  }

  const Pause& pause_;
  api::Selected made_;
  std::string* text_ = &made_.text;
  std::string name_;
  unsigned steps_ = 0;
};

std::optional<std::string> path_if_given(const std::filesystem::path& path) {
  return path.empty() ? std::nullopt : std::optional(path.string());
}

api::Selected selected_from(const Sources& sources, const api::Options& options, const api::SelectOptions& how,
                            Spool::Room room, const Pause& pause) {
  SelectOptions chosen{.unique = how.unique,
                       .merge = how.merge,
                       .fold = how.fold,
                       .duplicates = path_if_given(how.duplicates),
                       .overwrite = how.overwrite,
                       .output = path_if_given(how.output),
                       .room = room};
  add_choices(chosen.selection, options);
  for (const std::string& list : how.sort) chosen.order.add(list);
  if (!how.split.empty()) chosen.split.read(how.split);
  SelectionCollector collector(pause);
  try {
    const SelectTotals totals = select_files(sources, chosen, collector);
    api::Selected made = collector.finish(chosen);
    std::tie(made.read, made.kept) = std::tie(totals.read, totals.kept);
    return made;
  } catch (const Failure& failure) {
    throw api::Error(failure.what());
  }
}

}  // namespace

api::Selected select_in_text(std::string_view text, const api::Options& options, const api::SelectOptions& how,
                             const Pause& pause) {
  if (!how.output.empty() || !how.duplicates.empty()) throw Refusal(msg::text_writes_no_files());
  return selected_from(sources_of_text(text, options), options, how, Spool::Room::memory, pause);
}

api::Selected select_in_files(const std::vector<std::filesystem::path>& paths, const api::Options& options,
                              const api::SelectOptions& how, const Pause& pause) {
  if (paths.empty()) throw Refusal(msg::no_paths());
  Outputs outputs{.updated = path_if_given(how.output)};
  if (!how.duplicates.empty()) outputs.replaced.push_back(how.duplicates.string());
  const FoundFiles files = find_files({paths.begin(), paths.end()}, outputs);
  if (!files.troubles.empty()) throw api::Error(files.troubles.front().text());
  return selected_from(sources_of(files.paths, read_options_of(options)), options, how, Spool::Room::disk, pause);
}

api::Selected players_in_text(std::string_view text, const api::Options& options) {
  SelectOptions chosen;
  add_choices(chosen.selection, options);
  const Pause never = [] {};
  SelectionCollector collector(never);
  PlayerList players(chosen.selection, collector);
  try {
    read_files(sources_of_text(text, options), players);
  } catch (const Failure& failure) {
    throw api::Error(failure.what());
  }
  api::Selected made = collector.finish(chosen);
  made.text = players.table();
  return made;
}

}  // namespace pgncheck
