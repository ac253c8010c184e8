"""Measures the memory of `pgncheck select --unique` on generated games from a pipe, of which it knows the copies."""
import argparse
import itertools
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import IO

ROOT = Path(__file__).resolve().parents[2]
LIMIT = 100  # bytes a game
OPENINGS = [f"1. {one}4 {two}5 2. Nc3 Nc6 3. Nf3 Nf6" for one, two in itertools.product("abdegh", repeat=2)]


def games(count: int) -> Iterator[str]:
    """Every tenth game is the start of the one before it. Half are of one match, and half have their own players."""
    for serial in range(count):
        number = serial - 1 if serial % 10 == 9 else serial
        white, black, turn = (f"w{number}", f"b{number}", 1) if number % 20 < 10 else ("Engine A", "Engine B", number)
        moves = OPENINGS[number % len(OPENINGS)] + (" 4. Rb1 Rb8" if number == serial else "")
        yield f'[Date "2021.03.14"]\n[Round "{turn}"]\n[White "{white}"]\n[Black "{black}"]\n\n{moves} *\n\n'


def feed(pipe: IO[bytes], count: int) -> None:
    with pipe:
        pipe.writelines(game.encode() for game in games(count))


def main() -> int:
    parser = argparse.ArgumentParser("./dev bench-unique", description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=10_000_000)
    parser.add_argument("--program", default=str(ROOT / "build/pgncheck"))
    options = parser.parse_args()
    with tempfile.NamedTemporaryFile("r") as usage:
        command = ["time", "-q", "-f", "%M %U %S", "-o", usage.name, options.program, "select", "--unique", "--quiet"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            assert process.stdin and process.stdout
            threading.Thread(target=feed, args=(process.stdin, options.games)).start()
            endings = [0, 0]
            for line in process.stdout:
                if line.startswith(b"1. "):
                    endings[line.endswith(b"Rb8 *\n")] += 1
        peak_kib, user, system = map(float, usage.read().split())
    if process.returncode != 0 or endings != [0, options.games - options.games // 10]:
        print(f"bench-unique: status {process.returncode}; it kept {endings[1]:,} games and {endings[0]:,} starts",
              file=sys.stderr)
        return 1
    each = peak_kib * 1024 / options.games
    print(f"{options.games:,} games, {endings[1]:,} kept: {peak_kib / 1024:.0f} MiB at most, which is {each:.1f} bytes "
          f"a game, and {user + system:.0f} s of processor time.")
    return 0 if each <= LIMIT else 1


if __name__ == "__main__":
    sys.exit(main())
