"""Times pgncheck on plain PGN files beside other programs, and prints a Markdown table for each file.

Every command first runs once untimed, which warms the cache and gives its counts and peak memory. If the counts
disagree, or select and pgn-extract choose other games, nothing is timed. The timed runs are interleaved, and write
to /dev/null.

`./dev bench --micro [OPTION...]` runs the Google Benchmark cases instead, on generated games or on the file that
PGNCHECK_BENCH_FILE names.
"""
import argparse
import os
import platform
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

import choosing
import counts
import searching
from counts import Counts
from job import BenchError, Job

ROOT = Path(__file__).resolve().parents[2]
BASELINE = "pgn-extract -r -s"
REWRITER = "pgn-extract -s"
SUMMARY = "--summary -j 1"
LEGAL = "--summary --legal -j 1"
TWO_AT_ONCE = ["sh", "-c", '"$@" & "$@"; wait', "sh"]
START_UP_RUNS = 51


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def peer(text: str) -> tuple[str, list[str]]:
    name, _, command = text.partition("=")
    if not name or not command.strip():
        raise ValueError(text)
    words = shlex.split(command)
    return name, words if "{}" in command else [*words, "{}"]


def expectation(text: str) -> Counts:
    expected = {name: int(count) for name, count in (part.split("=") for part in text.split(","))}
    if not set(expected) <= set(counts.NAMES):
        raise ValueError(text)
    return expected


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("./dev bench", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("files", metavar="FILE", nargs="+", type=Path)
    add("--runs", metavar="N", type=positive, default=7, help="timed runs of each command (7)")
    add("--baseline-runs", metavar="N", type=int, default=3, help="those of pgn-extract (3); 0 leaves it out")
    add("--peer", metavar="NAME=COMMAND", type=peer, action="append", default=[],
        help="another program to time; the file replaces {} or comes last")
    add("--expect", metavar="games=N,plies=N,captures=N", type=expectation, action="append", default=[],
        help="any of these counts; once for each file. Known games overrule pgn-extract")
    add("--choosing", action="store_true", help="time only select and --csv")
    add("--searching", action="store_true", help="time only queries on the board and --openings")
    add("--program", metavar="PATH", default=str(ROOT / "build/pgncheck"), help="the pgncheck to time, without a build")
    options = parser.parse_args()
    if len(options.expect) not in (0, len(options.files)):
        parser.error("give --expect once for each file")
    for file in options.files:
        if not file.is_file():
            parser.error(f"{file} is not a file")
    return options


def compressed(file: Path, scratch: Path) -> Path:
    """FILE.zst if there is one. Else a small window keeps a file made by repetition from shrinking to nothing."""
    beside = file.with_name(file.name + ".zst")
    if beside.is_file():
        return beside
    made = scratch / "games.pgn.zst"
    subprocess.run(["zstd", "-qf", "--zstd=wlog=18", "-o", made, file], check=True)
    return made


def jobs_for(file: Path, archive: Path, scratch: Path, options: argparse.Namespace) -> list[Job]:
    def ours(arguments: str, against: str, read: Callable[[Iterable[bytes]], Counts] = counts.of_summary,
             source: Path = file, piped: bool = False) -> Job:
        name = arguments + (" < pipe" if piped else " FILE.zst" if source == archive else "")
        command = [options.program, *arguments.split(), "-" if piped else str(source)]
        return Job(name, command, options.runs, read, file if piped else None, against, sound_statuses=(0, 1))

    tables = [ours("--csv --rows captures -j 1", SUMMARY, counts.of_capture_rows),
              ours("--csv --rows captures -j 2", "--summary -j 2", counts.of_capture_rows),
              *choosing.jobs_for(file, scratch, options.program, options.runs, options.baseline_runs)]
    searches = searching.jobs_for(file, scratch, options.program, options.runs, options.baseline_runs)
    if options.searching:
        return [ours(SUMMARY, ""), *searches]
    if options.choosing:
        return [ours(SUMMARY, ""), ours("--summary -j 2", SUMMARY), *tables]
    jobs = [
        Job(BASELINE, [*BASELINE.split(), str(file)], options.baseline_runs),
        Job("wc -l", ["wc", "-l", str(file)], options.runs),
        *(Job(name, [word.replace("{}", str(file)) for word in words], options.runs) for name, words in options.peer),
        ours(SUMMARY, ""),
        ours(LEGAL, SUMMARY),
        ours("--text -j 1", SUMMARY, counts.of_text),
        ours("--jsonl -j 1", SUMMARY, counts.of_jsonl),
        # What two cores can give at best, where they share a cache or a physical core.
        Job(f"{SUMMARY}, two at once", [*TWO_AT_ONCE, options.program, *SUMMARY.split(), str(file)],
            options.runs, against=SUMMARY, copies=2),
        ours("--summary -j 2", SUMMARY),
        ours("--summary -j 2", SUMMARY, piped=True),
        ours("--jsonl -j 2", "--jsonl -j 1", counts.of_jsonl),
        Job("zstd -dc", ["zstd", "-dc", str(archive)], options.runs),
        ours("--summary -j 2", "zstd -dc", source=archive),
        Job(REWRITER, [*REWRITER.split(), str(file)], options.baseline_runs),
        ours("fmt -j 1", REWRITER if options.baseline_runs else "", counts.of_export),
        ours("fmt", REWRITER if options.baseline_runs else "", counts.of_export),
        Job("fix", [options.program, "fix", str(file)], options.runs, sound_statuses=(0, 1)),
        *tables,
        *searches,
    ]
    return [job for job in jobs if job.runs > 0]


def verified_counts(jobs: list[Job], expected: Counts, scratch: Path) -> Counts:
    found = {"--expect": expected}
    for job in jobs:
        if job.name == BASELINE:
            # Only without -s does it print its count of games.
            found[job.name] = counts.of_pgn_extract(job.inspect(scratch, without="-s")[1])
            continue
        found[job.name], log = job.inspect(scratch)
        if job.name == LEGAL and ("[capture-sign]" in log or "[noncanonical-move]" in log):
            del found[job.name]["captures"]  # the board overruled the text
    if "games" in expected and BASELINE in found:
        # It splits some annotated games in two, so a known count overrules it.
        for doubt in counts.disagreements({"--expect": expected, BASELINE: found.pop(BASELINE)}):
            print(f"bench: note: {doubt}", file=sys.stderr)
    if faults := counts.disagreements(found):
        raise BenchError("wrong counts:\n  " + "\n  ".join(faults))
    return found[SUMMARY]


def time_interleaved(jobs: list[Job]) -> None:
    """A job with fewer runs has them spread evenly among those of the others."""
    turns = sorted(((run + 0.5) / job.runs, place) for place, job in enumerate(jobs) for run in range(job.runs))
    for _, place in turns:
        jobs[place].time_once()


def table(jobs: list[Job], size: int) -> str:
    speeds = {job.name: job.files_per_second for job in jobs}
    rows = ["| Command | Runs | Median s | Range s | MB/s | Times pgn-extract | Speed beside | Peak MiB |",
            "|---|--:|--:|--:|--:|--:|---|--:|"]
    for job in jobs:
        ratio = f"{speeds[job.name] / speeds[BASELINE]:.1f}" if BASELINE in speeds else ""
        beside = f"{speeds[job.name] / speeds[job.against]:.2f} of `{job.against}`" if job.against else ""
        rows.append(f"| `{job.name}` | {job.runs} | {job.median:.3f} | {min(job.seconds):.3f}–{max(job.seconds):.3f} "
                    f"| {size / 1e6 * speeds[job.name]:.1f} | {ratio} | {beside} | {job.peak_kib / 1024:.1f} |")
    return "\n".join(rows)


def bench(file: Path, expected: Counts, options: argparse.Namespace) -> str:
    with tempfile.TemporaryDirectory(prefix="pgncheck-bench-") as scratch:
        archive = compressed(file, Path(scratch))
        jobs = jobs_for(file, archive, Path(scratch), options)
        totals = verified_counts(jobs, expected, Path(scratch))
        agreed = "" if options.searching else choosing.compare_outputs(jobs, Path(scratch))
        agreed += searching.compare_outputs(jobs, Path(scratch))
        time_interleaved(jobs)
        size, packed = file.stat().st_size, archive.stat().st_size
    facts = ", ".join(f"{count:,} {name}" for name, count in totals.items())
    return (f"## {file.name}\n\n{size / 1e6:.1f} MB ({packed / 1e6:.1f} MB as .zst), {facts}.{agreed}\n\n"
            f"{table(jobs, size)}\n")


def start_up(program: str) -> str:
    job = Job("a one-game file", [program, str(ROOT / "data/examples/opera.pgn")], START_UP_RUNS)
    time_interleaved([job])
    return f"A one-game file takes {job.median * 1000:.1f} ms, the median of {job.runs} runs."


def machine() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    model = next((line.partition(": ")[2] for line in lines if line.startswith("model name")), platform.machine())
    return f"{model}, {len(os.sched_getaffinity(0))} cores, load {os.getloadavg()[0]:.1f} at the start.\n"


def main() -> int:
    options = parse_arguments()
    try:
        print(machine(), flush=True)
        for place, file in enumerate(options.files):
            print(bench(file.absolute(), options.expect[place] if options.expect else {}, options), flush=True)
        print(start_up(options.program))
    except (BenchError, OSError, subprocess.CalledProcessError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
