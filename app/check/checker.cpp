#include "app/check/checker.h"

#include <fmt/format.h>

#include "app/shell/log.h"
#include "diagnostics/messages.h"
#include "diagnostics/unicode.h"

namespace pgncheck {

class Checker::Handler : public WindowHandler {
 public:
  Handler(Checker& checker, const Input& input) : checker_(checker), input_(input) {}

  void prepare(const Window& window) override { checker_.report_.describe(window, games_); }

  void emit(const Window& window) override {
    if (logs_details())
      log_detail(fmt::format("line {}: {} in {}", window.origin.line, counted(window.batch.games.size(), "game"),
                             counted(window.covered().size(), "byte")));
    checker_.report_.add(window, games_);
    checker_.progress_.update(checker_.bytes_of_earlier_files_ + input_.bytes_read(),
                              checker_.report_.totals().read.games);
  }

 private:
  Checker& checker_;
  const Input& input_;
  DescribedGames games_;
};

Checker::Checker(const Settings& settings, PipelineOptions pipeline, Report& report, Console& console,
                 std::optional<std::uint64_t> total_bytes)
    : settings_(settings),
      options_(settings.parse),
      pipeline_(pipeline),
      report_(report),
      console_(console),
      progress_(console, total_bytes) {
  options_.keep_lists = report.lists_games();
}

void Checker::check(const std::string& path) {
  const std::string& name = settings_.name_of(path);
  Input input(path, {.encoding = settings_.encoding, .decompress_ahead = pipeline_.threads > 1});
  std::vector<Message> passed_over;
  bool has_text = false;
  for (bool goes_on = true; goes_on;) {
    try {
      const std::optional<Document> document = input.next();
      goes_on = document.has_value();
      if (goes_on && !document->not_text.empty() && !document->member.empty()) {
        passed_over.push_back(msg::member_not_pgn(printable(document->member), document->not_text));
      } else if (goes_on) {
        has_text = true;
        check_document(input, *document, document->member.empty() ? name : name + "/" + document->member);
      }
    } catch (const ReadError&) {
      fail(std::current_exception(), name, {});
    } catch (const DamagedInput&) {
      has_text = true;
      report_.name_document(name);
      fail(std::current_exception(), name, {});
    }
  }
  bytes_of_earlier_files_ += input.bytes_read();
  if (passed_over.empty()) return;
  report_.name_document(name);
  if (!has_text) return notice(Code::not_pgn, msg::archive_without_pgn(passed_over.front()));
  for (Message& message : passed_over) notice(Code::skipped_member, std::move(message));
}

void Checker::check_document(const Input& input, const Document& document, const std::string& name) {
  report_.begin_document(name, !document.member.empty());
  if (!document.compression.empty()) report_.mark_compressed();
  if (!document.not_text.empty()) return notice(Code::not_pgn, msg::not_pgn(document.not_text));
  log_info(fmt::format("reading {} (compression: {}, encoding: {})", name,
                       document.compression.empty() ? "none" : document.compression,
                       document.encoding.empty() ? "UTF-8 or Windows-1252" : document.encoding));
  const std::uint64_t games_before = report_.totals().read.games;
  const DocumentEnd end =
      run_pipeline(*document.text, options_, pipeline_, [&] { return std::make_unique<Handler>(*this, input); });
  log_info(fmt::format("read {} from {}", counted(report_.totals().read.games - games_before, "game"), name));
  if (end.failure) fail(end.failure, name, end.location);
}

void Checker::notice(Code code, Message message, Location where) {
  report_.add(notice_window(code, std::move(message), where, options_.policy));
}

void Checker::fail(const std::exception_ptr& failure, const std::string& name, Location where) {
  had_trouble_ = true;
  try {
    std::rethrow_exception(failure);
  } catch (const DamagedInput& damage) {
    notice(Code::damaged_input, msg::as_the_reader_says(printable(damage.what())), where);
  } catch (const ReadError& error) {
    console_.trouble(fmt::format("cannot read {}: {}", name, error.what()));
  }
}

}  // namespace pgncheck
