#include "app/cli/report/report.h"
#include "app/engine/tabulate/csv_row.h"

namespace pgncheck {
namespace {

// One table. Unless its rows are the diagnostics, those go to standard error as text.
class CsvReport : public Report {
 public:
  CsvReport(const CsvOptions& options, const Settings& settings, Console& console)
      : Report(settings, options.rows == Rows::diagnostics ? Detail::diagnostics : Detail::games, console, {}),
        table_{options.rows, options.tags.value_or(default_tags(options.rows))},
        is_unseen_(options.tags ? options.tags->size() : 0, true),
        beside_(lists_games() ? make_text_report(Detail::diagnostics, settings, console) : nullptr) {
    if (beside_) lift_limits();
    if (options.has_byte_order_mark) console.out(utf8_byte_order_mark);
    write_row([&](CsvRow& cells) {
      for (const Heading& heading : headings_of(table_)) cells.text(heading.name);
    });
  }

 private:
  template <class Put>
  void write_row(Put put) {
    Buffer row;
    CsvRow cells(row);
    put(cells);
    cells.end();
    console().out(row.text());
  }

  void name_document(const std::string& name) override {
    file_ = name;
    if (beside_) beside_->name_document(name);
  }

  void describe_game(const Window& window, const Game& game, std::uint64_t index, Locator& locator,
                     Buffer& out) const override {
    // It is written once, and copied to the game's other rows.
    const std::size_t start = out.size();
    std::size_t context = 0;
    const auto start_row = [&] {
      if (context > 0) return out.repeat(start, context);
      CsvRow cells(out);
      put_context(cells, table_, file_, index, window.batch.tags_of(game));
      cells.pause();
      context = out.size() - start;
    };
    if (table_.rows == Rows::games) {
      start_row();
      CsvRow cells(out);
      put_game(cells, window.batch, game, locator);
      cells.end();
    } else if (table_.rows == Rows::moves) {
      TreeBuilder builder;
      for_each_main_move(tree_of(window, game, true, builder), [&](const MoveRow& row) {
        start_row();
        CsvRow cells(out);
        put_move(cells, row);
        cells.end();
      });
    } else {
      for (const Capture& capture : window.batch.captures_of(game)) {
        start_row();
        end_capture_row(out, capture, locator);
      }
    }
  }

  [[gnu::flatten]] static void end_capture_row(Buffer& out, const Capture& capture, Locator& locator) {
    CsvRow cells(out);
    put_capture(cells, capture, locator);
    cells.end();
  }

  void count_game(const Batch& batch, const Game& game) override {
    for (std::size_t column = 0; column < is_unseen_.size(); ++column)
      is_unseen_[column] = is_unseen_[column] && find_tag(batch.tags_of(game), table_.tags[column]) == nullptr;
  }

  void write_finding(const Finding& finding) override {
    if (beside_) return beside_->add_finding(finding);
    write_row([&](CsvRow& cells) { put_diagnostic(cells, file_, finding.game, finding.diagnostic, finding.locator); });
  }

  void write_end() override {
    if (beside_) beside_->finish();
    for (std::size_t column = 0; column < is_unseen_.size() && totals().read.games > 0; ++column) {
      if (is_unseen_[column]) console().warn(absent_tag_message(table_.tags[column]).text());
    }
  }

  Table table_;
  std::vector<bool> is_unseen_;  // for each tag that was asked for
  std::unique_ptr<Report> beside_;
  std::string file_;
};

}  // namespace

std::unique_ptr<Report> make_csv_report(const CsvOptions& options, const Settings& settings, Console& console) {
  return std::make_unique<CsvReport>(options, settings, console);
}

}  // namespace pgncheck
