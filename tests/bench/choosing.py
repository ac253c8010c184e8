"""`pgncheck select` beside pgn-extract's -t and -D: the commands, and whether they choose the same games."""
import bisect
import re
import subprocess
from pathlib import Path

from job import BenchError, Job

THEIR_DRAWS = "pgn-extract -s -t DRAWS"
THEIR_UNIQUE = "pgn-extract -s -D"
OUR_DRAWS = "select --where Result=1/2-1/2"
OUR_UNIQUE = "select --unique"

Game = tuple[bytes, bytes]  # the seven tags, and the main line


def jobs_for(file: Path, scratch: Path, program: str, runs: int, baseline_runs: int) -> list[Job]:
    criteria = scratch / "draws.txt"
    criteria.write_text('Result "1/2-1/2"\n')
    jobs: list[Job] = []
    for ours, theirs in ((OUR_DRAWS, THEIR_DRAWS), (OUR_UNIQUE, THEIR_UNIQUE)):
        if baseline_runs:
            command = [str(criteria) if word == "DRAWS" else word for word in theirs.split()]
            jobs.append(Job(theirs, [*command, str(file)], baseline_runs, kept_output=scratch / f"{len(jobs)}.pgn"))
        for name in (f"{ours} -j 1", ours):
            jobs.append(Job(name, [program, *name.split(), str(file)], runs, against=theirs if baseline_runs else "",
                            sound_statuses=(0, 1), kept_output=scratch / f"{len(jobs)}.pgn"))
    return jobs


def games_in(path: Path, scratch: Path, with_notes: bool = False) -> list[Game]:
    """As pgn-extract reads them, so that layout does not count."""
    plain = scratch / "plain.pgn"
    stripping = [] if with_notes else ["-C", "-N", "-V"]
    subprocess.run(["pgn-extract", "-s", "-7", *stripping, "--noresults", "-w", "100000", "-o", plain, path],
                   check=True, stderr=subprocess.DEVNULL)
    games = re.split(rb"^(?=\[Event )", plain.read_bytes(), flags=re.MULTILINE)[1:]
    return [(tags, moves.strip() + b" ") for tags, _, moves in (game.partition(b"]\n\n") for game in games)]


def compare_unique(ours: list[Game], theirs: list[Game]) -> None:
    """-D asks only whether the moves are the same. We also ask who played, and take a game's start for a copy."""
    lines = sorted(moves for _, moves in ours)
    for tags, moves in theirs:
        place = bisect.bisect_left(lines, moves)
        if place == len(lines) or not lines[place].startswith(moves.lstrip()):
            raise BenchError(f"{OUR_UNIQUE} lost a game that {THEIR_UNIQUE} keeps:\n{tags.decode(errors='replace')}]")


def compare_outputs(jobs: list[Job], scratch: Path) -> str:
    """Says what they agree on."""
    outputs = {job.name: job.kept_output for job in jobs if job.kept_output}
    for name in (OUR_DRAWS, OUR_UNIQUE):
        if outputs[name].read_bytes() != outputs[f"{name} -j 1"].read_bytes():
            raise BenchError(f"{name} writes other bytes with one thread")
    if THEIR_DRAWS not in outputs:
        return ""
    games = {name: games_in(outputs[name], scratch) for name in (OUR_DRAWS, THEIR_DRAWS, OUR_UNIQUE, THEIR_UNIQUE)}
    if games[OUR_DRAWS] != games[THEIR_DRAWS]:
        raise BenchError(f"{OUR_DRAWS} and {THEIR_DRAWS} choose different games")
    # Copies with different notes must both be kept.
    kept = games_in(outputs[OUR_UNIQUE], scratch, with_notes=True)
    if len(set(kept)) != len(kept):
        raise BenchError(f"{OUR_UNIQUE} kept a game twice")
    compare_unique(games[OUR_UNIQUE], games[THEIR_UNIQUE])
    return (f" Both programs choose the same {len(games[OUR_DRAWS]):,} draws. --unique keeps "
            f"{len(games[OUR_UNIQUE]):,} games, with each line of the {len(games[THEIR_UNIQUE]):,} that -D keeps.")
