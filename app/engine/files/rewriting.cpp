#include "app/engine/files/rewriting.h"

#include <set>

#include "app/engine/files/diff.h"
#include "app/engine/files/encoding_mix.h"
#include "app/engine/files/file_list.h"
#include "app/engine/files/messages.h"
#include "app/engine/files/output_file.h"
#include "app/engine/files/set_aside.h"
#include "app/engine/rewrite/messages.h"
#include "app/engine/rewrite/splice.h"
#include "diagnostics/catalogue.h"

namespace pgncheck {
namespace {

// Ends the work on one file, which stays as it is.
struct FileRefused : Failure {
  using Failure::Failure;
};

class RewriteRun final : private FileHandler {
 public:
  RewriteRun(const Sources& sources, const RewriteOptions& options, RewriteListener& listener)
      : sources_(sources), options_(options), listener_(listener) {}

  bool run() {
    if (options_.output) output_.emplace(*options_.output, sources_, options_.rejects);
    if (options_.rejects && (joins() || is_in_place()))
      rejects_.emplace(*options_.rejects, sources_, is_in_place() || (output_ && output_->is_input()));
    for (const std::string& path : sources_.paths) {
      if (!is_repeated(path)) rewrite_file(path);
      if (!rejects_) commit_files();
    }
    if (output_ && has_failed_) throw WriteError(msg::output_incomplete(printable(output_->path())));
    if (output_) output_->finish();
    // A game leaves its file only when it is safe in the other.
    if (rejects_) rejects_->commit();
    if (output_) output_->commit();
    commit_files();
    return !has_failed_;
  }

 private:
  class Handler : public WindowHandler {
   public:
    explicit Handler(RewriteRun& run) : run_(run), rewriter_(run.options_.make_rewriter(run.name_, run.reading_)) {}

    void prepare(const Window& window) override { sections_ = rewriter_->rewrite(window); }

    void emit(const Window& window) override {
      if (window.is_passed_over || window.batch.games.empty()) run_.notice(run_.name_, window);
      for (Section& section : sections_) run_.deliver(window, section);
    }

   private:
    RewriteRun& run_;
    std::unique_ptr<Rewriter> rewriter_;
    std::vector<Section> sections_;
  };

  // What is known of the document at hand.
  struct Current {
    const Document* document = nullptr;
    std::optional<UnifiedDiff> diff;
    std::exception_ptr write_failure;
    bool has_changed = false;
    bool loses_named_encoding = false;
    bool was_ascii = true;  // these two only if it does
    bool was_utf8 = true;
  };

  bool joins() const { return options_.destination == Destination::one_text; }
  bool is_in_place() const { return options_.destination == Destination::in_place; }

  bool is_repeated(const std::string& path) {
    if (joins() || path == "-") return false;
    std::error_code error;
    const std::filesystem::path real = std::filesystem::canonical(path, error);
    return !error && !seen_.insert(real).second;
  }

  void rewrite_file(const std::string& path) {
    reading_ = sources_.options_of(path);
    if (output_) {
      const ReadOptions of_output = sources_.options_of(output_->path());
      reading_.lasting_encoding = of_output.lasting_encoding;
      reading_.lasting_reading = of_output.lasting_reading;
    }
    now_ = {};
    try {
      if (is_in_place() && is_stream(path))
        throw WriteError(msg::cannot_write(printable(path), msg::is_no_regular_file()));
      if (is_in_place()) file_ = std::make_unique<Replacement>(path);
      const bool is_whole = read_files(sources_.only(path), *this);
      has_failed_ |= !is_whole;
      if (is_whole && (is_in_place() || (output_ && is_same_file(path, output_->path())))) refuse_second_conversion();
      if (is_whole && is_in_place()) finish_file();
    } catch (const FileRefused& refusal) {
      fail(refusal.message());
    } catch (const WriteError& error) {
      if (!is_in_place()) throw;
      fail(error.message());
    }
    file_.reset();
  }

  // An option outlives the conversion that it asked for, as in a script that is run twice.
  void refuse_second_conversion() const {
    if (now_.was_utf8 && !now_.was_ascii)
      throw FileRefused(msg::cannot_write(printable(name_), msg::seems_converted(reading_.encoding)));
  }

  void finish_file() {
    if (now_.has_changed) {
      file_->finish();
      finished_files_.push_back(std::move(file_));
    }
    if (rejects_) rejects_->end_document();
  }

  void commit_files() {
    for (const std::unique_ptr<Replacement>& file : std::exchange(finished_files_, {})) {
      try {
        file->commit();
      } catch (const WriteError& error) {
        fail(error.message());
      }
    }
  }

  bool needs_bytes() const override { return true; }

  void begin(const Document& document, const std::string& name) override {
    if (!document.compression.empty() && (is_in_place() || options_.destination == Destination::diff))
      throw FileRefused(msg::cannot_change_compressed(printable(name), document.compression, !is_in_place()));
    name_ = name;
    now_ = {.document = &document};
    if (!joins()) mix_ = {};
    listener_.begin(document, name);
    if (!document.not_text.empty()) return copy_foreign_text();
    if (!joins() || !text_) output_ ? start_output(document) : start_text(document);
    now_.loses_named_encoding = options_.makes_utf8 && encoding_meant(reading_.lasting_encoding).empty() &&
                                !reading_.encoding.empty() && !document.has_byte_order_mark;
    text_->begin_document(document);
    if (rejects_) rejects_->begin_document(document);
    if (options_.destination == Destination::diff)
      now_.diff.emplace(name, [this](std::string_view bytes) { listener_.output(bytes); });
  }

  void start_text(const Document& document) {
    using enum OutputText::ByteOrderMark;
    const Reading& reading = reading_.parse.reading;
    const Reading laid_out = joins() ? Reading{} : reading_.lasting_reading;
    const std::string lasting = joins() ? "" : encoding_meant(reading_.lasting_encoding);
    if (!options_.makes_utf8) {
      text_.emplace(reading, joins() ? joined_encoding(sources_, document) : document.encoding, kept, is_in_place());
    } else if (lasting.empty()) {
      text_.emplace(laid_out, "", none, is_in_place());
    } else {
      const bool stays = document.has_byte_order_mark || reading_.encoding == reading_.lasting_encoding;
      text_.emplace(laid_out, stays ? document.encoding : lasting, kept, is_in_place());
    }
  }

  void start_output(const Document& first) {
    using enum OutputText::ByteOrderMark;
    const std::string joined = joined_encoding(sources_, first);
    const std::string& lasting = reading_.lasting_encoding;
    if (options_.makes_utf8) {
      text_ =
          text_of_file(reading_.lasting_reading, joined == encoding_meant(lasting) ? joined : "", lasting, false, none);
    } else {
      // The same flag will be given for it again.
      const std::string named = output_->is_input() ? sources_.options_of(output_->path()).encoding : lasting;
      text_ = text_of_file(reading_.parse.reading, joined, named, first.has_byte_order_mark);
    }
  }

  void put(std::string_view bytes) { output_ ? output_->write(bytes) : listener_.output(bytes); }

  // A filter that dropped it would lose the file of someone who redirects its output.
  void copy_foreign_text() {
    if (!joins() || !options_.copies_foreign_text) return;
    std::string block(PipelineOptions().piece_size, '\0');
    try {
      while (const std::size_t size = now_.document->text->read(block.data(), block.size())) put({block.data(), size});
    } catch (const DamagedInput& damage) {
      throw FileRefused(msg::cannot_read_all(printable(name_), damage.message()));
    }
  }

  std::unique_ptr<WindowHandler> make_window_handler() override { return std::make_unique<Handler>(*this); }

  void deliver(const Window& window, Section& section) {
    const SplicedBytes bytes = now_.document->original ? splice(section, *now_.document) : SplicedBytes();
    const bool is_rejected = options_.rejects && section.is_faulty;
    OutputText::Added added;
    if (is_rejected) {
      text_->pass();
      if (rejects_) added = rejects_->add(section, bytes.new_bytes);
    } else {
      refuse_mixing(section);
      added = text_->add(section, bytes.new_bytes);
      if (rejects_) rejects_->pass();
    }
    write(now_.document->original ? bytes.old_bytes : section.source.text(),
          is_rejected ? std::string_view() : added.bytes);
    if (now_.loses_named_encoding && bytes.old_bytes != section.source.text() && now_.document->original) {
      now_.was_ascii &= std::ranges::none_of(bytes.old_bytes, [](char byte) { return (byte & 0x80) != 0; });
      now_.was_utf8 &= to_utf8(bytes.old_bytes) == bytes.old_bytes;
    }

    if (added.is_marked) section.notices.push_back({section.origin, msg::marked_apart()});
    // Once the file is replaced, its old lines are of no use.
    listener_.add(window, section, is_in_place() && is_rejected ? rejects_->path() : name_,
                  is_in_place() && !section.is_laid_out ? added.origin : section.origin);
  }

  void refuse_mixing(const Section& section) {
    const bool joins_into_input = output_ && output_->is_input() && is_joined(sources_, *now_.document);
    if (!joins_into_input && !options_.makes_utf8) return;
    mix_.add(section.text, section.source.text());
    if (joins_into_input ? mix_.is_mixed() : mix_.is_mixed_by_edit())
      throw FileRefused(msg::would_mix_encodings(printable(joins_into_input ? output_->path() : name_)));
  }

  void write(std::string_view old_bytes, std::string_view new_bytes) {
    now_.has_changed |= old_bytes != new_bytes;
    if (joins()) put(new_bytes);
    if (now_.diff) now_.diff->add(old_bytes, new_bytes);
    try {
      if (file_ && !now_.write_failure) file_->write(new_bytes);
    } catch (const WriteError&) {
      now_.write_failure = std::current_exception();
    }
    // A file that needs no change may lie where nothing can be written.
    if (now_.write_failure && now_.has_changed) std::rethrow_exception(now_.write_failure);
  }

  const char* find_unknown_byte(const Window& window) const override {
    const bool matters = options_.makes_utf8 || ((joins() || rejects_) && is_joined(sources_, *now_.document));
    return matters ? first_unknown_byte(window.text, window.covered()) : nullptr;
  }

  void note_unknown_byte(const std::string& /*name*/, Location where) override { listener_.note_unknown_byte(where); }

  void end() override {
    if (now_.diff) now_.diff->finish();
    // What was printed cannot be taken back, so its rejects must be kept.
    if (rejects_ && joins()) rejects_->end_document();
    listener_.end(now_.has_changed);
  }

  void notice(const std::string& name, const Window& window) override { listener_.notice(name, window); }

  void fail(const Message& message) override {
    has_failed_ = true;
    listener_.fail(message);
  }

  const Sources& sources_;
  const RewriteOptions& options_;
  RewriteListener& listener_;
  std::optional<OutputText> text_;
  std::optional<OutputFile> output_;
  std::optional<SetAside> rejects_;
  std::vector<std::unique_ptr<Replacement>> finished_files_;
  std::set<std::filesystem::path> seen_;
  EncodingMix mix_;
  bool has_failed_ = false;

  ReadOptions reading_;
  std::unique_ptr<Replacement> file_;
  std::string name_;
  Current now_;
};

class TextCollector final : public RewriteListener {
 public:
  TextCollector(RewrittenText& text, const std::function<void()>& pause) : text_(text), pause_(pause) {}

 private:
  void output(std::string_view bytes) override { text_.bytes += bytes; }

  void begin(const Document& document, const std::string& /*name*/) override {
    if (!document.compression.empty()) fail(msg::text_is_compressed());
  }

  void add(const Window& window, const Section& section, const std::string& /*file*/, Location /*where*/) override {
    text_.has_faulty_game |= section.is_faulty;
    if (section.is_faulty) explain(window, section);
    if (section.source.end == window.covered().end) pause_();
  }

  void explain(const Window& window, const Section& section) {
    const Game* const source = section.game != nullptr ? section.game : window.batch.games.data();
    if (window.batch.games.empty()) return;  // the rest of a game that is too large
    const Window& read = section.reading ? *section.reading : window;
    const auto faults = read.batch.diagnostics_of(section.reading ? read.batch.games.front() : *source);
    const auto error = std::ranges::find(faults, Severity::error, &Diagnostic::severity);
    std::string reasons;
    if (error != faults.end()) reasons = error->message.text() + " [" + std::string(entry(error->code).name) + "]";
    for (const Notice& notice : section.notices) {
      if (notice.repaired == Code::none) reasons.append(reasons.empty() ? "" : "; ") += notice.message.text();
    }
    // A repaired game has other places than the caller's text.
    const bool is_unchanged = section.text == section.source.text();
    const bool has_place = error != faults.end() && !section.reading;
    const Location where = has_place ? window.locator().locate(error->span.begin) : section.origin;
    const std::uint64_t index = window.games_before + (source - window.batch.games.data()) + 1;
    text_.warnings.push_back(msg::game_is_left(where.line, where.column, index, is_unchanged, reasons).text());
  }

  void notice(const std::string& /*name*/, const Window& window) override {
    for (const Diagnostic& each : window.batch.diagnostics) {
      if (each.code == Code::not_pgn) fail(each.message);
      if (each.code == Code::damaged_input) fail(msg::cannot_read_all(msg::the_text(), each.message));
      text_.has_faulty_game |= each.severity == Severity::error;
    }
  }

  void fail(const Message& message) override { throw Failure(message); }

  RewrittenText& text_;
  const std::function<void()>& pause_;
};

}  // namespace

bool rewrite_files(const Sources& sources, const RewriteOptions& options, RewriteListener& listener) {
  return RewriteRun(sources, options, listener).run();
}

RewrittenText rewrite_text(std::string_view bytes, ReadOptions reading, const RewriteOptions& options,
                           const std::function<void()>& pause) {
  reading.bytes = memory_source(std::string(bytes));
  reading.pipeline.threads = 1;
  RewrittenText text;
  TextCollector collector(text, pause);
  rewrite_files(sources_of({"<text>"}, std::move(reading)), options, collector);
  return text;
}

}  // namespace pgncheck
