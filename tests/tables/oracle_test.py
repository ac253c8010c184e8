"""Captures and their sums, against python-chess."""
import collections
import csv
import io
import json
import logging
import random
import subprocess
import unittest
from pathlib import Path

import chess
import chess.pgn

CORPUS = Path(__file__).resolve().parents[3] / "shared/corpus"
logging.getLogger("chess.pgn").setLevel(logging.CRITICAL)


def pgncheck(*arguments, pgn):
    return subprocess.run(["pgncheck", *arguments], input=pgn.encode(), capture_output=True).stdout.decode()


def random_games(count):
    chance = random.Random(13)
    for serial in range(count):
        board = chess.Board.from_chess960_pos(chance.randrange(960)) if serial % 4 == 0 else chess.Board()
        while (moves := list(board.legal_moves)) and board.ply() < 150:
            board.push(chance.choice([move for move in moves if board.is_en_passant(move)] or moves))
        yield f"{chess.pgn.Game.from_board(board)}\n\n"


def played_captures(pgn):
    stream = io.StringIO(pgn)
    while game := chess.pgn.read_game(stream):
        board = game.board()
        for move in game.mainline_moves():
            passing = board.is_en_passant(move)
            if board.is_capture(move) and not board.is_castling(move):
                yield {"number": str(board.fullmove_number), "side": chess.COLOR_NAMES[board.turn],
                       "piece": chess.piece_name(board.piece_type_at(move.from_square)),
                       "from": chess.square_name(move.from_square), "to": chess.square_name(move.to_square),
                       "captured": "pawn" if passing else chess.piece_name(board.piece_type_at(move.to_square)),
                       "en_passant": str(passing).lower()}
            board.push(move)


class Oracle(unittest.TestCase):
    def compare(self, pgn):
        theirs = list(played_captures(pgn))
        self.assertGreater(len(theirs), 1000)
        for options in ([], ["--legal"]):
            rows = csv.DictReader(io.StringIO(pgncheck("--rows", "captures", *options, pgn=pgn)))
            ours = [row for row in rows if row["in"] == "mainline"]
            self.assertEqual(len(ours), len(theirs))
            for our, their in zip(ours, theirs):
                # Without a board a fact may be unknown, but never wrong.
                self.assertEqual({key: our[key] or (None if options else their[key]) for key in their}, their)

            stats = json.loads(pgncheck("--stats", "--json", *options, pgn=pgn))["stats"]
            pairs = {(piece, victim): count for piece, victims in stats["who_takes_whom"].items()
                     for victim, count in victims.items() if count}
            self.assertEqual(pairs, collections.Counter((row["piece"], row["captured"]) for row in theirs))
            self.assertEqual({square: count for square, count in stats["by_square"].items() if count},
                             collections.Counter(row["to"] for row in theirs))
            self.assertEqual({str(each["number"]): each["captures"] for each in stats["by_number"]},
                             collections.Counter(row["number"] for row in theirs))
            self.assertEqual(stats["en_passant"], sum(row["en_passant"] == "true" for row in theirs))

    def test_random_games(self):
        self.compare("".join(random_games(200)))

    @unittest.skipUnless(CORPUS.is_dir(), "there is no corpus")
    def test_real_games(self):
        files = [CORPUS / name for name in ("bare/twic1599_1000k.pgn", "lichess/lichess.pgn", "annotated/kramnik.pgn")]
        sound = subprocess.run(["pgncheck", "select", "--legal", "--where", "valid=true", *files], capture_output=True)
        self.compare(sound.stdout.decode(errors="replace"))
