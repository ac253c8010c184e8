#include "app/teach/trace/values.h"

#include "diagnostics/unicode.h"
#include "parser/board.h"
#include "parser/chess/fen.h"

namespace pgncheck {
namespace {

Value count_value(std::uint64_t count) { return {count, std::to_string(count)}; }
Value truth_value(bool truth) { return {truth, tr("%1{false|true}", truth)}; }
// A capture list or a position.
Value phrase_value(const std::string& text) { return {to_utf8(text), text.empty() ? tr("(empty)") : text}; }
// "white", "black" or "draw", which people see in their language.
Value word_value(std::string_view word) { return {word, std::string(translated(word))}; }
Value written_value(std::string_view text) { return {to_utf8(text), "'" + printable(text) + "'"}; }
Value ply_value(std::optional<Ply> ply) { return ply ? Value{ply_json(*ply), ply->text()} : Value(); }
Value number_value(std::optional<Ply> ply) { return ply ? count_value(ply->number()) : Value(); }
Value side_value(std::optional<Ply> ply) {
  return ply ? word_value(ply->is_white() ? translatable("white") : translatable("black")) : Value();
}
Value text_value(std::string_view text) { return text.empty() ? Value() : written_value(text); }

Value winner_value(Outcome outcome) {
  const Winner winner = winner_of(outcome);
  return winner == Winner::none ? Value() : word_value(winner_name(winner));
}

// One item for each game.
Value list_value(std::span<const Game> games, Value (*value_of)(const Game&)) {
  Value list{Json::array(), ""};
  for (const Game& game : games) {
    const Value item = value_of(game);
    list.json.push_back(item.json);
    list.shown += (list.shown.empty() ? "" : ", ") + item.shown;
  }
  return {list.json, "[" + list.shown + "]"};
}

struct Returned {
  NamedValues operator()(const File& /*file*/) const { return {}; }
  NamedValues operator()(const Game& game) const {
    return with(game.captures, {{AttributeId::winner, winner_value(game.outcome)},
                                {AttributeId::plies, count_value(game.plies)},
                                {AttributeId::valid, truth_value(game.valid)}});
  }
  NamedValues operator()(const Tags& tags) const {
    return with(tags.captures,
                {{AttributeId::first, number_value(tags.first)}, {AttributeId::side, side_value(tags.first)}});
  }
  NamedValues operator()(const Tag& tag) const {
    return {{AttributeId::name, written_value(tag.name.text())}, {AttributeId::value, written_value(tag.value.text())}};
  }
  NamedValues operator()(const TagValue& value) const {
    return {{AttributeId::text, written_value(value.text.text())}};
  }
  NamedValues operator()(const Turns& turns) const {
    return with(turns.captures, {{AttributeId::plies, count_value(turns.plies)},
                                 {AttributeId::black_moved, truth_value(turns.black_moved)}});
  }
  NamedValues operator()(const Turn& turn) const {
    return with(turn.captures, {{AttributeId::next, number_value(turn.next)},
                                {AttributeId::plies, count_value(turn.plies)},
                                {AttributeId::black_moved, truth_value(turn.black_moved)}});
  }
  NamedValues operator()(const Reply& reply) const {
    return with(reply.captures, {{AttributeId::has_number, truth_value(reply.has_number)},
                                 {AttributeId::number, number_value(reply.ply)},
                                 {AttributeId::moved, truth_value(reply.moved)}});
  }
  NamedValues operator()(const Move& move) const {
    return with(move.captures, {{AttributeId::text, text_value(move.text.text())},
                                {AttributeId::is_capture, truth_value(move.captures.count > 0)}});
  }
  NamedValues operator()(const Suffix& suffix) const {
    return {{AttributeId::check, text_value({&suffix.check_sign, suffix.check_sign != 0 ? 1U : 0U})},
            {AttributeId::glyph, text_value(suffix.annotation.text())}};
  }
  NamedValues operator()(const Result& result) const {
    return {{AttributeId::result, text_value(outcome_text(result.outcome))},
            {AttributeId::winner, winner_value(result.outcome)}};
  }
  NamedValues operator()(const Mention& mention) const {
    return with(mention.captures, {{AttributeId::next, ply_value(mention.next)}});
  }
  NamedValues operator()(const Comment& comment) const { return with(comment.captures); }
  NamedValues operator()(const Body& body) const { return with(body.captures); }
  NamedValues operator()(const Variation& variation) const { return with(variation.captures); }

  NamedValues with(Captures captures, NamedValues others = {}) const {
    others.push_back({AttributeId::capture_count, count_value(captures.count)});
    others.push_back({AttributeId::capture_text, phrase_value(capture_text(batch.latest(captures)))});
    return others;
  }

  const Batch& batch;
};

NamedValues variation_values(Ply replaces, const Line& outer) {
  NamedValues values = {{AttributeId::replaces, ply_value(replaces)},
                        {AttributeId::depth, count_value(outer.place.depth + 1)},
                        {AttributeId::position, Value()}};
  if (outer.board == nullptr) return values;
  const bool is_to_come = (outer.board->position().side_to_move() == Side::white) == replaces.is_white();
  values.back().value = phrase_value(chess::write_fen(Board(*outer.board, !is_to_come).position()));
  return values;
}

}  // namespace

Value position_value(const Line* line) {
  return line != nullptr && line->board != nullptr ? phrase_value(chess::write_fen(line->board->position())) : Value();
}

NamedValues inherited_values(Symbol symbol, const Inherited& inherited) {
  const std::optional<Ply> ply = inherited.ply;
  switch (symbol) {
    case Symbol::turns:
    case Symbol::turn:
    case Symbol::reply:
      return {{AttributeId::expected, number_value(ply)},
              {AttributeId::side, side_value(ply)},
              {AttributeId::position, position_value(inherited.line)}};
    case Symbol::move:
      return {{AttributeId::number, number_value(ply)},
              {AttributeId::side, side_value(ply)},
              {AttributeId::position, position_value(inherited.line)}};
    case Symbol::variation: return variation_values(*ply, *inherited.line);
    case Symbol::comment:
    case Symbol::body:
      return {{AttributeId::annotates, ply_value(inherited.scope->annotates)},
              {AttributeId::depth, count_value(inherited.scope->place.depth)},
              {AttributeId::in_force, ply_value(ply)}};
    case Symbol::mention: return {{AttributeId::in_force, ply_value(ply)}};
    default: return {};
  }
}

NamedValues file_values(const File& totals, std::span<const Game> listed) {
  return {{AttributeId::games, count_value(totals.games)},
          {AttributeId::counts, list_value(listed, [](const Game& game) { return count_value(game.captures.count); })},
          {AttributeId::capture_count, count_value(totals.captures)},
          {AttributeId::winners, list_value(listed, [](const Game& game) { return winner_value(game.outcome); })}};
}

NamedValues synthesized_values(const Synthesized& synthesized, const Batch& batch) {
  return std::visit(Returned{batch}, synthesized);
}

}  // namespace pgncheck
