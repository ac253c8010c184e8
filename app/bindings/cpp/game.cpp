#include "app/bindings/cpp/game.h"

#include "lexer/tags/tag_lines.h"

namespace pgncheck {

api::Game public_game(const Batch& batch, const Game& game, PublicLine main, const std::string& file,
                      std::uint64_t index, Locator& locator) {
  const Winner winner = winner_of(game.outcome);
  api::Game::Data data{
      .file = file,
      .index = index,
      .line = locator.locate(game.start).line,
      .text = to_utf8(game.span.text()),
      .valid = game.valid,
      .result = std::string(outcome_text(game.outcome)),
      .winner = winner == Winner::none ? std::nullopt : std::optional(static_cast<api::Winner>(winner)),
      .capture_text = capture_text(batch.captures_of(game)),
      .main = std::move(main)};
  data.capture_text.shrink_to_fit();
  data.tags.reserve(batch.tags_of(game).size());
  for (const Tag& tag : batch.tags_of(game)) data.tags.emplace_back(to_utf8(tag.name.text()), unescaped(tag.value));
  data.captures.reserve(game.captures.count);
  for (const Capture& capture : batch.captures_of(game)) data.captures.push_back(public_capture(capture, locator));
  for (const Diagnostic& each : batch.diagnostics_of(game))
    data.diagnostics.push_back(public_diagnostic(each, file, locator));
  return api::Game(std::make_shared<const api::Game::Data>(std::move(data)));
}

namespace api {

const std::string& Game::file() const { return data_->file; }
std::uint64_t Game::index() const { return data_->index; }
std::uint64_t Game::line() const { return data_->line; }
const std::string& Game::text() const { return data_->text; }
bool Game::valid() const { return data_->valid; }
const std::vector<Diagnostic>& Game::diagnostics() const { return data_->diagnostics; }
const std::vector<std::pair<std::string, std::string>>& Game::tags() const { return data_->tags; }
const std::string& Game::result() const { return data_->result; }
std::optional<Winner> Game::winner() const { return data_->winner; }
const std::string& Game::fen() const { return data_->main.fen; }
const std::vector<std::string>& Game::comments() const { return data_->main.line.comments; }
const std::vector<Move>& Game::moves() const { return data_->main.line.moves; }
std::size_t Game::capture_count() const { return data_->captures.size(); }
const std::string& Game::capture_text() const { return data_->capture_text; }
const std::vector<Capture>& Game::captures() const { return data_->captures; }

std::optional<std::string> Game::tag(std::string_view name) const {
  const auto found =
      std::find_if(tags().rbegin(), tags().rend(), [&](const auto& each) { return is_same_name(each.first, name); });
  return found == tags().rend() ? std::nullopt : std::optional(found->second);
}

}  // namespace api
}  // namespace pgncheck
