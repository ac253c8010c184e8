#include "app/engine/select/select.h"

#include "app/engine/files/encoding_mix.h"
#include "app/engine/files/file_list.h"
#include "app/engine/files/messages.h"
#include "app/engine/files/output_file.h"
#include "app/engine/select/arrangement.h"
#include "app/engine/select/copy_search.h"
#include "app/engine/select/messages.h"

namespace pgncheck {
namespace {

// Before any of them is written.
void require_free_paths(std::span<const Arrangement::Part> parts, const Sources& sources,
                        const SelectOptions& options) {
  std::vector<std::string> taken;
  for (const Arrangement::Part& part : parts) {
    std::error_code error;
    if (std::filesystem::exists(std::filesystem::symlink_status(part.path, error))) taken.push_back(part.path);
  }
  if (taken.empty()) return;
  if (!options.overwrite) throw WriteError(msg::split_files_exist(taken.size(), printable(taken.front())));
  // Its other games would go to other files, and a kill in between would lose them.
  if (const std::optional<std::string> input = first_among(taken, sources.paths))
    throw WriteError(msg::read_and_written(printable(*input)));
}

class SelectRun final : private FileHandler {
 public:
  SelectRun(const Sources& sources, const SelectOptions& options, SelectListener& listener)
      : options_(options), listener_(listener), sources_(&sources) {
    if (options.output && splits()) throw Refusal(msg::output_or_split());
    if (options.output) output_.emplace(*options.output, sources, options.duplicates);
    if (!options.fold && (options.unique || options.merge || options.duplicates))
      sources_ = &search_.emplace(sources, options.selection, options.room).sources();
    if (merges() || splits() || !options.order.is_empty()) arrangement_.emplace(options, listener, totals_);
    // The games of an earlier run may be nowhere else.
    if (options.duplicates) duplicates_.emplace(*options.duplicates, *sources_, output_ && output_->is_input());
  }

  SelectTotals run() {
    if (search_) {
      search_->run(
          [this](std::size_t done, std::size_t games) { listener_.advance(SelectStage::comparing, done, games); });
      listener_.start_again();
    }
    read();
    if (search_) search_->require_unchanged_files();
    require_no_loss();
    if (merges()) arrangement_->merge(duplicates_ ? &*duplicates_ : nullptr);
    if (arrangement_ && text_) write_arranged();
    listener_.finish_output();
    if (output_) output_->finish();
    if (duplicates_) duplicates_->commit();
    if (output_) output_->commit();
    return totals_;
  }

 private:
  class Chooser : public WindowHandler {
   public:
    explicit Chooser(SelectRun& run) : run_(run) {}

    // The texts of the sections keep their memory from one window to the next.
    void prepare(const Window& window) override {
      games_.clear();
      if (!window.is_passed_over) games_ = chosen_games(window, run_.options_.selection);
      sections_.resize(std::max(sections_.size(), games_.size()));
      addresses_.clear();
      Locator locator = window.locator();
      for (auto section = sections_.begin(); const ChosenGame& chosen : games_) {
        const Game& game = chosen.game;
        section->source = {&game == window.batch.games.data() ? window.span.begin : game.span.begin, game.span.end};
        section->game = &game;
        section->origin = locator.locate(game.start);
        section->text = section->source.text();
        section++->is_faulty = !game.valid;
        addresses_.push_back(run_.arrangement_ ? run_.arrangement_->address_of(chosen.batch.tags_of(game), game)
                                               : Arrangement::Address());
      }
    }

    void emit(const Window& window) override { run_.deliver(window, games_, sections_, addresses_); }

   private:
    SelectRun& run_;
    std::vector<ChosenGame> games_;
    std::vector<Section> sections_;
    std::vector<Arrangement::Address> addresses_;
  };

  bool merges() const { return options_.merge || options_.fold; }
  bool splits() const { return !options_.split.is_empty(); }

  // To merge a game is to read it again, with the options of its file.
  void read() {
    if (!merges()) {
      totals_.is_whole = read_files(*sources_, *this);
      return;
    }
    for (const std::string& path : sources_->paths) {
      file_options_.push_back(sources_->options_of(path).parse);
      totals_.is_whole &= read_files(sources_->only(path), *this);
    }
  }

  void require_no_loss() const {
    if (!totals_.is_whole && splits()) throw WriteError(msg::split_incomplete());
    if (!output_) return;
    const std::string name = printable(output_->path());
    if (!totals_.is_whole) throw WriteError(msg::output_incomplete(name));
    if (mix_.is_mixed()) throw WriteError(msg::would_mix_encodings(name));
    if (output_->is_input() && has_dropped_text_) throw WriteError(msg::would_lose_text(name));
    if (output_->is_input() && totals_.kept == 0 && totals_.read > 0) throw WriteError(msg::would_empty_input(name));
  }

  void write_arranged() {
    const std::vector<Arrangement::Part> parts = arrangement_->sort();
    if (!splits()) {
      text_ = text_for(options_.output, arrangement_->has_mark(parts.front()));
      return arrangement_->write(parts.front(), *text_, [this](std::string_view bytes) { put(bytes); });
    }
    const bool writes_files = options_.room == Spool::Room::disk;
    if (writes_files) require_free_paths(parts, *sources_, options_);
    for (const Arrangement::Part& part : parts) {
      OutputText text = text_for(writes_files ? std::optional(part.path) : std::nullopt, arrangement_->has_mark(part));
      listener_.begin_part(part.path);
      ++totals_.files;
      writes_files ? write_file(part, text)
                   : arrangement_->write(part, text, [this](std::string_view bytes) { put(bytes); });
    }
  }

  void write_file(const Arrangement::Part& part, OutputText& text) {
    std::error_code error;  // it shows again when the file is opened
    std::filesystem::create_directories(std::filesystem::path(part.path).parent_path(), error);
    Replacement file(part.path);
    arrangement_->write(part, text, [&](std::string_view bytes) { file.write(bytes); });
    file.finish();
    file.commit();
  }

  OutputText text_for(const std::optional<std::string>& path, bool has_mark) const {
    const ReadOptions of_file = path ? sources_->options_of(*path) : ReadOptions();
    // The same flag will be given for an input again.
    return text_of_file(reading_, encoding_,
                        output_ && output_->is_input() ? of_file.encoding : of_file.lasting_encoding, has_mark);
  }

  void put(std::string_view bytes) { output_ ? output_->write(bytes) : listener_.output(bytes); }

  void prepare(ParseOptions& options) const override {
    options.packs_floods = true;
    options.keep_tags |= arrangement_.has_value();
    options_.selection.prepare(options);
  }

  bool needs_bytes() const override { return true; }
  std::unique_ptr<WindowHandler> make_window_handler() override { return std::make_unique<Chooser>(*this); }

  void notice(const std::string& name, const Window& window) override {
    has_dropped_text_ |= (!window.is_passed_over || !options_.selection.takes_all()) &&
                         std::ranges::count(window.batch.diagnostics, Severity::error, &Diagnostic::severity) > 0;
    listener_.notice(name, window);
  }

  void fail(const Message& message) override { listener_.fail(message); }

  void begin(const Document& document, const std::string& name) override {
    document_ = &document;
    name_ = name;
    if (search_) search_->begin_again(name);
    listener_.begin(name);
    if (!document.not_text.empty()) return;
    if (!text_) {
      reading_ = sources_->options_of(sources_->paths.front()).parse.reading;
      encoding_ = options_.makes_utf8 ? "" : joined_encoding(*sources_, document);
      text_ = text_for(options_.output, document.has_byte_order_mark);
    }
    if (arrangement_) arrangement_->begin_document(document, name, merges() ? &file_options_.back() : nullptr);
    text_->begin_document(document);
    if (duplicates_) duplicates_->begin_document(document);
  }

  void end() override {
    if (search_) search_->end_again();
    if (duplicates_) duplicates_->end_document();
  }

  const char* find_unknown_byte(const Window& window) const override {
    const bool matters = options_.makes_utf8 || splits() || merges() || is_joined(*sources_, *document_);
    return matters ? first_unknown_byte(window.text, window.covered()) : nullptr;
  }

  void note_unknown_byte(const std::string& name, Location where) override { listener_.note_unknown_byte(name, where); }

  void deliver(const Window& window, std::span<const ChosenGame> games, std::span<const Section> sections,
               std::span<const Arrangement::Address> addresses) {
    totals_.read += window.batch.games.size();
    passed_ = window.covered().begin;
    pass_up_to(window.span.begin);  // a byte order mark
    if (window.is_passed_over || window.batch.games.empty()) notice(name_, window);
    // Nothing is known of a game that is too large to read, so it is kept unless something is asked of it.
    if (window.is_passed_over && options_.selection.takes_all()) {
      const Span text{passed_, window.covered().end};
      const Section piece{.source = text, .text = std::string(text.text()), .is_faulty = true};
      arrangement_
          ? arrangement_->add(piece, take_bytes(piece), 0, arrangement_->address_of({}, {.valid = false}), std::nullopt)
          : write(piece, false);
      totals_.kept += window.batch.games.size();
      totals_.kept_with_errors += window.batch.games.size();
    }
    Locator locator = window.locator();
    for (std::size_t at = 0; at < games.size(); ++at) deliver(games[at], sections[at], addresses[at], locator);
    pass_up_to(window.covered().end);
    listener_.end_window();
  }

  void deliver(const ChosenGame& chosen, const Section& section, const Arrangement::Address& address,
               Locator& locator) {
    const std::optional<Copies::Original> original = search_ ? search_->next_original() : std::nullopt;
    const bool is_copy = original && original->replaces && !merges();
    if (!is_copy && output_ && output_->is_input() && is_joined(*sources_, *document_))
      mix_.add(section.text, section.text);
    if (arrangement_ && !is_copy) {
      if (duplicates_) duplicates_->pass();
      arrangement_->add(section, take_bytes(section), chosen.index, address,
                        original ? std::optional(original->ordinal) : std::nullopt);
    } else {
      write(section, is_copy);
    }
    ++(is_copy ? totals_.copies : totals_.kept);
    if (original && !merges() && ++totals_.notes <= options_.most_notes)
      listener_.note(name_, {section.origin, search_->explain(chosen.index, *original)});
    if (is_copy || chosen.game.valid) return;
    ++totals_.kept_with_errors;
    listener_.add_broken(chosen, locator);
  }

  void write(const Section& section, bool is_copy) {
    const std::optional<std::string> bytes = take_bytes(section);
    OutputText::Added added;
    if (is_copy) {
      text_->pass();
      if (duplicates_) added = duplicates_->add(section, bytes);
    } else {
      if (duplicates_) duplicates_->pass();
      added = text_->add(section, bytes);
      put(added.bytes);
    }
    if (added.is_marked) listener_.note(name_, {section.origin, msg::marked_apart()});
  }

  void pass_up_to(const char* place) {
    if (place <= passed_) return;
    take_bytes(place);
    text_->pass();
    if (duplicates_) duplicates_->pass();
  }

  std::optional<std::string> take_bytes(const Section& section) {
    pass_up_to(section.source.begin);
    return take_bytes(section.source.end);
  }

  std::optional<std::string> take_bytes(const char* end) {
    const Span text{std::exchange(passed_, end), end};
    return document_->original ? std::optional(document_->original->take(text.text())) : std::nullopt;
  }

  const SelectOptions& options_;
  SelectListener& listener_;
  const Sources* sources_;
  SelectTotals totals_;
  std::optional<OutputFile> output_;
  std::optional<CopySearch> search_;
  std::optional<Arrangement> arrangement_;
  std::optional<SetAside> duplicates_;
  std::deque<ParseOptions> file_options_;
  bool has_dropped_text_ = false;
  EncodingMix mix_;  // of an output that replaces an input

  // These are settled by the first document.
  Reading reading_;
  std::string encoding_;
  std::optional<OutputText> text_;

  const Document* document_ = nullptr;
  std::string name_;
  const char* passed_ = nullptr;  // in the current window, all text before it has been dealt with
};

}  // namespace

std::vector<Message> SelectOptions::warnings() const {
  std::vector<Message> all = selection.warnings();
  order.add_warnings(all);
  split.add_warnings(all);
  return all;
}

SelectTotals select_files(const Sources& sources, const SelectOptions& options, SelectListener& listener) {
  return SelectRun(sources, options, listener).run();
}

}  // namespace pgncheck
