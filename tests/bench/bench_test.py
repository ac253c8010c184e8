"""Run by `./dev test-bench`."""
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
OPERA = HERE.parents[1] / "data/examples/opera.pgn"
PROGRAM = os.environ["PGNCHECK_PROGRAM"]


def bench(*arguments, program=PROGRAM):
    command = [sys.executable, HERE / "bench.py", OPERA, "--runs", "1", "--program", program, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


class Bench(unittest.TestCase):
    def assert_refused(self, done, message):
        self.assertEqual(done.returncode, 1)
        self.assertIn(message, done.stderr)
        self.assertNotIn("|", done.stdout)

    def test_right_counts_give_a_table(self):
        done = bench("--expect", "games=1,plies=33,captures=20", "--peer", "cat=cat")
        self.assertEqual(done.returncode, 0, done.stderr)
        for row in ("pgn-extract -r -s", "wc -l", "cat", "--summary -j 2 < pipe", "--summary -j 2 FILE.zst"):
            self.assertIn(f"\n| `{row}` |", done.stdout)

    def test_an_unmet_expectation_fails(self):
        self.assert_refused(bench("--expect", "captures=21"), "gives 20 captures, but --expect gives 21")

    def test_a_failing_peer_is_not_timed(self):
        self.assert_refused(bench("--peer", "broken=false"), "broken ended with status 1")

    def test_a_program_that_miscounts_fails(self):
        lies = {"s/^Games: 1/Games: 2/": "but pgn-extract -r -s gives 1",
                "s/4. dxe5, //": "--text -j 1 gives 19 captures",
                's/"plies":33/"plies":32/': "--jsonl -j 1 gives 32 plies",
                "/,dxe5,4,white,/d": "--csv --rows captures -j 1 gives 19 captures"}
        for edit, message in lies.items():
            with self.subTest(edit), tempfile.TemporaryDirectory() as folder:
                liar = Path(folder, "liar")
                liar.write_text(f"#!/bin/sh\n'{PROGRAM}' \"$@\" | sed '{edit}'\n")
                liar.chmod(0o755)
                self.assert_refused(bench(program=liar), message)

    def test_a_program_that_selects_other_games_fails(self):
        lies = {"--where": (f"cat '{OPERA}'", "choose different games"),
                "--unique": ("true", "lost a game"),
                "--unique ": (f"cat '{OPERA}' '{OPERA}'", "kept a game twice")}
        for option, (output, message) in lies.items():
            with self.subTest(message), tempfile.TemporaryDirectory() as folder:
                liar = Path(folder, "liar")
                liar.write_text(f"#!/bin/sh\n[ \"$2\" != {option} ] || exec {output}\nexec '{PROGRAM}' \"$@\"\n")
                liar.chmod(0o755)
                self.assert_refused(bench("--choosing", program=liar), message)

    def test_a_program_that_finds_other_games_fails(self):
        for query, flag in {"material*": "-z", "ending*": "-M"}.items():
            with self.subTest(flag), tempfile.TemporaryDirectory() as folder:
                liar = Path(folder, "liar")
                liar.write_text(f"#!/bin/sh\ncase $3 in {query}) set -- select --where \"not $3\" '{OPERA}';; "
                                f"esac\nexec '{PROGRAM}' \"$@\"\n")
                liar.chmod(0o755)
                self.assert_refused(bench("--searching", program=liar), f"and {flag} takes")


if __name__ == "__main__":
    unittest.main()
