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
    scripts = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/collections.md").read_text(), re.DOTALL)

    def games_in(self, name):
        return json.loads(self.run_shell(f"pgncheck --json --legal {name}").stdout)["games"]

    def test_a_folder_becomes_one_clean_file(self):
        club = self.folder / "club"
        (club / "old").mkdir(parents=True)
        (club / "a.pgn").write_text(LEAGUE, encoding="cp1252", newline="\r\n")
        (club / "old/b.PGN").write_text(LEAGUE + '\n[White "Лев"]\n\n1. e4 e5 2. Ke3 *\n', encoding="utf-16")
        with zipfile.ZipFile(club / "c.zip", "w") as archive:
            archive.write(ROOT / "data/examples/club.pgn", "club.pgn")
        self.assertEqual(self.run_shell(self.scripts[0]).returncode, 0)
        clean, copies, broken = (self.games_in(f"{name}.pgn") for name in ("clean", "copies", "broken"))
        self.assertEqual(len(clean) + len(copies) + len(broken), len(self.games_in("club")))
        self.assertEqual((len(copies), {game["valid"] for game in broken}), (4, {False}))
        self.assertEqual(broken[-1]["tags"], {"White": "Лев"})
        self.assertEqual((self.folder / "clean.pgn").read_text().count("Muñoz, Inés"), 1)

    def test_an_archive_becomes_a_table(self):
        (self.folder / "lichess.pgn").write_text(LEAGUE)
        ran = self.run_shell("set -e; zstd -q --rm lichess.pgn\n" + self.scripts[1])
        self.assertEqual(ran.stdout.split(), ["piece,captured,n", "queen,pawn,2", "pawn,pawn,1", "rook,queen,1"])
