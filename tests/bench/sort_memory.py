"""Measures the memory of `pgncheck select --sort` on generated games from a pipe, and checks their order."""
import argparse
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import IO

ROOT = Path(__file__).resolve().parents[2]
LIMIT = 1 << 20  # KiB


def feed(pipe: IO[bytes], count: int) -> None:
    """The keys are long, and alike for most of their length."""
    with pipe:
        pipe.writelines(b'[Event "The open championship of the county, %d"]\n[Round "%d"]\n\n1. e4 *\n\n'
                        % (serial * 7919 % 1009, serial) for serial in range(count))


def main() -> int:
    parser = argparse.ArgumentParser("./dev bench-sort", description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=10_000_000)
    parser.add_argument("--program", default=str(ROOT / "build/pgncheck"))
    options = parser.parse_args()
    with tempfile.NamedTemporaryFile("r") as usage:
        command = ["time", "-q", "-f", "%M %U %S", "-o", usage.name, options.program, "select", "-q", "--sort",
                   "Event,-Round"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            assert process.stdin and process.stdout
            threading.Thread(target=feed, args=(process.stdin, options.games)).start()
            in_order, last = 0, (-1, 0)
            for line in process.stdout:
                if line.startswith(b"[Round"):
                    serial = int(line[8:-3])
                    key = (serial * 7919 % 1009, -serial)
                    in_order, last = in_order + (key > last), key
        peak_kib, user, system = map(float, usage.read().split())
    if process.returncode != 0 or in_order != options.games:
        print(f"bench-sort: status {process.returncode}; {in_order:,} games are in order", file=sys.stderr)
        return 1
    print(f"{options.games:,} games: {peak_kib / 1024:.0f} MiB at most, and {user + system:.0f} s of processor time.")
    return 0 if peak_kib <= LIMIT else 1


if __name__ == "__main__":
    sys.exit(main())
