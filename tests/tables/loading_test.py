"""The tables as DuckDB and pandas read them, and the commands of docs/collections.md."""
import json
import re
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

import duckdb
import pandas

ROOT = Path(__file__).resolve().parents[2]
LEAGUE = (ROOT / "data/examples/league.pgn").read_text()
NAMES = '[White "Réti, \\"Dick\\""]\n[Black "=1+1"]\n[WhiteElo "2600"]\n[BlackElo "?"]\n\n1. e4 d5 2. exd5 0-0 *\n\n'


class Scratch(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_shell(self, script):
        return subprocess.run(["bash", "-c", script], cwd=self.folder, capture_output=True, text=True)


class Tables(Scratch):
    def loaded(self, rows):
        (self.folder / "games.pgn").write_text(NAMES + LEAGUE)
        self.run_shell(f"pgncheck --csv --rows {rows} games.pgn > table.csv")
        table = str(self.folder / "table.csv")
        return pandas.read_csv(table), duckdb.read_csv(table).df()

    def test_games(self):
        for table in self.loaded("games"):
            self.assertEqual(list(table["White"]), ['Réti, "Dick"', "Quill, Ada", "Marrow, Ben", "A. Quill"])
            self.assertEqual(table["Black"][0], "'=1+1")
            self.assertEqual(table["BlackElo"].sum(), 3800)
            self.assertEqual(list(table["valid"]), [True] * 4)
            self.assertEqual(table["capture_text"][2], "3. cxd5, 3... cxd5, {3... Qxd5}")

    def test_captures(self):
        for table in self.loaded("captures"):
            self.assertEqual(table["piece"].value_counts().to_dict(), {"pawn": 5, "queen": 3, "rook": 1})
            self.assertEqual(table["Black"][1], "Muñoz, Inés")

    def test_diagnostics(self):
        for table in self.loaded("diagnostics"):
            self.assertEqual(table[["name", "line", "column"]].values.tolist(), [["castling-zeros", 6, 18]])


class Page(Scratch):
    scripts = dict(re.findall(r"\n## (.*?)\n.*?```sh\n(.*?)```", (ROOT / "docs/collections.md").read_text(), re.DOTALL))

    def follow(self, title, **files):
        """Runs the one recipe whose title has these words."""
        for name, text in files.items():
            (self.folder / f"{name}.pgn").write_text(text)
        [script] = [script for heading, script in self.scripts.items() if title in heading]
        ran = self.run_shell("set -o pipefail\n" + script)
        self.assertEqual(ran.returncode, 0, ran.stderr)
        return ran

    def text_of(self, name):
        return (self.folder / name).read_text()

    def games_in(self, name):
        return json.loads(self.run_shell(f"pgncheck --json --legal {name}").stdout)["games"]

    def test_a_folder_becomes_one_clean_file(self):
        club = self.folder / "club"
        (club / "old").mkdir(parents=True)
        (club / "a.pgn").write_text(LEAGUE, encoding="cp1252", newline="\r\n")
        (club / "old/b.PGN").write_text(LEAGUE + '\n[White "Лев"]\n\n1. e4 e5 2. Ke3 *\n', encoding="utf-16")
        with zipfile.ZipFile(club / "c.zip", "w") as archive:
            archive.write(ROOT / "data/examples/club.pgn", "club.pgn")
        self.follow("of a folder")
        clean, copies, broken = (self.games_in(f"{name}.pgn") for name in ("clean", "copies", "broken"))
        self.assertEqual(len(clean) + len(copies) + len(broken), len(self.games_in("club")))
        self.assertEqual((len(copies), {game["valid"] for game in broken}), (4, {False}))
        self.assertEqual(broken[-1]["tags"], {"White": "Лев"})
        self.assertEqual((self.folder / "clean.pgn").read_text().count("Muñoz, Inés"), 1)

    def test_an_archive_becomes_a_table(self):
        (self.folder / "lichess.pgn").write_text(LEAGUE)
        self.run_shell("zstd -q --rm lichess.pgn")
        ran = self.follow("DuckDB")
        self.assertEqual(ran.stdout.split(), ["piece,captured,n", "queen,pawn,2", "pawn,pawn,1", "rook,queen,1"])

    def test_a_week_joins_the_master_file_once(self):
        first, second, short = (f"[Event{game}" for game in LEAGUE.split("[Event")[1:])
        early = '[Date "2020.12.05"]\n\n1. c4 0-1\n\n'
        week = short.replace("exd6", "exd6 {en passant}") + "\n" + early + "1. e4 e5 2. Ke3 *\n"
        self.follow("this week", master=first + second, week=week)
        master = self.text_of("master.pgn")
        self.assertEqual([game["plies"] for game in self.games_in("master.pgn")], [1, 9, 6])
        self.assertTrue(master.startswith(early) and master.endswith(second) and "exd6 {en passant}" in master)
        self.assertIn("Ke3", self.text_of("week-broken.pgn"))
        self.follow("this week")
        self.assertEqual(self.text_of("master.pgn"), master)

    def test_notes_are_merged_and_lines_are_folded(self):
        self.follow("two people", anna="1. e4 {Best.} e5 2. Nf3 *", bob="1. e4 {Best.} e5 (1... c5) 2. Nf3! *")
        self.assertIn("\n1. e4 {Best.} 1... e5 (1... c5) 2. Nf3 $1 *\n", self.text_of("both.pgn"))
        self.follow("repertoire", lines="1. e4 e5 2. Nf3 *\n\n1. e4 c5 2. c3 *\n")
        self.assertIn("\n1. e4 e5\n  (1... c5 2. c3)\n2. Nf3 *\n", self.text_of("repertoire.pgn"))

    def test_names_are_unified(self):
        self.follow("names of players", master=LEAGUE)
        self.assertEqual({game["tags"][side] for game in self.games_in("master.pgn") for side in ("White", "Black")},
                         {"Quill, Ada", "Muñoz, Inés", "Marrow, Ben"})

    def test_each_event_gets_a_file(self):
        self.follow("each event", master=LEAGUE)
        self.assertEqual({path.name: len(self.games_in(f"'{path}'")) for path in self.folder.glob("events/2021/*")},
                         {"Winter league.pgn": 2, "Winter League~2.pgn": 1})

    def test_rook_endings_are_found(self):
        ending = '[White "Quill, Ada"]\n[FEN "4k2r/7p/8/8/8/8/P3n3/R3K3 w - - 0 1"]\n\n1. Kxe2 Kf7 1-0\n\n'
        self.follow("rook endings", master=ending + LEAGUE)
        self.assertEqual(self.text_of("rook-endings.pgn"), ending)
        self.assertEqual(list(pandas.read_csv(self.folder / "quill.csv")["winner"]), ["white"])

    def test_openings_are_named_and_a_bulletin_is_printed(self):
        self.follow("the openings", master=LEAGUE.replace("Qxh2", "Qxh2?? {-5.10/20 1s} +-"))
        self.assertEqual([game["tags"]["ECO"] for game in self.games_in("master.pgn")], ["C00", "D10", "C00"])
        self.follow("bulletin")
        self.assertIn('[Result "1-0"]\n\n1. e4 e6 2. e5 d5 3. exd6 Dxd6 4. Sf3 Dxh2 $4 $18 5. Txh2 1-0',
                      self.text_of("bulletin.pgn"))
