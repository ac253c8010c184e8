#include "app/teach/suite/samples.h"

#include <utility>

#include "app/teach/suite/spelling.h"

namespace pgncheck::suite {
namespace {

constexpr int turns_of_long_game = 101;

// clang-format off
constexpr Sample valid_table[] = {
    {Topic::results, translatable("a draw written with halves"), "1. @x @m ½-½@e\n"},
    {Topic::results, translatable("a full stop after the result"), "1. @x @m @r.\n"},
    {Topic::moves, translatable("castling on both sides"), "1. O-O O-O-O 2. O-O-O+ O-O# @r\n"},
    {Topic::moves, translatable("promotion to each piece"), "1. e8=Q <bxa1=N>+ 2. <gxh8=R> c1=B! @r\n"},
    {Topic::moves, translatable("the letter P for a pawn"), "1. Pe4 <Pdxe4> @r\n"},
    {Topic::moves, translatable("a file before the square"), "1. Nbd2 <Raxd8> @r\n"},
    {Topic::moves, translatable("a rank before the square"), "1. R1a3 <N5xf4> @r\n"},
    {Topic::moves, translatable("both a file and a rank before the square"), "1. Qh4e1 <Qa8xd5> @r\n"},
    {Topic::moves, translatable("moves that no board allows"), "1. <xh1> 8a1 2. <h8xh8> <3xb2> @r\n"},
    {Topic::moves, translatable("every piece and every corner"), "1. Ka1 Qh8 2. Ra8 Bh1 3. Nb1 <bxc8> @r\n"},
    {Topic::moves, translatable("every annotation sign"), "1. @m! @m? 2. @x!! @m?? 3. @m!? @x?! @r\n"},
    {Topic::moves, translatable("both check signs"), "1. @x+ @m#!? @r\n"},
    {Topic::moves, translatable("one capture written twice"), "1. <exd5> <exd5> @r\n"},
    {Topic::numbers, translatable("no space after a number"), "1.@m 1...@x 2.@x @r\n"},
    {Topic::numbers, translatable("an ellipsis for three dots"), "1. @m 1… @x @r\n"},
    {Topic::numbers, translatable("numbers of two and three digits"), "@T@r\n"},
    {Topic::tags, translatable("an empty value"), "[Event \"\"]\n@r\n"},
    {Topic::tags, translatable("spaces and signs in a value"), "[Event \"Quill, A. - 1914.08.01 1-0\"]\n1. @x @r\n"},
    {Topic::tags, translatable("escaped quotes in a value"), "[Event \"\\\"Rapid\\\" Cup\"]\n1. @x @r\n"},
    {Topic::tags, translatable("a value that ends in a backslash"), "[Event \"a\\\\\"]\n[Site \"b\"]\n1. @x @r\n"},
    {Topic::tags, translatable("brackets in a value"), "[Event \"a] {b (c [d\"]\n1. @x @r\n"},
    {Topic::tags, translatable("a capture in a tag does not count"), "[Opening \"2. exd5 Qxd5\"]\n[Nxe4 \"a\"]\n1. @x @r\n"},
    {Topic::tags, translatable("names with digits and signs"), "[4evB \"a\"]\n[Time_Control-2 \"b\"]\n@r\n"},
    {Topic::tags, translatable("letters beyond ASCII in a tag"), "[Descripción \"Muñoz – Ørn\"]\n@r\n"},
    {Topic::comments, translatable("a capture in a nested comment"), "1. @m {@x (@x {@x} @x) @x} @x @r\n"},
    {Topic::comments, translatable("comments nested twenty deep"), "1. @m {{{{{((((({({({({({(@x)})})})})})))))}}}}} @m @r\n"},
    {Topic::comments, translatable("two comments on one line"), "1. @m {good} @x {bad} 2. @m (plan) @x (slow) @r\n"},
    {Topic::comments, translatable("a comment of several lines"), "1. @m {good\n@x\n\nbetter} @m (plan\n@x) @r\n"},
    {Topic::comments, translatable("words with an x are no captures"), "1. @m {Rex, 2x5, exchange, x} @x @r\n"},
    {Topic::comments, translatable("a move that a letter or digit touches is a word"), "1. @m {boxe4 Nxd5s Nxd55 9Qxe4} @x @r\n"},
    {Topic::comments, translatable("a square off the board is a word"), "1. @m {Nxd9 Qxi4 Bxa0} @x @r\n"},
    {Topic::comments, translatable("a capture that punctuation touches"), "1. @m {<Nxd5>. ...<Bxc3>+ 17.<Qxg7>, \"<Rxa1>\"; <exf6>:} @m @r\n"},
    {Topic::comments, translatable("two captures that a slash parts"), "1. @m {<Nxd5>/<Bxd5>} @m @r\n"},
    {Topic::comments, translatable("odd captures in a comment"), "1. @m {<bxa1=Q>+ <Raxd8> <xh1> <Pdxe4>} @m @r\n"},
    {Topic::comments, translatable("wrong numbers in a comment are no error"), "1. @m {9. @m 3... @x 3. @m} @m 2. @m (7. @x 1. @m) @r\n"},
    {Topic::comments, translatable("loose numbers and dots in a comment"), "1. @m {1914, 2. ... 17 ....} @x @r\n"},
    {Topic::comments, translatable("a result in a comment"), "1. @m {1-0 0-1 1/2-1/2 @x} @x @r\n"},
    {Topic::comments, translatable("quotes and square brackets in a comment"), "1. @m {a \"b [c @x} @m (d] \\ @x) @r\n"},
    {Topic::comments, translatable("other signs in a comment"), "1. @m {50% ; * $1 + # !!! = @x} @x @r\n"},
    {Topic::comments, translatable("letters beyond ASCII in a comment"), "1. @m {¡según Réti! – @x} @m @r\n"},
    {Topic::games, translatable("each game is counted on its own"), "1. @x @x @r\n\n1. @m @r\n\n1. @x @r\n"},
    {Topic::games, translatable("each game is numbered from 1"), "@t1. @m @x 2. @m @m @r\n\n@t1. @x @m 2. @x @r\n"},
    {Topic::games, translatable("a game that follows a turn without a reply"), "1. @x @r\n\n1. @m @x 2. @x @x @r\n"},
    {Topic::games, translatable("a comment in each game"), "@t1. @m {@x} @r\n\n@t1. @m (@x @x) @r\n"},
    {Topic::layout, translatable("no line end after the last result"), "1. @x @r"},
    {Topic::layout, translatable("empty lines around everything"), "\n\n@t\n\n1. @x\n\n@m @r\n\n\n"},
    {Topic::layout, translatable("CR LF line ends"), "[Event \"a\"]\r\n\r\n1. @x {good\r\n@x}\r\n@m @r\r\n"},
    {Topic::layout, translatable("tabs and runs of spaces"), "[Event \t \"a\"]  \n\t1.\t@x   @m\t@r \n"},
    {Topic::layout, translatable("each token on its own line"), "1.\n@x\n{\n@x\n}\n1...\n@m\n@r\n"},
    {Topic::layout, translatable("no spaces around comments"), "1. @m{@x}@x(good)2. @m{plan}@r\n"},
    {Topic::layout, translatable("two games on one line"), "1. @x @r 1. @m @r\n"},
};

// Each has one fault.
constexpr Sample invalid_table[] = {
    {Topic::results, translatable("an empty file"), ""},
    {Topic::results, translatable("no result"), "1. @m @m\n"},
    {Topic::results, translatable("tags without a game"), "@t"},
    {Topic::results, translatable("an unfinished game"), "1. @m @m *\n"},
    {Topic::results, translatable("a result that does not exist"), "1. @m @m 1-1\n"},
    {Topic::results, translatable("half a draw"), "1. @m @m 1/2\n"},
    {Topic::results, translatable("text after the result"), "1. @m @r end\n"},
    {Topic::results, translatable("two full stops after the result"), "1. @m @r..\n"},
    {Topic::moves, translatable("rank 9"), "1. @m Nf9 @r\n"},
    {Topic::moves, translatable("rank 0"), "1. @m e0 @r\n"},
    {Topic::moves, translatable("file i"), "1. @m Ni4 @r\n"},
    {Topic::moves, translatable("a letter that is no piece"), "1. @m Zf3 @r\n"},
    {Topic::moves, translatable("a piece in lower case"), "1. @m nf3 @r\n"},
    {Topic::moves, translatable("a capture without a square"), "1. @m Nx @r\n"},
    {Topic::moves, translatable("two capture signs"), "1. @m Nxxf3 @r\n"},
    {Topic::moves, translatable("promotion to a king"), "1. @m e1=K @r\n"},
    {Topic::moves, translatable("promotion to nothing"), "1. @m e1= @r\n"},
    {Topic::moves, translatable("castling with zeros"), "1. @m 0-0 2. @m @r\n"},
    {Topic::moves, translatable("castling with four letters"), "1. @m O-O-O-O @r\n"},
    {Topic::moves, translatable("two check signs"), "1. @m++ @m @r\n"},
    {Topic::moves, translatable("three annotation signs"), "1. @m!!! @m @r\n"},
    {Topic::moves, translatable("a character that starts no token"), "1. @m & @m @r\n"},
    {Topic::numbers, translatable("the first turn is 0"), "0. @m @m @r\n"},
    {Topic::numbers, translatable("the first turn is 2"), "2. @m @m 3. @m @r\n"},
    {Topic::numbers, translatable("a number is skipped"), "1. @m @m 3. @m @m 4. @m @r\n"},
    {Topic::numbers, translatable("a number is repeated"), "1. @m @m 2. @m @m 2. @m @m 3. @m @r\n"},
    {Topic::numbers, translatable("one number is mistyped"), "1. @m @m 7. @m @m 3. @m @r\n"},
    {Topic::numbers, translatable("the number of the last turn is wrong"), "1. @m @m 2. @m @m 4. @m @r\n"},
    {Topic::numbers, translatable("a number with a digit too many"), "1. @m @m 12. @m @m 3. @m @r\n"},
    {Topic::numbers, translatable("a wrong number after a comment"), "1. @m @m {4. @m} 5. @m @m 3. @m @r\n"},
    {Topic::numbers, translatable("the number of a reply is too high"), "1. @m 2... @m 2. @m @r\n"},
    {Topic::numbers, translatable("the number of a reply is too low"), "1. @m @m 2. @m {good} 1... @m @r\n"},
    {Topic::numbers, translatable("a reply has one dot"), "1. @m 1. @m 2. @m @r\n"},
    {Topic::numbers, translatable("a reply has two dots"), "1. @m 1.. @m @r\n"},
    {Topic::numbers, translatable("a turn has three dots"), "1. @m @m 2... @m @m @r\n"},
    {Topic::numbers, translatable("a number has no dot"), "1. @m @m 2 @m @r\n"},
    {Topic::numbers, translatable("a turn before the last has no reply"), "1. @m @m 2. @m 3. @m @r\n"},
    {Topic::numbers, translatable("a comment stands for the reply"), "1. @m {@m} 2. @m @m @r\n"},
    {Topic::numbers, translatable("a turn has three moves"), "1. @m @m @m 2. @m @r\n"},
    {Topic::tags, translatable("a value without quotes"), "[Event Spring]\n1. @m @r\n"},
    {Topic::tags, translatable("a value that is not closed"), "[Event \"Spring]\n1. @m @r\n"},
    {Topic::tags, translatable("a quote that is not escaped"), "[Event \"a\"b\"]\n1. @m @r\n"},
    {Topic::tags, translatable("a value of two lines"), "[Event \"Spring\nOpen\"]\n1. @m @r\n"},
    {Topic::tags, translatable("a name of two words"), "[Event Name \"a\"]\n1. @m @r\n"},
    {Topic::tags, translatable("two tags on one line"), "[Event \"a\"] [Site \"b\"]\n1. @m @r\n"},
    {Topic::tags, translatable("a move on the line of a tag"), "[Event \"a\"] 1. @m @r\n"},
    {Topic::comments, translatable("a brace that is never closed"), "1. @m @m {@m @r\n"},
    {Topic::comments, translatable("a parenthesis that is never closed"), "1. @m @m (good @r\n"},
    {Topic::comments, translatable("a brace closed by a parenthesis"), "1. @m {good) @m @r\n"},
    {Topic::comments, translatable("a parenthesis closed by a brace"), "1. @m (good} @m @r\n"},
    {Topic::comments, translatable("an inner parenthesis that is never closed"), "1. @m {good (plan} @m @r\n"},
    {Topic::comments, translatable("an inner brace that is never closed"), "1. @m (good {plan) @m @r\n"},
    {Topic::comments, translatable("inner brackets of two kinds"), "1. @m (good {plan) weak) @m @r\n"},
    {Topic::comments, translatable("a closing parenthesis inside braces"), "1. @m {good) plan} @m @r\n"},
    {Topic::comments, translatable("a brace that closes nothing"), "1. @m {good} } @m @r\n"},
    {Topic::comments, translatable("two comments in a row"), "1. @m {good} {plan} @m @r\n"},
    {Topic::comments, translatable("a comment before the first turn"), "{good} 1. @m @r\n"},
    {Topic::comments, translatable("a comment between a number and its move"), "1. {good} @m @r\n"},
    {Topic::comments, translatable("a comment after the result"), "1. @m @r {good}\n"},
    {Topic::games, translatable("the second game goes on numbering"), "@t1. @m @m @r\n\n@t2. @m @m @r\n"},
    {Topic::games, translatable("a wrong number in the second game"), "1. @m @r\n\n1. @m @m 3. @m @r\n"},
    {Topic::games, translatable("a wrong number in the first of two games"), "1. @m @m 3. @m @r\n\n1. @m @r\n"},
    {Topic::games, translatable("the first game has no result"), "@t1. @m @m\n\n@t1. @m @r\n"},
    {Topic::games, translatable("the second game has no result"), "@t1. @m @r\n\n@t1. @m @m\n"},
    {Topic::games, translatable("a comment stays open into the next game"), "1. @m {good @r\n\n@t1. @m @r\n"},
    {Topic::games, translatable("the next game closes an open comment"), "1. @m {good @r\n\n[Event \"a\"]\n[Site \"b\"]\n1. @m } @m @r\n"},
};
// clang-format on

class PatternFiller {
 public:
  explicit PatternFiller(Dice& dice) : dice_(dice) {}

  void fill(std::string_view pattern) {
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      if (pattern[at] == '@') {
        fill_in(pattern[++at]);
      } else if (pattern[at] == '<') {
        ++count_;
      } else if (pattern[at] != '>') {
        made.text += pattern[at];
      }
    }
  }

  TestCase made;

 private:
  void fill_in(char what) {
    constexpr std::string_view results[] = {"1-0", "0-1", "1/2-1/2"};
    if (what == 'm' || what == 'x') made.text += spell_move(dice_, what == 'x');
    if (what == 'x') ++count_;
    if (what == 'r') made.text += dice_.pick(results);
    if (what == 'r' || what == 'e') made.captures.push_back(std::exchange(count_, 0));
    if (what == 't') made.text += "[Event " + spell(dice_, "string") + "]\n";
    for (int turn = 1; what == 'T' && turn <= turns_of_long_game; ++turn) {
      const std::string number = std::to_string(turn);
      fill(number + (turn % 5 == 0 ? ". @x " : ". @m @m "));
      if (turn % 5 == 0) fill(number + "... @m\n");
    }
  }

  Dice& dice_;
  std::uint64_t count_ = 0;
};

}  // namespace

std::span<const Sample> valid_samples() { return valid_table; }
std::span<const Sample> invalid_samples() { return invalid_table; }

TestCase filled_in(const Sample& sample, Dice& dice) {
  PatternFiller filler(dice);
  filler.fill(sample.pattern);
  return std::move(filler.made);
}

}  // namespace pgncheck::suite
