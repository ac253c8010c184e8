#include "app/bindings/shared/game.h"

#include <map>

#include "app/bindings/shared/messages.h"
#include "app/bindings/shared/options.h"
#include "app/engine/tabulate/chosen.h"
#include "app/engine/tabulate/lines.h"
#include "diagnostics/catalogue.h"
#include "diagnostics/render.h"
#include "lexer/tags/tag_lines.h"
#include "parser/chess/fen.h"
#include "parser/tree_builder.h"

namespace pgncheck {
namespace {

std::optional<api::Piece> public_piece(Piece piece) {
  return piece == Piece::none ? std::nullopt : std::optional(static_cast<api::Piece>(chess::index(piece) - 1));
}

template <class Value>
void set_range(Value& value, Span span, Locator& locator) {
  const Location begin = locator.locate(span.begin);
  const Location end = locator.locate(span.end);
  std::tie(value.line, value.column, value.end_line, value.end_column) =
      std::tie(begin.line, begin.column, end.line, end.column);
}

std::vector<api::Fix> public_fixes(std::span<const Fix> fixes, Locator& locator) {
  std::vector<api::Fix> made;
  for (const Fix& fix : fixes) {
    made.push_back({.text = to_utf8(fix.text), .certain = fix.certain});
    set_range(made.back(), fix.span, locator);
  }
  return made;
}

api::Diagnostic public_diagnostic(const Diagnostic& diagnostic, const std::string& file, Locator& locator) {
  api::Diagnostic made{
      .file = file,
      .severity = diagnostic.severity == Severity::error ? api::Severity::error : api::Severity::warning,
      .name = std::string(entry(diagnostic.code).name),
      .message = diagnostic.message.text()};
  set_range(made, diagnostic.span, locator);
  for (const Note& note : diagnostic.notes) {
    const Location where = locator.locate(note.span.begin);
    made.notes.push_back({note.message.text(), where.line, where.column});
  }
  made.fixes = public_fixes(diagnostic.fixes, locator);
  for (const Repair& repair : diagnostic.repairs)
    made.repairs.push_back({repair.message.text(), public_fixes(repair.edits, locator)});
  render(made.text, diagnostic, printable(file), locator, {});
  made.text.pop_back();
  return made;
}

api::Capture public_capture(const Capture& capture, Locator& locator) {
  std::array<char, room_for_capture> move;
  const Location where = locator.locate(capture.move.begin);
  const CaptureFacts& facts = capture.facts;
  api::Capture made{.move = {move.data(), write_capture_move(move.data(), capture)},
                    .place = capture.place.comment != nullptr ? api::Place::comment
                             : capture.place.depth > 0        ? api::Place::variation
                                                              : api::Place::mainline,
                    .piece = public_piece(facts.piece),
                    .from_square = std::string(square_text(facts.from)),
                    .to_square = std::string(square_text(facts.to)),
                    .captured = public_piece(facts.captured),
                    .en_passant = facts.en_passant,
                    .line = where.line,
                    .column = where.column};
  if (capture.ply) {
    made.number = capture.ply->number();
    made.side = static_cast<api::Side>(capture.ply->side());
  }
  return made;
}

void add_commands(api::Move& move, Span /*written*/, const Commands& commands) {
  std::tie(move.clock, move.eval, move.mate) = std::tie(commands.clock, commands.eval, commands.mate);
  for (const Drawing& each : commands.drawings) {
    const std::string to(square_text(each.to));
    if (each.from == chess::no_square) {
      move.squares.push_back({to, std::string(each.color)});
    } else {
      move.arrows.push_back({std::string(square_text(each.from)), to, std::string(each.color)});
    }
  }
}

void add_moves(api::Game::Data& data, const Tree& tree) {
  if (const chess::Position* const start = tree.before(tree.root())) data.fen = chess::write_fen(*start);
  LineReader<api::Variation, api::Move>(tree, add_commands).read(tree.root(), data.main);
}

// All but the moves.
void add_report(api::Game::Data& data, const Batch& batch, const Game& game, Locator& locator) {
  data.source.start = locator.locate(game.span.begin);
  data.line = locator.locate(game.start).line;
  data.text = to_utf8(game.span.text());
  data.source.bytes = data.text == game.span.text() ? "" : game.span.text();
  data.counts = {.plies = game.plies, .outcome = game.outcome, .diagnostics = game.diagnostics};
  data.valid = game.valid;
  data.result = outcome_text(game.outcome);
  if (const Winner winner = winner_of(game.outcome); winner != Winner::none)
    data.winner = static_cast<api::Winner>(winner);
  if (game.ending != chess::Ending::none) data.ending = static_cast<api::Ending>(static_cast<int>(game.ending) - 1);
  data.capture_text = capture_text(batch.captures_of(game));
  data.capture_text.shrink_to_fit();
  data.tags.reserve(batch.tags_of(game).size());
  for (const Tag& tag : batch.tags_of(game)) data.tags.emplace_back(to_utf8(tag.name.text()), unescaped(tag.value));
  data.captures.reserve(game.captures.count);
  for (const Capture& capture : batch.captures_of(game)) data.captures.push_back(public_capture(capture, locator));
  for (const Diagnostic& each : batch.diagnostics_of(game))
    data.diagnostics.push_back(public_diagnostic(each, data.source.origin->file, locator));
}

}  // namespace

GameQueue::GameQueue(const std::vector<NamedSource>& sources, const api::Options& options, ReadingExtras extras)
    : windows_(sources, options, {extras.unique, true, std::move(extras.pause)}),
      options_(options),
      in_full_(windows_.options().parse) {
  windows_.selection().prepare(in_full_);
  options_.legal = in_full_.legal;
  options_.where = options_.position = {};
  options_.game = options_.encoding = "";
  ParseOptions& at_first = windows_.options().parse;
  at_first.keep_lists = at_first.finds_repairs = false;
}

// Its bytes and its start are filled in with its report.
GameSource GameQueue::source_in(const Window& window, const ChosenGame& chosen) {
  if (documents_ != windows_.documents()) {
    documents_ = windows_.documents();
    const Document& document = *windows_.document();
    origin_ = std::make_shared<GameOrigin>(
        GameOrigin{windows_.file(), options_, document.encoding, document.has_byte_order_mark});
  }
  GameSource source{.origin = origin_, .index = chosen.index};
  const std::size_t place = chosen.index - window.games_before - 1;
  if (place == 0 && !window.is_passed_over) source.lead = Span{window.span.begin, chosen.game.span.begin}.text();
  if (place < windows_.originals().size()) source.original = std::move(windows_.originals()[place]);
  return source;
}

bool GameQueue::read_more() {
  const Window* const window = windows_.next_games();
  if (window == nullptr) return false;
  std::map<std::size_t, api::Game::Data> wanted;  // by their place in the window
  for (const ChosenGame& chosen : windows_.choose(*window))
    wanted[chosen.index - window->games_before - 1] = {.source = source_in(*window, chosen),
                                                       .is_whole = !window->is_passed_over};

  std::size_t count = 0;
  TreeBuilder builder([&](const Tree& tree) {
    if (const auto found = wanted.find(count++); found != wanted.end()) add_moves(found->second, tree);
  });
  Batch again;
  if (!wanted.empty() && !window->is_passed_over)
    parse_again(window->text, window->batch.games, in_full_, again, builder);
  const Batch& batch = window->is_passed_over ? window->batch : again;
  Locator locator = window->locator();
  for (auto& [place, data] : wanted) {
    add_report(data, batch, batch.games.at(place), locator);
    games_.emplace_back(std::make_shared<const api::Game::Data>(std::move(data)));
  }
  return true;
}

api::Game GameQueue::take_game() {
  api::Game game = std::move(games_.front());
  games_.pop_front();
  return game;
}

api::Game game_from(GameSource source) {
  Window window;
  window.text.append(source.bytes);
  window.text.seal();
  window.span = {window.text.begin(), window.text.end()};
  window.origin = source.start;
  const Game whole{.span = window.span};
  TreeBuilder builder;
  parse_again(window.text, {&whole, 1}, read_options_of(source.origin->options).parse, window.batch, builder);
  if (window.batch.games.size() != 1) throw Refusal(msg::is_not_one_game());
  api::Game::Data data{.source = std::move(source)};
  add_moves(data, builder.tree());
  Locator locator = window.locator();
  add_report(data, window.batch, window.batch.games.front(), locator);
  return api::Game(std::make_shared<const api::Game::Data>(std::move(data)));
}

GameSource source_of(const api::Game& game) {
  if (!game.data().is_whole) throw api::Error(msg::game_is_not_whole(game.index(), printable(game.file())).text());
  GameSource source = game.data().source;
  if (source.bytes.empty()) source.bytes = game.text();
  return source;
}

namespace api {

const std::string& Game::file() const { return data_->source.origin->file; }
std::uint64_t Game::index() const { return data_->source.index; }
std::uint64_t Game::line() const { return data_->line; }
const std::string& Game::text() const { return data_->text; }
bool Game::valid() const { return data_->valid; }
const std::vector<Diagnostic>& Game::diagnostics() const { return data_->diagnostics; }
const std::vector<std::pair<std::string, std::string>>& Game::tags() const { return data_->tags; }
const std::string& Game::result() const { return data_->result; }
std::optional<Winner> Game::winner() const { return data_->winner; }
std::optional<Ending> Game::ending() const { return data_->ending; }
const std::string& Game::fen() const { return data_->fen; }
const std::vector<std::string>& Game::comments() const { return data_->main.comments; }
const std::vector<Move>& Game::moves() const { return data_->main.moves; }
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
