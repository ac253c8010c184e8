#include "app/trace/values.h"

#include "parser/board.h"
#include "parser/chess/fen.h"

namespace pgncheck {
namespace {

Value count_value(std::uint64_t count) { return count; }
Value ply_value(std::optional<Ply> ply) { return ply ? Value(*ply) : Value(); }
Value number_value(std::optional<Ply> ply) { return ply ? count_value(ply->number()) : Value(); }
Value side_value(std::optional<Ply> ply) { return ply ? Phrase{ply->is_white() ? "white" : "black"} : Value(); }
Value text_value(std::string_view text) { return text.empty() ? Value() : std::string(text); }

Value winner_value(Outcome outcome) {
  const Winner winner = winner_of(outcome);
  return winner == Winner::none ? Value() : Phrase{std::string(winner_name(winner))};
}

Value position_value(const Line* line) {
  return line != nullptr && line->board != nullptr ? Phrase{chess::write_fen(line->board->position())} : Value();
}

struct Returned {
  NamedValues operator()(const File& /*file*/) const { return {}; }
  NamedValues operator()(const Game& game) const {
    return with(game.captures,
                {{"winner", winner_value(game.outcome)}, {"plies", count_value(game.plies)}, {"valid", game.valid}});
  }
  NamedValues operator()(const Tags& tags) const {
    return with(tags.captures, {{"first", number_value(tags.first)}, {"side", side_value(tags.first)}});
  }
  NamedValues operator()(const Tag& tag) const {
    return {{"name", std::string(tag.name.text())}, {"value", std::string(tag.value.text())}};
  }
  NamedValues operator()(const TagValue& value) const { return {{"text", std::string(value.text.text())}}; }
  NamedValues operator()(const Turns& turns) const {
    return with(turns.captures, {{"plies", count_value(turns.plies)}, {"black_moved", turns.black_moved}});
  }
  NamedValues operator()(const Turn& turn) const {
    return with(
        turn.captures,
        {{"next", number_value(turn.next)}, {"plies", count_value(turn.plies)}, {"black_moved", turn.black_moved}});
  }
  NamedValues operator()(const Reply& reply) const {
    return with(reply.captures,
                {{"has_number", reply.has_number}, {"number", number_value(reply.ply)}, {"moved", reply.moved}});
  }
  NamedValues operator()(const Move& move) const {
    return with(move.captures, {{"text", text_value(move.text.text())}, {"is_capture", move.captures.count > 0}});
  }
  NamedValues operator()(const Suffix& suffix) const {
    return {{"check", text_value({&suffix.check_sign, suffix.check_sign != 0 ? 1U : 0U})},
            {"glyph", text_value(suffix.annotation.text())}};
  }
  NamedValues operator()(const Result& result) const {
    return {{"result", text_value(outcome_text(result.outcome))}, {"winner", winner_value(result.outcome)}};
  }
  NamedValues operator()(const Mention& mention) const {
    return with(mention.captures, {{"next", ply_value(mention.next)}});
  }
  NamedValues operator()(const Comment& comment) const { return with(comment.captures); }
  NamedValues operator()(const Body& body) const { return with(body.captures); }
  NamedValues operator()(const Variation& variation) const { return with(variation.captures); }

  NamedValues with(Captures captures, NamedValues others = {}) const {
    others.push_back({"capture_count", count_value(captures.count)});
    others.push_back({"capture_text", Phrase{capture_text(batch.list(captures))}});
    return others;
  }

  const Batch& batch;
};

NamedValues variation_values(Ply replaces, const Line& outer) {
  NamedValues values = {{"replaces", replaces}, {"depth", count_value(outer.place.depth + 1)}, {"position", {}}};
  if (outer.board == nullptr) return values;
  const bool is_to_come = (outer.board->position().side_to_move() == chess::Side::white) == replaces.is_white();
  values.back().value = Phrase{chess::write_fen(outer.board->branch(!is_to_come).position())};
  return values;
}

}  // namespace

NamedValues inherited_values(Symbol symbol, const Inherited& inherited) {
  const std::optional<Ply> ply = inherited.ply;
  switch (symbol) {
    case Symbol::turns:
    case Symbol::turn:
    case Symbol::reply:
      return {{"expected", number_value(ply)}, {"side", side_value(ply)}, {"position", position_value(inherited.line)}};
    case Symbol::move:
      return {{"number", number_value(ply)}, {"side", side_value(ply)}, {"position", position_value(inherited.line)}};
    case Symbol::variation: return variation_values(*ply, *inherited.line);
    case Symbol::comment:
    case Symbol::body:
      return {{"annotates", ply_value(inherited.remark->annotates)},
              {"depth", count_value(inherited.remark->place.depth)},
              {"in_force", ply_value(ply)}};
    case Symbol::mention: return {{"in_force", ply_value(ply)}};
    default: return {};
  }
}

NamedValues synthesized_values(const Synthesized& synthesized, const Batch& batch, const Line* line) {
  NamedValues values = std::visit(Returned{batch}, synthesized);
  values.push_back({"after", position_value(line)});
  return values;
}

}  // namespace pgncheck
