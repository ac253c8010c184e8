// The names that start with "_" are for the package's _editing.py, which makes lists of them that can be edited.

#include "app/bindings/python/words.h"
#include "app/bindings/shared/game.h"

namespace pgncheck::python {
namespace {

constexpr std::array ending_words = {"variant", "mate", "stalemate", "insufficient", "repetition", "fifty"};

// A copy, since an edit ends the life of what a game gave.
template <class Value>
auto of_game(Value (api::Game::*get)() const) {
  return [get](LiveGame& part) -> std::decay_t<Value> { return (part.game().*get)(); };
}

template <class Value>
auto of_move(Value api::Move::*field) {
  return [field](LiveMove& part) { return part.move().*field; };
}

template <class Child>
std::vector<Child> children_of(GamePart& part, std::size_t count) {
  std::vector<Child> all;
  all.reserve(count);
  for (std::size_t index = 0; index < count; ++index) all.push_back({part.child(index)});
  return all;
}

std::vector<LiveMove> moves_of(GamePart& part) { return children_of<LiveMove>(part, part.line().moves.size()); }

nb::dict tags_of(LiveGame& part) {
  const api::Game game = part.game();
  nb::dict tags;
  for (const auto& [name, value] : game.tags()) tags[nb::cast(name)] = value;
  return tags;
}

nb::str repr_of(LiveGame& part) {
  const api::Game game = part.game();
  return nb::str("<Game {}: {!r} – {!r}, {}, {} plies{}>")
      .format(game.index(), game.tag("White").value_or("?"), game.tag("Black").value_or("?"),
              unless_empty(game.result()).value_or("no result"), game.moves().size(),
              game.valid() ? "" : ", has errors");
}

// A pickle holds only what a game is made of, and the rest is read from that.
nb::tuple saved_game(LiveGame& part) {
  const GameSource source = source_of(part.game());
  const GameOrigin& origin = *source.origin;
  const api::Options& options = origin.options;
  return nb::make_tuple(nb::make_tuple(options.legal, options.pedantic, options.dialect, options.pieces,
                                       options.warnings, options.descriptive),
                        origin.file, origin.encoding, origin.has_byte_order_mark, source.index, source.start.line,
                        source.start.column, bytes_of(source.lead), bytes_of(source.bytes), bytes_of(source.original));
}

void restore_game(LiveGame& part, const nb::tuple& saved) {
  const auto text = [](nb::handle value) { return nb::cast<std::string>(value); };
  const auto bytes = [&](std::size_t at) { return std::string(view_of(nb::cast<nb::bytes>(saved[at]))); };
  const auto number = [&](std::size_t at) { return nb::cast<std::uint64_t>(saved[at]); };
  const auto given = nb::cast<nb::tuple>(saved[0]);
  const api::Options options{.legal = nb::cast<bool>(given[0]),
                             .pedantic = nb::cast<bool>(given[1]),
                             .dialect = text(given[2]),
                             .pieces = text(given[3]),
                             .warnings = nb::cast<std::vector<std::string>>(given[4]),
                             .descriptive = nb::cast<bool>(given[5])};
  const GameOrigin origin{text(saved[1]), options, text(saved[2]), nb::cast<bool>(saved[3])};
  const GameSource source{
      std::make_shared<GameOrigin>(origin), number(4), {number(5), number(6)}, bytes(7), bytes(8), bytes(9)};
  new (&part) LiveGame{GamePart(game_from(source))};
}

// Edits are made on a draft, so that several of them happen together or not at all.
void bind_edits(nb::module_& module) {
  using api::Game;
  nb::class_<Game>(module, "Draft")
      .def("set_tag", &Game::set_tag)
      .def("remove_tag", &Game::remove_tag)
      .def("set_result", &Game::set_result)
      .def("set_comments", &Game::set_comments)
      .def("set_nags", &Game::set_nags)
      .def("add_moves", &Game::add_moves)
      .def("replace_moves", &Game::replace_moves)
      .def("add_variation", &Game::add_variation)
      .def("remove_variation", &Game::remove_variation);
  nb::class_<GamePart>(module, "Part")
      .def("_draft",
           [](GamePart& part) -> Game {
             if (part.is_removed()) throw nb::value_error("this has been removed from its game, and cannot be edited");
             return part.game();
           })
      .def("_commit", &GamePart::replace_game)
      .def("_path", [](GamePart& part) { return part.path(); })
      .def("_identity", [](GamePart& part) { return part.identity(); })
      .def("_is_removed", &GamePart::is_removed)
      .def("_whole", [](GamePart& part) { return LiveGame{part.whole()}; });
}

void bind_lines(nb::module_& module) {
  using api::Move;
  nb::class_<LiveMove, GamePart>(module, "Move")
      .def_prop_ro("san", of_move(&Move::san))
      .def_prop_ro("number", of_move(&Move::number))
      .def_prop_ro("side", [](LiveMove& part) { return word_in(side_words, part.move().side); })
      .def_prop_ro("uci", [](LiveMove& part) { return unless_empty(part.move().uci); })
      .def_prop_ro("fen", [](LiveMove& part) { return unless_empty(part.move().fen); })
      .def_prop_ro("clock", of_move(&Move::clock))
      .def_prop_ro("eval", of_move(&Move::eval))
      .def_prop_ro("mate", of_move(&Move::mate))
      .def("_arrows", of_move(&Move::arrows))
      .def("_squares", of_move(&Move::squares))
      .def("_nags", of_move(&Move::nags))
      .def("_comments", of_move(&Move::comments))
      .def("_variations",
           [](LiveMove& part) { return children_of<LiveVariation>(part, part.move().variations.size()); })
      .def("__str__", [](LiveMove& part) { return numbered(part.move().number, part.move().side, part.move().san); })
      .def("__repr__", shown_as("<Move {0}>"));
  nb::class_<LiveVariation, GamePart>(module, "Variation")
      .def("_comments", [](LiveVariation& part) { return part.line().comments; })
      .def("_moves", moves_of)
      .def("__repr__", shown_as("<Variation {0.moves}>"));
}

}  // namespace

void bind_games(nb::module_& module) {
  using api::Game;
  bind_edits(module);
  bind_lines(module);
  nb::class_<LiveGame, GamePart>(module, "Game")
      .def("__init__", [](LiveGame* part) { new (part) LiveGame{GamePart(Game())}; })
      .def_prop_ro("file", of_game(&Game::file))
      .def_prop_ro("index", of_game(&Game::index))
      .def_prop_ro("line", of_game(&Game::line))
      .def_prop_ro("text", of_game(&Game::text))
      .def_prop_ro("valid", of_game(&Game::valid))
      .def_prop_ro("diagnostics", of_game(&Game::diagnostics), nb::rv_policy::move)
      .def(
          "tag", [](LiveGame& part, std::string_view name) { return part.game().tag(name); }, nb::arg("name"))
      .def_prop_ro("winner", [](LiveGame& part) { return word_in(side_words, part.game().winner()); })
      .def_prop_ro("ending", [](LiveGame& part) { return word_in(ending_words, part.game().ending()); })
      .def_prop_ro("capture_count", of_game(&Game::capture_count))
      .def_prop_ro("capture_text", of_game(&Game::capture_text))
      .def_prop_ro("captures", of_game(&Game::captures), nb::rv_policy::move)
      .def("_tags", tags_of)
      .def("_result", [](LiveGame& part) { return unless_empty(part.game().result()); })
      .def("_fen", [](LiveGame& part) { return unless_empty(part.game().fen()); })
      .def("_comments", of_game(&Game::comments))
      .def("_moves", moves_of)
      .def("__copy__", [](LiveGame& part) { return LiveGame{GamePart(part.game())}; })
      .def("__deepcopy__", [](LiveGame& part, nb::handle /*memo*/) { return LiveGame{GamePart(part.game())}; })
      .def("__getstate__", saved_game)
      .def("__setstate__", restore_game)
      .def("__str__", of_game(&Game::text))
      .def("__repr__", repr_of);
}

}  // namespace pgncheck::python
