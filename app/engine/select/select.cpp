#include "app/engine/select/select.h"

#include "app/engine/files/set_aside.h"
#include "app/engine/select/copy_search.h"

namespace pgncheck {
namespace {

class SelectRun final : private FileHandler {
 public:
  SelectRun(const Sources& sources, const SelectOptions& options, SelectListener& listener)
      : options_(options),
        listener_(listener),
        search_(options.unique ? std::make_unique<CopySearch>(sources, options.selection) : nullptr),
        sources_(search_ ? search_->sources() : sources) {}

  SelectTotals run() {
    if (options_.duplicates) duplicates_.emplace(*options_.duplicates, sources_);
    if (search_) {
      search_->run();
      listener_.start_again();
    }
    totals_.is_whole = read_files(sources_, *this);
    if (search_) search_->require_unchanged_files();
    listener_.finish_output();
    if (duplicates_) duplicates_->commit();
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
      Locator locator = window.locator();
      for (auto section = sections_.begin(); const ChosenGame& chosen : games_) {
        const Game& game = chosen.game;
        section->source = {&game == window.batch.games.data() ? window.span.begin : game.span.begin, game.span.end};
        section->game = &game;
        section->origin = locator.locate(game.start);
        section->text = section->source.text();
        section++->is_faulty = !game.valid;
      }
    }

    void emit(const Window& window) override { run_.deliver(window, games_, sections_); }

   private:
    SelectRun& run_;
    std::vector<ChosenGame> games_;
    std::vector<Section> sections_;
  };

  void prepare(ParseOptions& options) const override {
    options.packs_floods = true;
    options_.selection.prepare(options);
  }

  bool needs_bytes() const override { return true; }
  std::unique_ptr<WindowHandler> make_window_handler() override { return std::make_unique<Chooser>(*this); }
  void notice(const std::string& name, const Window& window) override { listener_.notice(name, window); }
  void fail(const Message& message) override { listener_.fail(message); }

  void begin(const Document& document, const std::string& name) override {
    document_ = &document;
    name_ = name;
    if (search_) search_->begin_again(name);
    listener_.begin(name);
    if (!document.not_text.empty()) return;
    if (!text_)
      text_.emplace(sources_.options_of(sources_.paths.front()).parse.reading,
                    options_.makes_utf8 ? "" : joined_encoding(sources_, document));
    text_->begin_document(document);
    if (duplicates_) duplicates_->begin_document(document);
  }

  void end() override {
    if (search_) search_->end_again();
    if (duplicates_) duplicates_->end_document();
  }

  const char* find_unknown_byte(const Window& window) const override {
    const bool matters = options_.makes_utf8 || is_joined(sources_, *document_);
    return matters ? first_unknown_byte(window.text, window.covered()) : nullptr;
  }

  void note_unknown_byte(const std::string& name, Location where) override { listener_.note_unknown_byte(name, where); }

  void deliver(const Window& window, std::span<const ChosenGame> games, std::span<const Section> sections) {
    totals_.read += window.batch.games.size();
    passed_ = window.covered().begin;
    pass_up_to(window.span.begin);  // a byte order mark
    if (window.is_passed_over || window.batch.games.empty()) listener_.notice(name_, window);
    // Nothing is known of a game that is too large to read, so it is kept unless something is asked of it.
    if (window.is_passed_over && options_.selection.takes_all()) {
      const Span text{passed_, window.covered().end};
      write({.source = text, .text = std::string(text.text()), .is_faulty = true}, false);
      totals_.kept += window.batch.games.size();
      totals_.kept_with_errors += window.batch.games.size();
    }
    Locator locator = window.locator();
    for (std::size_t at = 0; at < games.size(); ++at) deliver(games[at], sections[at], locator);
    pass_up_to(window.covered().end);
    listener_.end_window();
  }

  void deliver(const ChosenGame& chosen, const Section& section, Locator& locator) {
    const std::optional<Copies::Original> original = search_ ? search_->next_original() : std::nullopt;
    const bool is_copy = original && original->replaces;
    write(section, is_copy);
    ++(is_copy ? totals_.copies : totals_.kept);
    if (original && ++totals_.notes <= options_.most_notes)
      listener_.note({section.origin, search_->explain(chosen.index, *original)});
    if (is_copy || chosen.game.valid) return;
    ++totals_.kept_with_errors;
    listener_.add_broken(chosen, locator);
  }

  void write(const Section& section, bool is_copy) {
    pass_up_to(section.source.begin);
    const std::optional<std::string> bytes = take_bytes(section.source.end);
    OutputText::Added added;
    if (is_copy) {
      text_->pass();
      if (duplicates_) added = duplicates_->add(section, bytes);
    } else {
      if (duplicates_) duplicates_->pass();
      added = text_->add(section, bytes);
      listener_.output(added.bytes);
    }
    if (added.is_marked) listener_.note({section.origin, msg::marked_apart()});
  }

  void pass_up_to(const char* place) {
    if (place <= passed_) return;
    take_bytes(place);
    text_->pass();
    if (duplicates_) duplicates_->pass();
  }

  std::optional<std::string> take_bytes(const char* end) {
    const Span text{std::exchange(passed_, end), end};
    return document_->original ? std::optional(document_->original->take(text.text())) : std::nullopt;
  }

  const SelectOptions& options_;
  SelectListener& listener_;
  std::unique_ptr<CopySearch> search_;
  const Sources& sources_;
  std::optional<OutputText> text_;
  std::optional<SetAside> duplicates_;
  SelectTotals totals_;

  const Document* document_ = nullptr;
  std::string name_;
  const char* passed_ = nullptr;  // in the current window, all text before it has been dealt with
};

}  // namespace

SelectTotals select_files(const Sources& sources, const SelectOptions& options, SelectListener& listener) {
  return SelectRun(sources, options, listener).run();
}

}  // namespace pgncheck
