#include "app/cli/write/run.h"

#include <fmt/format.h>
#include <unistd.h>

#include <set>

#include "app/cli/shell/files.h"
#include "app/cli/shell/log.h"
#include "app/cli/shell/settings_file.h"
#include "app/cli/write/destination.h"
#include "app/cli/write/journal.h"
#include "app/cli/write/rejects.h"
#include "app/engine/rewrite/splice.h"
#include "diagnostics/messages.h"

namespace pgncheck {
namespace {

// The first byte that is not UTF-8, and so is taken for Windows-1252.
const char* first_legacy_byte(const Text& text, Span within) {
  const char* at = within.begin;
  while ((at = text.next(Mark::non_ascii, at)) < within.end && text.character(at).size > 1)
    at += text.character(at).size;
  return at < within.end ? at : nullptr;
}

class RewriteRun {
 public:
  RewriteRun(const RewriteChoices& choices, const RewriterFactory& make_rewriter, const FileList& files)
      : choices_(choices),
        settings_files_(choices.settings, files.paths),
        settings_(files.paths.empty() ? choices.settings : settings_files_.settings_for(files.paths.front())),
        make_rewriter_(make_rewriter),
        journal_(settings_, console_, choices.quiet,
                 choices.rejects          ? tr("set aside in %1", printable(*choices.rejects))
                 : choices.keeps_encoding ? ""
                                          : tr("copied unchanged")),
        printed_games_(choices.keeps_encoding ? settings_.parse.reading : Reading{}) {}

  ExitStatus run(const FileList& files) {
    if (choices_.rejects) rejects_.emplace(*choices_.rejects, files.paths, settings_.parse.reading);
    // After an earlier --write, the games that are there may be nowhere else.
    if (rejects_ && (choices_.write || choices_.diff)) rejects_->keep_contents(settings_.encoding);
    for (const std::string& message : files.troubles) trouble(message);
    for (const std::string& path : files.paths) {
      if (!is_repeated(path)) rewrite_file(path);
      if (!rejects_) commit_files();
    }
    journal_.finish();
    // A game leaves its file only when it is safe in the other.
    if (rejects_ && read_any_) rejects_->commit();
    commit_files();
    if (had_trouble_) return ExitStatus::trouble;
    return journal_.found_faults() || fails_check_ ? ExitStatus::faulty : ExitStatus::sound;
  }

 private:
  // One document on its way.
  struct Job {
    const Document& document;
    const std::string& name;
    Destination& to;
  };

  class Handler : public WindowHandler {
   public:
    Handler(RewriteRun& run, const Job& job)
        : run_(run), job_(job), rewriter_(run.make_rewriter_(job.name, run.settings_.parse)) {}

    void prepare(const Window& window) override { sections_ = rewriter_->rewrite(window, run_.rejects_.has_value()); }
    void emit(const Window& window) override { run_.deliver(window, sections_, job_); }

   private:
    RewriteRun& run_;
    const Job& job_;
    std::unique_ptr<Rewriter> rewriter_;
    std::vector<Section> sections_;
  };

  bool prints() const { return !choices_.write && !choices_.diff && !choices_.check; }

  void trouble(const std::string& message) {
    had_trouble_ = true;
    console_.trouble(message);
  }

  bool is_repeated(const std::string& path) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::canonical(path, error);
    return !prints() && path != "-" && !error && !seen_.insert(real).second;
  }

  void commit_files() {
    for (const std::unique_ptr<Replacement>& file : std::exchange(finished_files_, {})) {
      try {
        file->commit();
      } catch (const WriteError& error) {
        trouble(error.what());
      }
    }
  }

  void rewrite_file(const std::string& path) {
    settings_ = settings_files_.settings_for(path);
    const std::string& name = settings_.name_of(path);
    try {
      std::error_code error;
      if (choices_.write && std::filesystem::is_other(path, error))
        throw WriteError(fmt::format("cannot write {}: it is not a regular file", name));
      std::unique_ptr<Replacement> file = choices_.write ? std::make_unique<Replacement>(path) : nullptr;
      Input input(
          path,
          {.encoding = settings_.encoding, .decompress_ahead = settings_.thread_count() > 1, .keeps_bytes = true});
      while (const std::optional<Document> document = input.next()) {
        if (!document->compression.empty() && (choices_.write || choices_.diff)) {
          return trouble(fmt::format("{} is compressed ({}), so {} cannot change it; unpack it first", name,
                                     document->compression, choices_.write ? "--write" : "a diff"));
        }
        rewrite_document(*document, document->member.empty() ? name : name + "/" + document->member,
                         std::exchange(file, nullptr));
      }
    } catch (const ReadError& error) {
      trouble(fmt::format("cannot read {}: {}", name, error.what()));
    } catch (const DamagedInput& error) {
      trouble(fmt::format("cannot read all of {}: {}", name, error.what()));
    } catch (const WriteError& error) {
      if (!choices_.write) throw;
      trouble(error.what());
    }
  }

  void rewrite_document(const Document& document, const std::string& name, std::unique_ptr<Replacement> file) {
    read_any_ = true;
    if (!document.not_text.empty()) return pass_over(document, name);
    log_info("reading " + name);
    Collection own_games(settings_.parse.reading, choices_.write);
    Destination to{.games = prints() ? printed_games_ : own_games,
                   .printed = prints() ? &console_ : nullptr,
                   .is_terminal = is_terminal_,
                   .file = std::move(file)};
    if (choices_.diff) to.diff.emplace(name, console_, is_terminal_);
    to.games.begin_document(choices_.keeps_encoding && !(prints() && is_terminal_) ? document.encoding : "");
    if (rejects_) rejects_->begin_document(document.encoding);
    journal_.begin_document(name);

    const Job job{document, name, to};
    PipelineOptions pipeline = pipeline_of(settings_);
    pipeline.keeps_groups = true;
    ParseOptions without_lists = settings_.parse;
    without_lists.keep_lists = false;
    const DocumentEnd end =
        run_pipeline(*document.text, without_lists, pipeline, [&] { return std::make_unique<Handler>(*this, job); });
    // What was printed cannot be taken back, so its rejects must be kept.
    if (rejects_ && prints()) rejects_->end_document();
    if (end.failure) std::rethrow_exception(end.failure);

    if (std::unique_ptr<Replacement> finished = to.finish()) finished_files_.push_back(std::move(finished));
    if (rejects_) rejects_->end_document();
    journal_.end_document();
    fails_check_ |= choices_.check && to.has_changed;
    if (choices_.check && to.has_changed && !choices_.diff) console_.out(printable(name) + '\n');
  }

  void deliver(const Window& window, std::vector<Section>& sections, const Job& job) {
    if (window.is_passed_over || window.batch.games.empty()) journal_.diagnose(window, job.name);
    const bool may_guess = !choices_.keeps_encoding && job.document.encoding.empty() && !job.to.has_guessed_encoding;
    if (const char* const at = may_guess ? first_legacy_byte(window.text, window.covered()) : nullptr) {
      job.to.has_guessed_encoding = true;
      journal_.warn(window.locator().locate(at),
                    tr("bytes that are not UTF-8 are read as Windows-1252; if this file has another encoding, "
                       "name it with --encoding%1",
                       choices_.write ? tr(", from the original in %1.orig", printable(job.name)) : ""));
    }
    for (Section& section : sections) deliver(window, section, job);
  }

  void deliver(const Window& window, Section& section, const Job& job) {
    const std::optional<SplicedBytes> bytes =
        job.document.original ? std::optional(splice(section, job.document)) : std::nullopt;
    const auto new_bytes = bytes && choices_.keeps_encoding ? std::optional(bytes->new_bytes) : std::nullopt;
    const bool is_rejected = rejects_ && section.is_faulty;
    const Collection::Added added =
        is_rejected ? rejects_->add(section, new_bytes) : job.to.games.add(section, new_bytes);
    if (is_rejected) job.to.games.pass(section);
    if (rejects_ && !is_rejected) rejects_->pass(section);
    job.to.take(bytes ? bytes->old_bytes : section.source.text(), is_rejected ? std::string_view() : added.bytes);

    if (added.is_marked) section.notices.push_back({section.origin, msg::marked_apart()});
    journal_.add(section);
    if (section.game == nullptr) return;
    // Once the file is replaced, its old lines are of no use.
    journal_.diagnose(window, section, choices_.write && !section.is_laid_out ? added.origin : section.origin,
                      choices_.write && is_rejected ? rejects_->path() : job.name);
  }

  void pass_over(const Document& document, const std::string& name) {
    const bool is_member = !document.member.empty();
    journal_.diagnose(notice_window(is_member ? Code::skipped_member : Code::not_pgn, msg::not_pgn(document.not_text),
                                    {}, settings_.parse.policy),
                      name);
    if (is_member || !prints() || is_terminal_) return;
    std::string block(PipelineOptions().piece_size, '\0');
    while (const std::size_t size = document.text->read(block.data(), block.size())) console_.out({block.data(), size});
  }

  const RewriteChoices& choices_;
  SettingsFiles settings_files_;
  Settings settings_;  // of the current file
  const RewriterFactory& make_rewriter_;
  Console console_;
  bool is_terminal_ = isatty(STDOUT_FILENO) != 0;
  Journal journal_;
  Collection printed_games_;
  std::optional<Rejects> rejects_;
  std::vector<std::unique_ptr<Replacement>> finished_files_;
  std::set<std::filesystem::path> seen_;
  bool read_any_ = false;
  bool had_trouble_ = false;
  bool fails_check_ = false;
};

}  // namespace

Options rewrite_options(RewriteChoices& choices) {
  Settings& settings = choices.settings;
  const Options own = {
      flag("--write", "Replace each file, instead of writing to standard output", choices.write),
      flag("--diff", "Print the changes as a unified diff, for patch -p0", choices.diff),
      flag("-q,--quiet", "Diagnostics only on standard error", choices.quiet),
  };
  return own + checking_options(settings) + diagnostic_options(settings) + input_options(settings) +
         settings_file_options(settings) + speed_options(settings);
}

ExitStatus run_rewrite(const RewriteChoices& choices, const std::vector<std::string>& operands,
                       const RewriterFactory& make_rewriter) {
  if (choices.write && (choices.diff || choices.check))
    throw UsageError(fmt::format("choose one of --write and {}", choices.diff ? "--diff" : "--check"));
  const FileList files = list_files(operands);
  if (choices.write && std::find(files.paths.begin(), files.paths.end(), "-") != files.paths.end())
    throw UsageError("--write needs a file, and cannot replace standard input");
  return RewriteRun(choices, make_rewriter, files).run(files);
}

}  // namespace pgncheck
