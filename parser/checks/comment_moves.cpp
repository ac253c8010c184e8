// A comment does not say from which position its moves start, so each run is tried from all that its number could
// mean. An author needs few false alarms, so whatever has an innocent reading passes.

#include "parser/checks/comment_moves.h"

#include <map>

#include "diagnostics/messages.h"
#include "lexer/tags/tag_values.h"
#include "parser/board.h"
#include "parser/chess/fen.h"
#include "parser/chess/legal_moves.h"

namespace pgncheck {
namespace {

using chess::Position;
using Positions = std::vector<Position>;

// These keep a game's time linear.
constexpr std::ptrdiff_t most_neighbours = 32;
constexpr std::size_t most_readings = 128;

struct IsEarlier {
  bool operator()(Ply one, Ply other) const { return one - other < 0; }
};

template <class Value>
using ByPly = std::map<Ply, Value, IsEarlier>;

void add_new(Positions& all, const Positions& more) {
  for (const Position& position : more) {
    if (all.size() < most_readings && std::ranges::find(all, position) == all.end()) all.push_back(position);
  }
}

const Position* trusted_after(const Tree& tree, const TreeNode& move) {
  return move.is_in_doubt ? nullptr : tree.after(move);
}

// The positions of all the game's lines, by the move that is to be played in them.
class GamePositions {
 public:
  explicit GamePositions(const Tree& tree) {
    if (const Position* const start = tree.before(tree.root())) main_line_[tree.root().ply] = start;
    for (const TreeNode& node : Children(tree.root())) {
      if (node.is_move() && trusted_after(tree, node) != nullptr) main_line_[node.ply.next()] = tree.after(node);
    }
    for (const TreeNode& node : tree.nodes) {
      if (node.is_move() && trusted_after(tree, node) != nullptr)
        all_[node.ply.next()].push_back({&node, tree.after(node)});
    }
  }

  // The main line's, and then those of the variations around the comment.
  Positions at(Ply ply, const TreeNode& comment) const {
    Positions found;
    if (const auto main = main_line_.find(ply); main != main_line_.end()) found.push_back(*main->second);
    const auto all = all_.find(ply);
    if (all == all_.end()) return found;
    const std::vector<Reached>& reached = all->second;
    const auto next = std::ranges::upper_bound(reached, &comment, {}, &Reached::move);
    const auto end = next + std::min(most_neighbours, reached.end() - next);
    for (auto each = next - std::min(most_neighbours, next - reached.begin()); each != end; ++each)
      add_new(found, {*each->position});
    return found;
  }

 private:
  struct Reached {
    const TreeNode* move;
    const Position* position;
  };

  ByPly<const Position*> main_line_;
  ByPly<std::vector<Reached>> all_;
};

// A comment may leave open which piece moves, and what a pawn becomes.
Positions after_mention(const Positions& starts, const TreeNode& mention) {
  Positions ends;
  for (const Position& start : starts) {
    chess::MovePattern pattern = pattern_of(mention.move);
    if (start.kind_meant(pattern) != MoveKind::normal) {
      if (const auto castling = start.resolve(pattern)) add_new(ends, {start.after(*castling)});
      continue;
    }
    const Piece piece = start.piece_meant(pattern);
    const bool promotes = start.promotes(piece, pattern.to);
    if ((pattern.capture && !start.captures(piece, pattern.to)) || (!promotes && pattern.promotion != Piece::none))
      continue;
    if (promotes && pattern.promotion == Piece::none) pattern.promotion = Piece::queen;
    for (const chess::Square from : chess::Squares(start.candidates(pattern)))
      add_new(ends, {start.after({.piece = piece, .promotion = pattern.promotion, .from = from, .to = pattern.to})});
  }
  return ends;
}

Positions after_any_move(const Positions& starts) {
  Positions ends;
  for (const Position& start : starts) {
    for (const chess::Move move : chess::legal_moves(start)) add_new(ends, {start.after(move)});
  }
  return ends;
}

// A side in check cannot pass, so any answer will do.
Positions after_pass(const Positions& starts) {
  Positions ends;
  for (const Position& start : starts)
    add_new(ends, start.in_check() ? after_any_move({start}) : Positions{start.after({.kind = MoveKind::null})});
  return ends;
}

// Whether the prose before a mention has a number for the move before it, which was then not read: "26... h1Q 27.
// Rxh1".
bool follows_unread_move(const TreeNode& mention) {
  const std::string_view prose = (&mention - 1)->text();
  const Ply previous = mention.ply - 1;
  const std::size_t at =
      prose.substr(0, prose.rfind(std::to_string(mention.ply.number()))).rfind(std::to_string(previous.number()));
  return (&mention - 1)->is(NodeKind::prose) && at != std::string_view::npos;
}

// "E05: Open Catalan: 5 Nf3" is how ChessBase names an opening, whatever the order of the game's moves.
bool names_opening(const TreeNode& comment) {
  const std::string_view text = trimmed(comment.inside().text());
  return text.size() > 3 && is_upper(text[0]) && is_digit(text[1]) && is_digit(text[2]) && text[3] == ':';
}

// Where a comment stands in its line.
struct Standpoint {
  Ply next;
  const Position* now = nullptr;
  const Position* before_last = nullptr;
};

class CommentReplay {
 public:
  CommentReplay(Context& context, const GamePositions& game, const TreeNode& comment, Standpoint here)
      : context_(context), game_(game), comment_(comment), here_(here), last_{here.next, {*here.now}} {
    own_[here.next] = {*here.now};
    if (here.before_last != nullptr) own_[here.next - 1] = {*here.before_last};
  }

  void run() {
    for (const TreeNode& node : Children(comment_)) {
      if (!node.is(NodeKind::mention)) continue;
      node.number_source == NumberSource::own        ? read_numbered(node)
      : node.number_source == NumberSource::in_force ? read_in_run(node)
                                                     : read_in_prose(node);
    }
  }

 private:
  // Where some moves have led.
  struct Run {
    Ply next;
    Positions positions;
  };

  // The likeliest first.
  Positions known_at(Ply ply) const {
    const auto own = own_.find(ply);
    Positions known = ply == last_.next ? last_.positions : Positions();
    if (own != own_.end()) add_new(known, own->second);
    add_new(known, game_.at(ply, comment_));
    return known;
  }

  void remember(const Run& run) { add_new(own_[run.next], run.positions); }

  // As the next move of a known position, or as a threat.
  Run played_at(Ply ply, const TreeNode& mention) const {
    Run run{ply.next(), after_mention(known_at(ply), mention)};
    add_new(run.positions, after_mention(after_pass(known_at(ply - 1)), mention));
    return run;
  }

  // As something that its side could do now, and means to do later.
  Run played_as_plan(Ply ply, const TreeNode& mention) const {
    // The other side's move may be told in words: "If Black takes, 30. Nxa6 wins."
    const bool may_follow_words = ply == last_.next.next() && (has_run_ || mention.move.head.captures);
    Run run{ply.next(), may_follow_words ? after_mention(after_any_move(last_.positions), mention) : Positions()};
    for (const Run& from : {last_, Run{here_.next, {*here_.now}}}) {
      if (ply - from.next > 0)
        add_new(run.positions,
                after_mention(ply.side() == from.next.side() ? from.positions : after_pass(from.positions), mention));
    }
    return run;
  }

  void read_numbered(const TreeNode& mention) {
    // Many writers give one dot, or none, to a move of Black's that replaces one or goes on with a run.
    const Ply other_side = mention.ply.with(Side::black);
    const bool may_be_blacks =
        mention.ply != other_side && (here_.next - other_side > 0 || (has_run_ && other_side == last_.next));
    Run run = played_at(mention.ply, mention);
    Run blacks = may_be_blacks ? played_at(other_side, mention) : Run();
    const bool is_plan = run.positions.empty() && blacks.positions.empty();
    if (is_plan) run = played_as_plan(mention.ply, mention);
    if (mention.ply - last_.next < -1) is_unsure_ = false;
    // The moves that lead to a plan are not known, and after a gap they may be told in words.
    is_unsure_ |= (is_plan && !run.positions.empty()) || (has_run_ && mention.ply - last_.next > 1) ||
                  follows_unread_move(mention);
    if (run.positions.empty()) std::swap(run, blacks);
    remember(blacks);
    rival_ = std::move(blacks);
    if (run.positions.empty()) report(mention, mention.ply, known_at(mention.ply));
    go_on(run.positions.empty() ? Run{mention.ply.next()} : std::move(run));
  }

  void read_in_run(const TreeNode& mention) {
    Run run{last_.next.next(), after_mention(last_.positions, mention)};
    rival_ = {rival_.next.next(), after_mention(rival_.positions, mention)};
    remember(rival_);
    if (run.positions.empty() && !rival_.positions.empty()) std::swap(run, rival_);
    // After a comma it may be another choice, the next step of a plan, or only a square.
    const std::string_view before = (&mention - 1)->text();
    if (run.positions.empty() && (&mention - 1)->is(NodeKind::prose) && before.ends_with(','))
      return read_in_prose(mention);
    if (run.positions.empty()) report(mention, last_.next, last_.positions);
    go_on(std::move(run));
  }

  // It is not judged, but a later number may count it.
  void read_in_prose(const TreeNode& mention) {
    const Run answer{last_.next.next(), after_mention(last_.positions, mention)};
    for (const Ply ply : {last_.next - 1, last_.next, last_.next + 1, here_.next - 1, here_.next, here_.next + 1})
      remember(played_at(ply, mention));
    if (mention.number_source == NumberSource::in_force) last_.positions.clear();
    if (!answer.positions.empty() && has_run_) last_ = answer;
  }

  void go_on(Run run) {
    remember(last_ = std::move(run));
    has_run_ = true;
  }

  // What follows from a move that failed is not known.
  void report(const TreeNode& mention, Ply ply, const Positions& starts) {
    if (starts.empty() || is_unsure_ || (failed_ && ply - *failed_ >= 0)) return;
    failed_ = ply;
    const chess::MovePattern pattern = pattern_of(mention.move);
    const chess::Explanation why = chess::explain(starts.front(), pattern);
    const bool is_possible = why.reason.empty() || why.ambiguous();
    const bool fits_black = mention.number_source == NumberSource::own && ply.is_white() &&
                            !played_at(ply.next(), mention).positions.empty();
    const Message reason = fits_black    ? msg::fits_as_blacks(ply.next().text())
                           : is_possible ? msg::nothing_to_capture(square_text(pattern.to))
                                         : why.reason;
    context_.faults.report(
        diagnose(Code::comment_move, mention.span, msg::comment_move(ply.text(), mention.span, reason))
            .note(mention.span, msg::position_is(starts.front().side_to_move(), chess::write_fen(starts.front())),
                  chess::draw_board(starts.front())));
  }

  Context& context_;
  const GamePositions& game_;
  const TreeNode& comment_;
  Standpoint here_;
  ByPly<Positions> own_;  // where the comment stands, and where its runs have led
  Run last_;
  Run rival_;  // the same run, if its first number was Black's
  bool has_run_ = false;
  bool is_unsure_ = false;  // of the positions of the last run
  std::optional<Ply> failed_;
};

}  // namespace

void check_comment_moves(Context& context, Span game) {
  if (!context.read_tree || game.text().find_first_of("{(;") == std::string_view::npos) return;
  TreeBuilder builder({}, true);
  context.read_tree(game.begin, builder);
  const Tree& tree = builder.tree();
  const GamePositions positions(tree);
  for (const TreeNode& line : tree.nodes) {
    if (line.kind > NodeKind::variation) continue;
    Standpoint here{line.ply, tree.before(line)};
    for (const TreeNode& node : Children(line)) {
      if (node.is_move()) here = {node.ply.next(), trusted_after(tree, node), here.now};
      if (node.is(NodeKind::comment) && here.now != nullptr && !names_opening(node))
        CommentReplay(context, positions, node, here).run();
    }
  }
}

}  // namespace pgncheck
