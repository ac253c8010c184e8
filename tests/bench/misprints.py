"""Plants misprints in the numbered moves of comments, and counts how many -Wcomment-move finds.

Usage: misprints.py PROGRAM COUNT FILE...
"""

import json
import random
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

COMMENT = re.compile(r"\{[^{}]*\}")
MOVE = r"[KQRBN]?[a-h]?x?[a-h][1-8][+#!?]*"
RUN = re.compile(rf"\b\d+ ?\.[. ]*{MOVE}(?:\s+(?:\d+ ?\.[. ]*)?{MOVE})*")
KINDS = {"file": "abcdefgh", "rank": "12345678", "piece": "KQRBN"}


def report_on(program: str, text: str) -> list[dict[str, Any]]:
    command = [program, "--legal", "-Wcomment-move", "--jsonl", "--summary", "--encoding", "utf-8"]
    report = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False).stdout
    return [json.loads(line) for line in report.splitlines()]


def warnings_by_game(program: str, games: list[str]) -> Counter[int]:
    objects = report_on(program, "\n\n".join(games))
    if objects[-1]["games"] != len(games):
        sys.exit("the games run together")
    return Counter(each["game"] - 1 for each in objects if each.get("name") == "comment-move")


def mentions(game: str) -> list[tuple[int, int]]:
    """Where the moves of the numbered runs start and end, without their signs."""
    return [
        (move.start(), move.start() + len(move.group().rstrip("+#!?")))
        for comment in COMMENT.finditer(game)
        for run in RUN.finditer(game, comment.start(), comment.end())
        for move in re.compile(MOVE).finditer(game, run.start(), run.end())
    ]


def misprinted(game: str, start: int, end: int, chance: random.Random) -> tuple[str, str]:
    kind = chance.choice(list(KINDS) if game[start].isupper() else ["file", "rank"])
    at = {"file": end - 2, "rank": end - 1, "piece": start}[kind]
    after = at + 1
    return kind, game[:at] + chance.choice(KINDS[kind].replace(game[at], "")) + game[after:]


def main(program: str, count: str, *files: str) -> None:
    text = "\n".join(Path(file).read_text(encoding="latin-1") for file in files)
    parts = re.split(r"(?m)^(?=\[Event )", text)
    games = [game for game in parts if mentions(game) and report_on(program, game)[-1]["games"] == 1]
    before = warnings_by_game(program, games)
    places = [(index, span) for index, game in enumerate(games) for span in mentions(game)]
    chance = random.Random(1)
    chosen = chance.choices(places, k=int(count))
    planted = [misprinted(games[index], *span, chance) for index, span in chosen]
    after = warnings_by_game(program, [game for _, game in planted])
    for name in [*KINDS, "all"]:
        found = [
            after[trial] > before[chosen[trial][0]] for trial, (kind, _) in enumerate(planted) if name in (kind, "all")
        ]
        print(f"{name}: {sum(found)} of {len(found)} found")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
