// pgncheck as a library. Include <pgncheck/pgncheck.h>. All the text of a game is UTF-8.
#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#pragma GCC visibility push(default)

namespace pgncheck::api {

// Each is the command's option of that name. A bad value throws std::invalid_argument. No pgncheck.toml is read.
struct Options {
  bool legal = false;
  bool pedantic = false;
  std::string dialect = "standard";
  std::string pieces = "en";
  std::string encoding = {};
  std::vector<std::string> warnings = {};  // what follows -W, such as "no-castling-zeros"
  std::vector<std::string> where = {};     // such as "WhiteElo >= 2000"; not for `fix` or `format`
  bool descriptive = false;
  std::string game = {};                   // indexes in each file, such as "3,10-20"; like `where`
  std::vector<std::string> position = {};  // FENs that the main line reaches; like `where`
};

// An input that could not be opened, is damaged, or holds no PGN. A faulty game is not one: it has diagnostics.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class Side { white, black };
enum class Piece { pawn, knight, bishop, rook, queen, king };
enum class Winner { white, black, draw };
enum class Ending { variant, mate, stalemate, insufficient, repetition, fifty };
enum class Place { mainline, variation, comment };
enum class Severity { warning, error };

// Lines and columns count from 1, and columns count characters.
struct Note {
  std::string message;
  std::uint64_t line = 0;
  std::uint64_t column = 0;
};

// Replaces a range, whose end is exclusive.
struct Fix {
  std::uint64_t line = 0;
  std::uint64_t column = 0;
  std::uint64_t end_line = 0;
  std::uint64_t end_column = 0;
  std::string text;
  bool certain = false;
};

// One guess at what a miscopied game was.
struct Repair {
  std::string message;
  std::vector<Fix> edits;
};

struct Diagnostic {
  std::string file;
  Severity severity = Severity::error;
  std::string name;  // stable, unlike the message
  std::string message;
  std::uint64_t line = 0;
  std::uint64_t column = 0;
  std::uint64_t end_line = 0;
  std::uint64_t end_column = 0;
  std::vector<Note> notes;
  std::vector<Fix> fixes;       // they belong together
  std::string text;             // all of it, laid out as by the command
  std::vector<Repair> repairs;  // under `legal`; the best first, which is also `fixes`
};

// What neither the text nor the board tells is empty.
struct Capture {
  std::string move;
  std::optional<std::uint32_t> number;
  std::optional<Side> side;
  Place place = Place::mainline;
  std::optional<Piece> piece;
  std::string from_square;
  std::string to_square;
  std::optional<Piece> captured;
  std::optional<bool> en_passant;
  std::uint64_t line = 0;
  std::uint64_t column = 0;
};

// The colour is "green", "red", "yellow" or "blue", or empty for any other.
struct Arrow {
  std::string from_square;
  std::string to_square;
  std::string color;
};

struct MarkedSquare {
  std::string square;
  std::string color;
};

struct Move;

struct Variation {
  std::vector<std::string> comments;  // before its first move
  std::vector<Move> moves;
};

struct Move {
  std::string san;  // in English letters; a garbled move is as it was written
  std::uint32_t number = 0;
  Side side = Side::white;
  std::string uci;  // under `legal`, as far as its line can be replayed; or else empty
  std::string fen;  // after the move; likewise
  std::vector<unsigned> nags;
  std::vector<std::string> comments;
  std::vector<Variation> variations;  // each in place of this move
  // What the commands in its comments say.
  std::optional<double> clock;  // the seconds that are left
  std::optional<double> eval;   // in pawns, for White
  std::optional<int> mate;      // in so many moves; negative if Black gives it
  std::vector<Arrow> arrows;
  std::vector<MarkedSquare> squares;
};

// Indexes from 0, which lead to a move or a line. {} is the main line, {4} its fifth move, {4, 0} the first variation
// of that, and {4, 0, 1} the second move of the variation.
using Path = std::vector<std::size_t>;

// A game owns its data. A copy is cheap, and an edit of one leaves the other as it is. Any number of threads may read
// a game that none edits.
class Game {
 public:
  // The seven usual tags with unknown values, no move, and the result "*". It is `legal`.
  Game();

  struct Data;
  explicit Game(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
  const Data& data() const { return *data_; }

  const std::string& file() const;
  std::uint64_t index() const;  // from 1 in its file
  std::uint64_t line() const;
  const std::string& text() const;

  // If it has an error, the rest is all that could be read.
  bool valid() const;
  const std::vector<Diagnostic>& diagnostics() const;

  // Names and values, in file order.
  const std::vector<std::pair<std::string, std::string>>& tags() const;
  // The last one of this name, in any letter case.
  std::optional<std::string> tag(std::string_view name) const;
  const std::string& result() const;  // empty if it is missing
  std::optional<Winner> winner() const;
  std::optional<Ending> ending() const;  // what the last position shows, under `legal`

  const std::string& fen() const;                    // before the first move, under `legal`
  const std::vector<std::string>& comments() const;  // before the first move
  const std::vector<Move>& moves() const;            // the main line

  std::size_t capture_count() const;
  const std::string& capture_text() const;
  const std::vector<Capture>& captures() const;

  // An edit shows in all of the above, and ends the life of the references that they gave. The rest of the text stays
  // as it is written. An edit that cannot be made throws std::invalid_argument, and changes nothing.

  // Both take all tags of that name, in any letter case. Result also sets the result, and FEN brings a SetUp tag.
  void set_tag(std::string_view name, std::string_view value);
  void remove_tag(std::string_view name);
  void set_result(std::string_view result);  // with the Result tag, if there is one

  // Those after a move, or before the first move of a line.
  void set_comments(const Path& move_or_line, const std::vector<std::string>& comments);
  void set_nags(const Path& move, const std::vector<unsigned>& nags);

  // Moves are in English SAN or in UCI, and are checked on the board.
  void add_move(std::string_view move, const Path& line = {});
  void add_moves(const std::vector<std::string>& moves, const Path& line = {});
  // Both take a move and the rest of its line, with their notes. A variation that is left without a move goes.
  void replace_moves(const Path& first, const std::vector<std::string>& moves);
  void remove_moves(const Path& first);
  void add_variation(const Path& move, const std::vector<std::string>& moves);
  void remove_variation(const Path& variation);

 private:
  std::shared_ptr<const Data> data_;
};

// Gives games one after another, and holds only a few at a time. It is for one thread at a time.
class Reader {
 public:
  class State;
  explicit Reader(std::unique_ptr<State> state);
  Reader(Reader&& other) noexcept;
  Reader& operator=(Reader&& other) noexcept;
  ~Reader();

  // None at the end. Throws Error, after the games before the trouble; a further call goes on with the next file.
  std::optional<Game> next();

  // What no game's diagnostics can tell, so far: an empty file, a guessed encoding, a tag that no game had.
  std::vector<std::string> warnings() const;

  class Iterator {
   public:
    using value_type = Game;
    using difference_type = std::ptrdiff_t;

    explicit Iterator(Reader& reader) : reader_(&reader), game_(reader.next()) {}
    const Game& operator*() const { return *game_; }
    const Game* operator->() const { return &*game_; }
    Iterator& operator++() { return *this = Iterator(*reader_); }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return !game_; }

   private:
    Reader* reader_;
    std::optional<Game> game_;
  };

  Iterator begin() { return Iterator(*this); }
  static std::default_sentinel_t end() { return {}; }

 private:
  std::unique_ptr<State> state_;
};

std::vector<Game> parse(std::string_view text, const Options& options = {});

// A file, an archive or a folder, as the command reads them.
Reader read(const std::filesystem::path& path, const Options& options = {});
// The stream must outlive the reader.
Reader read(std::istream& stream, const Options& options = {});

struct WriteOptions {
  std::string encoding = {};  // if it is empty, that of the first game's file
};

// Writes games so that they read back as the same games. One that was not edited is written byte for byte, unless the
// encoding is another. All throw Error if they cannot write, or if the encoding lacks a character.
class Writer {
 public:
  // The file appears whole at `finish`, or not at all. It may be one that is being read.
  explicit Writer(const std::filesystem::path& path, const WriteOptions& how = {});
  // The stream must outlive the writer.
  explicit Writer(std::ostream& stream, const WriteOptions& how = {});
  Writer(Writer&& other) noexcept;
  Writer& operator=(Writer&& other) noexcept;
  ~Writer();

  void write(const Game& game);
  void finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// A game, a Reader or any other range of games, to a path or a stream.
template <class Games = std::vector<Game>, class Destination>
void write(Games&& games, Destination&& destination, const WriteOptions& how = {}) {
  Writer writer(destination, how);
  if constexpr (std::is_convertible_v<Games, const Game&>) {
    writer.write(games);
  } else {
    for (const Game& game : games) writer.write(game);
  }
  writer.finish();
}

struct FixOptions {
  bool unsafe = false;
  bool salvage = false;
};

struct FormatOptions {
  unsigned width = 79;
  bool indent = false;
  std::vector<std::string> strip = {};        // "comments", "variations", "nags", "clocks", "evals", "tags"
  std::vector<std::string> keep = {};         // "glyphs", "paragraphs"
  std::string spell = {};                     // "long", "uci", "figurine", or a language such as "de"
  std::vector<std::string> set = {};          // "Site=Lowtown", or "Site=" to remove it
  std::filesystem::path rename_players = {};  // CSV with the columns old and new
  std::vector<std::filesystem::path> openings = {};
};

// As `pgncheck fix` and `pgncheck fmt` write. A game whose errors remain is kept, and `warnings` gets a line that
// says where it is and why.
// `fix` keeps the encoding and `format` writes UTF-8. Both pass on bytes of unknown encoding unchanged.
std::string fix(std::string_view text, const Options& options = {}, const FixOptions& how = {},
                std::vector<std::string>* warnings = nullptr);
std::string format(std::string_view text, const Options& options = {}, const FormatOptions& how = {},
                   std::vector<std::string>* warnings = nullptr);

struct SelectOptions {
  bool unique = false;
  bool merge = false;
  bool fold = false;
  std::vector<std::string> sort = {};  // "Date", "-WhiteElo"
  std::string split = {};              // "out/{Event}.pgn"
  // These are for `select_files`.
  bool overwrite = false;
  std::filesystem::path output = {};
  std::filesystem::path duplicates = {};
};

struct Selected {
  std::string text;  // in the encoding of the input; empty if the games went elsewhere
  std::map<std::string, std::string>
      parts;  // of `split`, by path; `select_files` writes the texts and leaves them empty
  std::uint64_t read = 0;
  std::uint64_t kept = 0;
  std::vector<std::string> notes;     // which games were left out or merged, and which values of their tags gave way
  std::vector<std::string> errors;    // of the chosen games
  std::vector<std::string> warnings;  // such as a tag that no game had
};

// As `pgncheck select` writes. The first touches no file. The second reads files, archives and folders, and writes
// `output` and the files of `split` whole or not at all; it throws Error if it cannot.
Selected select(std::string_view text, const Options& options = {}, const SelectOptions& how = {});
Selected select_files(const std::vector<std::filesystem::path>& paths, const Options& options = {},
                      const SelectOptions& how = {});

// The CSV of `pgncheck select --players`, for `rename_players`.
std::string players(std::string_view text, const Options& options = {});

}  // namespace pgncheck::api

#pragma GCC visibility pop
