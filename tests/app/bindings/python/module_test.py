"""The installed wheel."""
import ast
import csv
import doctest
import gc
import gzip
import importlib.metadata
import io
import itertools
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
import warnings
import weakref
from pathlib import Path

import chess.pgn
import duckdb
import pandas
import polars

import pgncheck

ROOT = Path(__file__).resolve().parents[4]
EXAMPLES = ROOT / "data/examples"
LEAGUE = EXAMPLES / "league.pgn"


class Reading(unittest.TestCase):
    def test_every_kind_of_source_gives_the_same_games(self):
        text = LEAGUE.read_text()
        with open(LEAGUE) as file:
            sources = (LEAGUE, str(LEAGUE), file, io.BytesIO(gzip.compress(text.encode("utf-16"))))
            readings = [list(pgncheck.read(source)) for source in sources]
        for games in (*readings, pgncheck.parse(text), pgncheck.parse(text.encode("cp850"), encoding="cp850")):
            self.assertEqual([game.tags["Black"] for game in games], ["Muñoz, Inés", "Quill, Ada", "Ines Munoz"])

    def test_moves_agree_with_python_chess(self):
        def ours(moves):
            return [(move.san, move.uci, move.fen, set(move.nags), [ours(line.moves) for line in move.variations])
                    for move in moves]

        def theirs(first):
            return [(node.san(), node.uci(), node.board().fen(en_passant="fen"), node.nags,
                     [theirs(other) for other in node.parent.variations[1:] if node.starts_variation() is False])
                    for node in (first, *first.mainline())]

        text = (EXAMPLES / "opera.pgn").read_text()
        self.assertEqual(ours(pgncheck.parse(text, legal=True)[0].moves),
                         theirs(chess.pgn.read_game(io.StringIO(text)).next()))

    def test_a_part_outlives_its_game(self):
        move = pgncheck.parse("1. e4 (1. d4 {so}) *")[0].moves[0].variations[0].moves[0]
        pgncheck.parse("1. a3 (1. b3 {no}) * " * 1000)
        self.assertEqual((repr(move), move.comments, move.uci), ("<Move 1. d4>", ["so"], None))

    def test_mistakes_are_named(self):
        for error, words, call in (
                (pgncheck.Error, "cannot read none.pgn: No such file", lambda: list(pgncheck.read("none.pgn"))),
                (pgncheck.Error, "no-game", lambda: pgncheck.parse("hello")),
                (ValueError, "did you mean '>='", lambda: pgncheck.read(LEAGUE, where="plies => 3")),
                (ValueError, "use parse", lambda: pgncheck.read("1. e4 *\n")),
                (ValueError, "decoded already", lambda: pgncheck.parse("*", encoding="cp1251")),
                (ValueError, "not 'plies'", lambda: pgncheck.table(LEAGUE, "plies")),
                (ValueError, "'x' cannot be stripped", lambda: pgncheck.format("*", strip="x")),
                (TypeError, "unknown option 'legl'", lambda: pgncheck.parse("*", legl=True)),
                (TypeError, "parse takes text", lambda: pgncheck.read(b"1. e4 *"))):
            self.assertRaisesRegex(error, re.escape(words), call)

    def test_a_message_names_the_options_of_python(self):
        self.assertIn("'pieces=\"de\"' reads", pgncheck.parse("1. e4 e5 2. Sf3 Sc6 3. Lb5 *")[0].diagnostics[0].message)
        self.assertIn("; legal=True finds", pgncheck.parse("1. e2e4 e7e5 *")[0].diagnostics[0].message)
        self.assertRaisesRegex(ValueError, "^dialect takes one of", pgncheck.fix, "*", dialect="x")
        self.assertRaisesRegex(ValueError, "^'x' cannot be stripped; choose any of clocks, ",
                               pgncheck.format, "*", strip="x")
        with self.assertWarnsRegex(pgncheck.PgnWarning, 'encoding="windows-1252"'):
            pgncheck.parse(b'[White "R\xe9ti"] *')

    def test_an_error_of_a_file_object_comes_through(self):
        class Failing:
            def read(self, size):
                return size and 1 / 0 or b""
        self.assertRaises(ZeroDivisionError, list, pgncheck.read(Failing()))

    def test_what_belongs_to_no_game_is_a_warning(self):
        with self.assertWarnsRegex(pgncheck.PgnWarning, "did you mean 'WhiteElo'"):
            self.assertEqual(list(pgncheck.read(LEAGUE, where="WhiteEl > 3")), [])
        with self.assertWarnsRegex(pgncheck.PgnWarning, "games with errors: 2"):
            pgncheck.table(EXAMPLES / "club.pgn", "captures")

    def test_rewriting_returns_the_kind_of_text_that_it_got(self):
        self.assertEqual(pgncheck.fix("1. 0-0 {é} *"), "1. O-O {é} *")
        self.assertEqual(pgncheck.fix(b"1. 0-0 {\xe9} *"), b"1. O-O {\xe9} *")
        self.assertEqual(pgncheck.format("1. e4! {a} *", strip=["comments"], keep="glyphs").split("\n")[-3], "1. e4! *")


class Collections(unittest.TestCase):
    def test_a_text_is_chosen_from_as_by_the_command(self):
        printed = subprocess.run(["pgncheck", "select", "--merge", "--sort", "-Date", LEAGUE], capture_output=True)
        chosen = pgncheck.select(LEAGUE.read_text(), merge=True, sort="-Date")
        self.assertEqual((chosen.text, chosen.read, chosen.kept), (printed.stdout.decode(), 3, 2))
        self.assertIn("game 3 is merged into", chosen.notes[0])
        with self.assertWarnsRegex(pgncheck.PgnWarning, "no game has the tag 'Evnt'"):
            self.assertEqual(pgncheck.select(b"1. e4 *", split="{Evnt}.pgn").parts, {"unknown.pgn": b"1. e4 *"})

    def test_files_are_split_and_never_overwritten_unasked(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        chosen = pgncheck.select_files(LEAGUE, where="surname = Marrow", split=folder / "{Date:4}.pgn")
        self.assertEqual(list(chosen.parts), [str(folder / "2021.pgn")])
        self.assertEqual([game.tags["Round"] for game in pgncheck.read(folder)], ["2.1"])
        with self.assertRaisesRegex(pgncheck.Error, "overwrite=True"):
            pgncheck.select_files([LEAGUE], split=folder / "{Date:4}.pgn")

    def test_format_edits(self):
        names = Path(self.enterContext(tempfile.TemporaryDirectory()), "names.csv")
        names.write_text(pgncheck.players(LEAGUE.read_text()) + "Nobody,Somebody\n")
        with self.assertWarnsRegex(pgncheck.PgnWarning, "no game has the player 'Nobody'"):
            text = pgncheck.format(LEAGUE.read_text(), rename_players=names, set={"Site": "Here", "WhiteElo": None},
                                   spell="de")
        games = pgncheck.parse(text, pieces="de")
        self.assertEqual([games[2].tags[name] for name in ("White", "Site")], ["Quill, Ada", "Here"])
        self.assertEqual((games[0].tag("WhiteElo"), "Dxh2" in text), (None, True))


class Tables(unittest.TestCase):
    def test_they_are_those_of_the_command(self):
        for rows in ("games", "captures", "diagnostics"):
            command = ["pgncheck", "--legal", "--rows", rows, EXAMPLES]
            header, *printed = csv.reader(io.StringIO(subprocess.run(command, capture_output=True, text=True).stdout))
            with warnings.catch_warnings(action="ignore"):
                table = pgncheck.table(EXAMPLES, rows, legal=True)
            cells = list(zip(*(table[name] for name in table.columns)))
            spelled = {None: "", "True": "true", "False": "false"}
            self.assertEqual((table.columns, len(table)), (header, len(printed)))
            self.assertEqual([[spelled.get(None if cell is None else str(cell), str(cell)) for cell in row]
                              for row in cells], printed)
            self.assertEqual(polars.DataFrame(table).rows(), cells)
            self.assertEqual(duckdb.from_arrow(table).fetchall(), cells)
            self.assertEqual(pandas.DataFrame.from_arrow(table)["line"].tolist(), table["line"])

    def test_no_rows_and_odd_ratings(self):
        empty = pgncheck.table(LEAGUE, "captures", where="plies > 99")
        self.assertEqual(polars.DataFrame(empty).shape, (0, 18))
        table = pgncheck.table(io.StringIO('[WhiteElo "abc"][BlackElo ""] * [WhiteElo "1"][BlackElo "2"] *'))
        self.assertEqual((table["WhiteElo"], table["BlackElo"]), (["abc", "1"], [None, 2]))


class MovesAsData(unittest.TestCase):
    TEXT = ('[Result "*"]\n\n1. e4 {[%clk 0:03:00.5] [%eval 0.17] [%cal Ge2e4] [%csl Rd5]} d5 {[%eval #-3]} '
            '2. exd5 *\n\n')

    def test_a_move_and_its_row_have_the_numbers(self):
        first, second, _ = pgncheck.parse(self.TEXT)[0].moves
        self.assertEqual((first.clock, first.eval, first.mate, second.mate), (180.5, 0.17, None, -3))
        self.assertEqual(repr(first.arrows + first.squares), "[<Arrow e2e4, green>, <MarkedSquare d5, red>]")
        table = pgncheck.table(io.StringIO(self.TEXT), "moves")
        expected = [(180.5, 0.17, None), (None, None, -3), (None, None, None)]
        self.assertEqual(list(zip(table["clock"], table["eval"], table["mate"])), expected)
        self.assertEqual(polars.DataFrame(table)["clock", "eval", "mate"].rows(), expected)
        self.assertEqual(table["fen"][0], "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1")

    def test_an_ending_and_old_notation(self):
        [game] = pgncheck.parse("1. P-KB3 P-K4 2. P-KN4 Q-R5 0-1", descriptive=True)
        self.assertEqual((game.ending, game.moves[-1].san), ("mate", "Qh4#"))

    def test_columns_whose_names_clash_keep_their_own_data(self):
        table = pgncheck.table(io.StringIO('[Result "1-0"][Line "x"] 1. e4 0-1'), tags=["Result", "Line", "line"])
        self.assertEqual(duckdb.sql("SELECT result, line, Result_tag FROM \"table\"").fetchall(), [("0-1", 1, "1-0")])
        self.assertEqual(polars.DataFrame(table).columns, table.columns)

    def test_batches_add_up_to_the_table_and_have_one_schema(self):
        text = ('[WhiteElo "1500"]' + self.TEXT) * 5000 + '[WhiteElo "unrated"]' + self.TEXT
        for rows in ("games", "captures", "moves"):
            with self.assertWarnsRegex(pgncheck.PgnWarning, "rating that is no number"):
                frames = [polars.DataFrame(batch) for batch in pgncheck.batches(io.StringIO(text), rows, size=1000)]
            whole = polars.DataFrame(pgncheck.table(io.StringIO(text), rows))
            self.assertTrue(all(1000 <= len(frame) <= 1002 for frame in frames[:-1]) and len(frames) > 4)
            self.assertTrue(polars.concat(frames).equals(whole.cast({"WhiteElo": polars.Int64}, strict=False)))

    def test_the_rows_before_a_bad_file_come_first(self):
        batches = pgncheck.batches([LEAGUE, io.BytesIO(b"hello"), LEAGUE])
        self.assertEqual(len(next(batches)), 3)
        self.assertRaises(pgncheck.Error, next, batches)
        self.assertEqual([len(batch) for batch in batches], [3])


class Habits(unittest.TestCase):
    def test_a_reader_closes_its_own_files(self):
        before = len(os.listdir("/proc/self/fd"))
        with open(LEAGUE) as file:
            with pgncheck.read(LEAGUE, file) as reader:
                next(reader)
            self.assertEqual((reader.closed, file.closed, len(os.listdir("/proc/self/fd"))), (True, False, before + 1))
        self.assertRaisesRegex(ValueError, "closed", next, reader)

    def test_read_chooses_as_select_does(self):
        after_e4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
        paths = [EXAMPLES / "opera.pgn", LEAGUE, EXAMPLES / "core.pgn", LEAGUE]
        for options, flags in (({"game": [1, 3]}, ["--game=1,3"]), ({"game": range(2, 4)}, ["--game=2-3"]),
                               ({"position": after_e4}, ["--position", after_e4]), ({"unique": True}, ["--unique"]),
                               ({"unique": True, "game": 2}, ["--unique", "--game=2"])):
            printed = subprocess.run(["pgncheck", "select", *flags, *paths], capture_output=True).stdout
            expected = [game.text.strip() for game in pgncheck.parse(printed)]
            for sources in (paths, [io.BytesIO(path.read_bytes()) for path in paths]):
                self.assertEqual([game.text.strip() for game in pgncheck.read(sources, **options)], expected)
            self.assertEqual(len(pgncheck.table(paths, **options)), len(expected))

    def test_a_missing_file_is_both_errors(self):
        for call in (pgncheck.read, pgncheck.table, pgncheck.select_files, lambda path: pgncheck.write([], path),
                     lambda path: pgncheck.format("*", openings=path)):
            with self.assertRaises(FileNotFoundError) as caught:
                call("no/such.pgn")
            error = pickle.loads(pickle.dumps(caught.exception))
            self.assertEqual((isinstance(error, pgncheck.Error), error.filename), (True, "no/such.pgn"))

    def test_a_diagnostic_has_its_repairs(self):
        [game] = pgncheck.parse("1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Ba4 Nf6 5. O-O Be7 6. Bxc6 dxc6 *", legal=True)
        [best, *_] = pickle.loads(pickle.dumps(game.diagnostics[0])).repairs
        self.assertEqual([edit.text for edit in best.edits], ["Bb5"])

    def test_fix_and_format_say_what_they_left(self):
        text = "1. e4 *\n\n1. e4 zz9 2. d4 *\n\n1. e4 e5 2. 0-0 zz9 *\n"
        for rewrite, last in ((pgncheck.format, "is left as it was"), (pgncheck.fix, "still has an error")):
            with warnings.catch_warnings(record=True, action="always") as caught:
                rewrite(text)
            self.assertRegex("\n".join(str(each.message) for each in caught),
                             f"^<text>:3:7: warning: game 2 is left as it was: .*zz9.*\n.*game 3 {last}.*zz9.*$")

    def test_the_exit_is_clean(self):
        start = "import io, pgncheck, threading, time\ntext = b'[A \"b\"]\\n\\n1. e4 *\\n\\n' * 9999\n"
        endless = "class File:\n def read(self, size): time.sleep(0.001); return text\n"
        daemons = "".join(f"threading.Thread(target=lambda: {work}, daemon=True).start()\n" for work in (
            "any(game is None for game in pgncheck.read(File()))", "pgncheck.table(File(), where='plies > 9')",
            "[pgncheck.format(text) for _ in range(999)]"))
        for script in (daemons + "time.sleep(0.1)", "file = File(); file.reader = pgncheck.read(file)"):
            for _ in range(3):
                ran = subprocess.run([sys.executable, "-c", start + endless + script], capture_output=True)
                self.assertEqual((ran.returncode, ran.stderr), (0, b""))

    def test_a_file_that_holds_its_reader_is_freed(self):
        file = io.BytesIO(b"1. e4 *")
        file.reader = pgncheck.read(file)
        seen = weakref.ref(file)
        del file
        gc.collect()
        self.assertIsNone(seen())


class Threads(unittest.TestCase):
    def test_the_gil_is_free_while_it_parses(self):
        # This thread gives the GIL away only where it releases it.
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        text = LEAGUE.read_text() * 3000
        started, seen = threading.Event(), []
        other = threading.Thread(target=lambda: (started.wait(), seen.append("other")))
        other.start()
        sys.setswitchinterval(1000)
        started.set()
        pgncheck.format(text)
        seen.append("returned")
        other.join()
        self.assertEqual(seen, ["other", "returned"])

    def test_ctrl_c_ends_work_that_has_no_end(self):
        for call in ("table(source, where='plies > 9')", "read(source, where='plies > 9').__next__()"):
            script = f"import pgncheck, sys; source = sys.stdin.buffer; pgncheck.{call}"
            with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stderr=subprocess.PIPE,
                                  bufsize=0) as child, self.assertRaises(BrokenPipeError):
                for count in itertools.count():
                    child.stdin.write(b'[A "b"]\n\n1. e4 *\n\n' * 10000)
                    if count == 20:
                        child.send_signal(signal.SIGINT)
            self.assertEqual(child.returncode, -signal.SIGINT)


class Package(unittest.TestCase):
    def test_it_carries_the_command(self):
        printed = subprocess.check_output([Path(sys.prefix) / "bin/pgncheck", "--version"], text=True)
        self.assertEqual(printed.split(), ["pgncheck", importlib.metadata.version("pgncheck")])

    def test_the_stubs_name_what_there_is(self):
        stubs = ast.parse(Path(pgncheck.__file__).with_name("_native.pyi").read_text())
        for stub in stubs.body:
            if isinstance(stub, ast.ClassDef) and stub.name[0] != "_":
                names = {part.target.id if isinstance(part, ast.AnnAssign) else getattr(part, "name", "_")
                         for part in stub.body}
                self.assertEqual({name for name in names if name[0] != "_"},
                                 {name for name in vars(getattr(pgncheck._native, stub.name)) if name[0] != "_"})

    def test_the_examples_print_what_they_show(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.enterContext(tempfile.TemporaryDirectory()))
        os.symlink(ROOT / "data", "data")
        page = (ROOT / "docs/library.md").read_text().replace("\n```", "\n\n```")
        ran = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(page, {}, "library.md", None, 0))
        self.assertEqual((ran.failed, ran.attempted > 5, doctest.testmod(pgncheck).failed), (0, True, 0))
