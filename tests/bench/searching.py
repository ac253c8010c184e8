"""Queries on the board and --openings, beside pgn-extract's -z, -v, -M and -e; and whether the answers agree."""
import re
from collections import Counter
from pathlib import Path

from choosing import games_in
from job import BenchError, Job

ECO = "/usr/share/pgn-extract/eco.pgn"
# Our query, their flag, and the text of the file that it takes.
QUERIES = [("material = KRP*-KRP*", "-z", "0 RP* RP*\n"), ("moves = 1. e4 c5", "-v", "1. e4 c5\n"),
           ("ending = mate", "-M", "")]
OUR_OPENINGS = "fmt --openings -j 1"
THEIR_OPENINGS = "pgn-extract -s -e"


def our_name(query: str) -> str:
    return f"select --where '{query}' -j 1"


def jobs_for(file: Path, scratch: Path, program: str, runs: int, baseline_runs: int) -> list[Job]:
    pairs = [(OUR_OPENINGS, ["fmt", "--openings", ECO], THEIR_OPENINGS, [f"-e{ECO}"])]
    for query, flag, criteria in QUERIES:
        path = scratch / f"criteria{flag}.txt"
        path.write_text(criteria)
        # Without -P, -v takes the moves in any order.
        words = [flag + str(path), *(["-P"] if flag == "-v" else [])] if criteria else [flag]
        pairs.append((our_name(query), ["select", "--where", query], f"pgn-extract -s {flag}", words))
    jobs: list[Job] = []
    for ours, our_words, theirs, their_words in pairs:
        if baseline_runs:
            jobs.append(Job(theirs, ["pgn-extract", "-s", *their_words, str(file)], baseline_runs,
                            kept_output=scratch / f"searched{len(jobs)}.pgn"))
        jobs.append(Job(ours, [program, *our_words, "-j", "1", str(file)], runs, sound_statuses=(0, 1),
                        against=theirs if baseline_runs else "", kept_output=scratch / f"searched{len(jobs)}.pgn"))
    return jobs


def codes_in(path: Path) -> Counter[tuple[bytes, ...]]:
    """Each game's players and its ECO code. Not by its place, since pgn-extract drops games."""
    return Counter(re.findall(rb'^\[White "(.*)"]\n\[Black "(.*)"]\n(?:\[.*\n)*?\[ECO "(.*)"', path.read_bytes(),
                              flags=re.MULTILINE))


def compare_outputs(jobs: list[Job], scratch: Path) -> str:
    """Says what they agree on. pgn-extract looks for an opening only near the ply at which its book has it."""
    outputs = {job.name: job.kept_output for job in jobs if job.kept_output}
    if THEIR_OPENINGS not in outputs:
        return ""
    counts = []
    for query, flag, _ in QUERIES:
        ours, theirs = (games_in(outputs[name], scratch) for name in (our_name(query), f"pgn-extract -s {flag}"))
        # It passes over games that it cannot read, and -z misses a few endings that python-chess confirms.
        if Counter(theirs) - Counter(ours) or len(ours) > 1.1 * len(theirs):
            raise BenchError(f"'{query}' takes {len(ours):,} games, and {flag} takes {len(theirs):,} or other ones")
        counts.append(f"{len(theirs):,} of {len(ours):,} for {flag}")
    our_codes, their_codes = codes_in(outputs[OUR_OPENINGS]), codes_in(outputs[THEIR_OPENINGS])
    same = (our_codes & their_codes).total()
    if same < 0.9 * max(our_codes.total(), their_codes.total()):
        raise BenchError(f"{OUR_OPENINGS} and {THEIR_OPENINGS} agree on only {same:,} of {their_codes.total():,} codes")
    return (f" pgn-extract finds only games that we find: {', '.join(counts)}. Both give {same:,} of "
            f"{our_codes.total():,} games the same ECO code.")
