"""Reads the counts out of what each program prints."""
import csv
import re
from collections import Counter
from collections.abc import Iterable
from json import loads

Counts = dict[str, int]
NAMES = ("games", "plies", "captures")


def of_summary(lines: Iterable[bytes]) -> Counts:
    labels = {b"Games": "games", b"Plies": "plies", b"Total captures": "captures"}
    pairs = (line.partition(b": ") for line in lines)
    found = {labels[label]: int(value) for label, _, value in pairs if label in labels}
    return {name: found.get(name, 0) for name in NAMES}


def of_text(lines: Iterable[bytes]) -> Counts:
    """Counts what is listed, not what the totals claim."""
    counts = {"games": 0, "captures": 0}
    for line in lines:
        if line.startswith(b"Game "):
            counts["games"] += 1
        elif line.startswith(b"  "):
            counts["captures"] += line.count(b", ") + 1
    return counts


def of_jsonl(lines: Iterable[bytes]) -> Counts:
    counts = Counter(dict.fromkeys(NAMES, 0))
    for item in map(loads, lines):
        if item["type"] == "game":
            counts.update(games=1, plies=item["plies"], captures=len(item["captures"]))
    return dict(counts)


def of_capture_rows(lines: Iterable[bytes]) -> Counts:
    rows = csv.reader(line.decode() for line in lines)
    width = len(next(rows, []))
    return {"captures": sum(len(row) == width for row in rows)}


def of_export(lines: Iterable[bytes]) -> Counts:
    """Each game that fmt writes starts with its Event tag, after an empty line."""
    games, follows_gap = 0, True
    for line in lines:
        games += follows_gap and line.startswith(b"[Event ")
        follows_gap = line == b"\n" or (follows_gap and line.startswith(b"%"))
    return {"games": games}


def of_pgn_extract(log: str) -> Counts:
    totals = re.findall(r"matched out of (\d+)", log)
    return {"games": int(totals[-1]) if totals else 0}


def disagreements(by_source: dict[str, Counts]) -> list[str]:
    """Holds each count to that of the first source that gives it."""
    first: dict[str, tuple[str, int]] = {}
    faults = []
    for source, counts in by_source.items():
        for name, count in counts.items():
            other, wanted = first.setdefault(name, (source, count))
            if count != wanted:
                faults.append(f"{source} gives {count} {name}, but {other} gives {wanted}")
    return faults
