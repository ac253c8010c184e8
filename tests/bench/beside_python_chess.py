"""Times three jobs with pgncheck and with python-chess, in one process, and prints a Markdown table.

Give it sound games. If the results differ, nothing is printed.
"""
import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import chess
import chess.pgn

import pgncheck

Row = tuple[object, ...]
FACTS = ("game", "piece", "from", "to", "captured")


def their_games(file: Path) -> Iterator[chess.pgn.Game]:
    with file.open(encoding="utf-8-sig", errors="replace") as text:
        while game := chess.pgn.read_game(text):
            yield game


def their_moves(file: Path) -> list[str | None]:
    return [move.uci() for game in their_games(file) for move in game.mainline_moves()]


def our_moves(file: Path) -> list[str | None]:
    return [move.uci for game in pgncheck.read(file, legal=True) for move in game.moves]


def their_captures(file: Path) -> list[Row]:
    rows: list[Row] = []
    for index, game in enumerate(their_games(file), 1):
        board = game.board()
        for move in game.mainline_moves():
            if board.is_capture(move):
                rows.append((index, chess.piece_name(board.piece_type_at(move.from_square) or 0),
                             chess.square_name(move.from_square), chess.square_name(move.to_square),
                             chess.piece_name(board.piece_type_at(move.to_square) or chess.PAWN)))
            board.push(move)
    return rows


def our_captures(file: Path) -> pgncheck.Table:
    return pgncheck.table(file, "captures", legal=True)


def their_move_rows(file: Path) -> list[Row]:
    rows: list[Row] = []
    for index, game in enumerate(their_games(file), 1):
        board = game.board()
        for node in game.mainline():
            board.push(node.move)
            verdict = node.eval()
            score = None if verdict is None else verdict.white()
            cents = None if score is None else score.score()
            rows.append((index, board.fen(en_passant="fen"), node.clock(), None if cents is None else cents / 100,
                         None if score is None else score.mate()))
    return rows


def our_move_rows(file: Path) -> pgncheck.Table:
    return pgncheck.table(file, "moves")


def comparable(result: object) -> object:
    if not isinstance(result, pgncheck.Table):
        return result
    if "fen" in result.columns:
        return list(zip(*(result[name] for name in ("game", "fen", "clock", "eval", "mate"))))
    return [row[1:] for row in zip(*(result[name] for name in ("in", *FACTS))) if row[0] == "mainline"]


def timed(job: Callable[[Path], object], file: Path, runs: int) -> tuple[float, object]:
    seconds = []
    for _ in range(runs):
        start = time.perf_counter()
        result = job(file)
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), comparable(result)


def main() -> int:
    parser = argparse.ArgumentParser("./dev bench-python", description=__doc__)
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path)
    rows = ["| File | Job | python-chess s | pgncheck s | Times as fast |", "|---|---|--:|--:|--:|"]
    for file in parser.parse_args().files:
        for name, theirs, ours in (("A table of captures", their_captures, our_captures),
                                   ("A table of moves with FEN, clock and eval", their_move_rows, our_move_rows),
                                   ("Each move's UCI", their_moves, our_moves)):
            (slow, expected), (fast, found) = timed(theirs, file, 1), timed(ours, file, 9)
            if found != expected:
                print(f"bench-python: the results differ for {file}: {name}", file=sys.stderr)
                return 1
            rows.append(f"| {file.name} | {name} | {slow:.2f} | {fast:.4f} | {slow / fast:.0f} |")
    print("\n".join(rows))
    return 0


if __name__ == "__main__":
    sys.exit(main())
