#include "app/engine/tabulate/moves_json.h"

#include "app/engine/tabulate/json_values.h"
#include "app/engine/tabulate/lines.h"

namespace pgncheck {
namespace {

struct JsonLine;

struct JsonMove {
  std::string san;
  std::uint32_t number = 0;
  Side side = Side::white;
  std::string uci;
  std::string fen;
  std::vector<unsigned> nags;
  std::vector<std::string> comments;
  std::vector<JsonLine> variations;
  Span written;
  Commands commands;
};

struct JsonLine {
  std::vector<std::string> comments;
  std::vector<JsonMove> moves;
};

class LineJson {
 public:
  LineJson(Buffer& out, Locator& locator) : out_(out), locator_(locator) {}

  // Without its braces.
  void line(const JsonLine& line) {
    out_ << R"("comments":)";
    texts(line.comments);
    out_ << R"(,"moves":)";
    list(line.moves, [&](const JsonMove& each) {
      move(each);
      out_ << R"(,"variations":)";
      list(each.variations, [&](const JsonLine& variation) {
        out_ << "{";
        this->line(variation);
        out_ << "}";
      });
      out_ << "}";
    });
  }

  // One of our own, which needs no escaping.
  void word(std::string_view text) { text.empty() ? out_ << "null" : out_ << "\"" << text << "\""; }

 private:
  void list(const auto& items, const auto& write) {
    out_ << "[";
    for (const auto& item : items) {
      if (&item != items.data()) out_ << ",";
      write(item);
    }
    out_ << "]";
  }

  void texts(const std::vector<std::string>& all) {
    list(all, [&](const std::string& text) { out_ << json_string(text); });
  }

  void real(std::optional<double> value) {
    value ? out_.advance_to(write_real(out_.room(room_for_real), *value)) : void(out_ << "null");
  }

  void drawings(std::vector<Drawing> all, bool are_arrows) {
    std::erase_if(all, [&](const Drawing& each) { return (each.from != chess::no_square) != are_arrows; });
    list(all, [&](const Drawing& each) {
      are_arrows ? out_ << R"({"from":")" << square_text(each.from) << R"(","to":")" : out_ << R"({"square":")";
      out_ << square_text(each.to) << R"(","color":)";
      word(each.color);
      out_ << "}";
    });
  }

  // All but its variations, which recurse.
  [[gnu::noinline]] void move(const JsonMove& move) {
    out_ << R"({"san":)" << json_string(move.san) << R"(,"number":)" << move.number << R"(,"side":)";
    word(move.side == Side::white ? "white" : "black");
    out_ << R"(,"uci":)";
    word(move.uci);
    out_ << R"(,"fen":)";
    word(move.fen);
    const Location begin = locator_.locate(move.written.begin);
    const Location end = locator_.locate(move.written.end);
    out_ << R"(,"line":)" << begin.line << R"(,"column":)" << begin.column;
    out_ << R"(,"end_line":)" << end.line << R"(,"end_column":)" << end.column << R"(,"nags":)";
    list(move.nags, [&](unsigned nag) { out_ << nag; });
    out_ << R"(,"comments":)";
    texts(move.comments);
    out_ << R"(,"clock":)";
    real(move.commands.clock);
    out_ << R"(,"eval":)";
    real(move.commands.eval);
    out_ << R"(,"mate":)" << (move.commands.mate ? std::to_string(*move.commands.mate) : "null") << R"(,"arrows":)";
    drawings(move.commands.drawings, true);
    out_ << R"(,"squares":)";
    drawings(move.commands.drawings, false);
  }

  Buffer& out_;
  Locator& locator_;
};

}  // namespace

void add_moves_json(Buffer& out, const Window& window, const Game& game, Locator& locator) {
  TreeBuilder builder;
  const Tree& tree = tree_of(window, game, window.batch.is_replayed, builder);
  JsonLine main;
  LineReader<JsonLine, JsonMove>(tree, [](JsonMove& move, Span written, const Commands& commands) {
    move.written = written;
    move.commands = commands;
  }).read(tree.root(), main);
  out.advance_to(out.room(0) - 1);
  LineJson json(out << R"(,"fen":)", locator);
  const chess::Position* const start = tree.before(tree.root());
  json.word(start == nullptr ? "" : chess::write_fen(*start));
  out << ",";
  json.line(main);
  out << "}";
}

}  // namespace pgncheck
