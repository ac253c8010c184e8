#include "app/cli/select/copy_search.h"

namespace pgncheck {

class CopySearch::Collector : public WindowHandler {
 public:
  explicit Collector(CopySearch& search) : search_(search) {}

  void prepare(const Window& window) override {
    games_.clear();
    if (window.is_passed_over) return;
    Locator locator = window.locator();
    std::uint64_t index = window.games_before;
    for (const Game& game : window.batch.games) {
      if (search_.selection_.takes(window.batch, game, ++index))
        games_.add(window.batch, game, {search_.documents_.size() - 1, index, locator.locate(game.start).line});
    }
  }

  void emit(const Window& /*window*/) override { search_.copies_.add(games_); }

 private:
  CopySearch& search_;
  Likenesses games_;
};

void CopySearch::begin(const Document& /*document*/, const std::string& name) {
  documents_.push_back({printable(name)});
}

void CopySearch::prepare(ParseOptions& options) const {
  selection_.prepare(options);
  options.keep_tags = options.keep_main_line = true;
}

std::unique_ptr<WindowHandler> CopySearch::make_window_handler() { return std::make_unique<Collector>(*this); }

}  // namespace pgncheck
