#include "app/rewrite/run.h"

#include <fmt/format.h>
#include <unistd.h>

#include <set>

#include "app/rewrite/destination.h"
#include "app/rewrite/journal.h"
#include "app/rewrite/rejects.h"
#include "app/shell/files.h"
#include "app/shell/log.h"
#include "diagnostics/messages.h"

namespace pgncheck {
namespace {

class RewriteRun {
 public:
  RewriteRun(const RewriteChoices& choices, const Rewriter& rewriter)
      : choices_(choices),
        settings_(choices.settings),
        rewriter_(rewriter),
        journal_(settings_, console_, choices.quiet,
                 choices.rejects ? "set aside in " + printable(*choices.rejects) : choices.fate_of_faulty),
        printed_games_(settings_.parse.reading) {}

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
    const std::string& name = settings_.name_of(path);
    try {
      std::error_code error;
      if (choices_.write && std::filesystem::is_other(path, error))
        throw WriteError(fmt::format("cannot write {}: it is not a regular file", name));
      std::unique_ptr<Replacement> file = choices_.write ? std::make_unique<Replacement>(path) : nullptr;
      Input input(path, {.encoding = settings_.encoding});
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
    Collection own_games(settings_.parse.reading);
    Destination to{.games = prints() ? printed_games_ : own_games,
                   .printed = prints() ? &console_ : nullptr,
                   .is_terminal = is_terminal_,
                   .file = std::move(file)};
    if (choices_.diff) to.diff.emplace(name, console_, is_terminal_);
    to.games.begin_document(choices_.keeps_encoding && !(prints() && is_terminal_) ? document.encoding : "");
    if (rejects_) rejects_->begin_document(document.encoding);
    journal_.begin_document(name);

    SectionFeed feed(rewriter_, [&](const Section& section, Rewritten& rewritten) {
      deliver(section, rewritten, document, name, to);
    });
    const auto take_window = [&](const Window& window) {
      if (window.is_passed_over || window.batch.games.empty()) journal_.diagnose(window, name);
      feed.add(window);
    };
    const DocumentEnd end =
        for_each_window(*document.text, settings_.parse, {.columns = settings_.columns}, take_window);
    // What was printed cannot be taken back, so its rejects must be kept.
    if (rejects_ && prints()) rejects_->end_document();
    if (end.failure) std::rethrow_exception(end.failure);

    if (std::unique_ptr<Replacement> finished = to.finish()) finished_files_.push_back(std::move(finished));
    if (rejects_) rejects_->end_document();
    journal_.end_document();
    fails_check_ |= choices_.check && to.has_changed;
    if (choices_.check && to.has_changed && !choices_.diff) console_.out(printable(name) + '\n');
  }

  void deliver(const Section& section, Rewritten& rewritten, const Document& document, const std::string& name,
               Destination& to) {
    const bool is_rejected = rejects_ && rewritten.is_faulty;
    const Collection::Added added =
        is_rejected ? rejects_->add(section, rewritten.text) : to.games.add(section, rewritten.text);
    if (is_rejected) to.games.pass(rewritten.text);
    if (rejects_ && !is_rejected) rejects_->pass(rewritten.text);
    to.take(prints() ? "" : encode(section.text.text(), document.encoding), is_rejected ? "" : added.bytes);

    if (!added.addition.empty()) {
      rewritten.notices.push_back({section.origin, fmt::format("wrote '{}' before this game, to keep it apart from the "
                                                               "one that it now follows",
                                                               excerpt(added.addition))});
    }
    journal_.add(rewritten);
    if (!rewritten.reading) return;
    // Once the file is replaced, its old lines are of no use.
    if (choices_.write && rewritten.keeps_lines) rewritten.reading->origin = added.origin;
    journal_.diagnose(*rewritten.reading, choices_.write && is_rejected ? rejects_->path() : name);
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
  const Settings& settings_;
  const Rewriter& rewriter_;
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
  return own + checking_options(settings) + diagnostic_options(settings) + input_options(settings);
}

ExitStatus run_rewrite(const RewriteChoices& choices, const std::vector<std::string>& operands,
                       const Rewriter& rewriter) {
  if (choices.write && (choices.diff || choices.check))
    throw UsageError(fmt::format("choose one of --write and {}", choices.diff ? "--diff" : "--check"));
  const FileList files = list_files(operands);
  if (choices.write && std::find(files.paths.begin(), files.paths.end(), "-") != files.paths.end())
    throw UsageError("--write needs a file, and cannot replace standard input");
  return RewriteRun(choices, rewriter).run(files);
}

}  // namespace pgncheck
