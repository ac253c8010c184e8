"""The answers to queries, and the names of openings, against python-chess."""
import csv
import io
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

import chess
import chess.pgn

ECO = Path("/usr/share/pgn-extract/eco.pgn")


def random_game(chance, serial):
    """It likes to capture, so that it reaches an ending, and now and then to take its moves back."""
    board = chess.Board.from_chess960_pos(chance.randrange(960)) if serial % 5 == 0 else chess.Board()
    length = chance.choice([30, 120, 260])
    while (moves := list(board.legal_moves)) and board.ply() < length:
        liked = [move for move in moves if board.is_capture(move) or move.promotion]
        if serial % 7 == 0 and board.ply() > length - 12:
            last = board.move_stack[-2]
            liked = [move for move in moves if move == chess.Move(last.to_square, last.from_square)]
        elif board.ply() < 4:
            liked = moves[-12::4]
        board.push(chance.choice(liked or moves))
    return board


def positions_of(board):
    board = board.copy()
    found = [board.copy(stack=False)]
    while board.move_stack:
        board.pop()
        found.append(board.copy(stack=False))
    return found[::-1]


def men_of(board, without=()):
    return "-".join("".join(chess.piece_symbol(kind).upper() * board.pieces_mask(kind, side).bit_count()
                            for kind in reversed(chess.PIECE_TYPES) if kind not in without) for side in chess.COLORS)


def ending_of(board):
    tests = {"mate": board.is_checkmate, "stalemate": board.is_stalemate,
             "insufficient": board.is_insufficient_material, "repetition": board.is_repetition,
             "fifty": lambda: board.halfmove_clock >= 100}
    return next((name for name, holds in tests.items() if holds()), "none")


class Queries(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.chance = random.Random(23)
        cls.games = [random_game(cls.chance, serial) for serial in range(90)]
        cls.lines = [positions_of(game) for game in cls.games]
        cls.pgn = "".join(f"{chess.pgn.Game.from_board(game)}\n\n" for game in cls.games)

    def expect(self, query, fits):
        ran = subprocess.run(["pgncheck", "--csv", "--where", query], input=self.pgn, capture_output=True, text=True)
        wanted = [str(index) for index, fit in enumerate(fits, 1) if fit]
        self.assertTrue(wanted, query)
        self.assertEqual(([row["index"] for row in csv.DictReader(io.StringIO(ran.stdout))], ran.stderr), (wanted, ""),
                         query)

    def some_positions(self):
        return [self.chance.choice(self.chance.choice(self.lines)) for _ in range(20)]

    def test_material(self):
        for without, star in (((), ""), ((chess.PAWN,), "P*")):
            seen = [{men_of(board, without) for board in line} for line in self.lines]
            for board in self.some_positions():
                men = men_of(board, without)
                self.expect(f"material = {men.replace('-', star + '-')}{star}", [men in each for each in seen])

    def test_squares(self):
        for board in self.some_positions():
            men = self.chance.sample(sorted(board.piece_map().items()), 2)
            self.expect("squares = " + " ".join(f"{man}{chess.square_name(square)}" for square, man in men),
                        [any(all(each.piece_at(square) == man for square, man in men) for each in line)
                         for line in self.lines])

    def test_positions_and_moves(self):
        for game in self.games[1:5] + self.games[6:10]:
            plies = self.chance.randrange(1, 6)
            start, wanted = game.move_stack[:plies], positions_of(game)[plies]
            self.expect(f"position = {wanted.fen()}",
                        [any(each.occupied == wanted.occupied and each.epd() == wanted.epd() for each in line)
                         for line in self.lines])
            for text in (chess.Board().variation_san(start), " ".join(map(str, start))):
                self.expect(f"moves = {text} and not has FEN",
                            [each.move_stack[:plies] == start and not each.chess960 for each in self.games])

    def test_endings(self):
        endings = [ending_of(game) for game in self.games]
        self.assertGreaterEqual(len(set(endings)), 5)
        for name in set(endings):
            self.expect(f"ending = {name}", [each == name for each in endings])

    def test_openings(self):
        book, lines = {}, []
        with ECO.open(encoding="latin-1") as file:
            while entry := chess.pgn.read_game(file):
                if "ECO" in entry.headers:
                    book.setdefault(entry.end().board().epd(), (entry.headers["ECO"], entry.headers["Opening"]))
                    lines.append(list(entry.mainline_moves()))
        games = []
        for moves in self.chance.sample(lines, 150):
            board = chess.Board()
            # Any legal move of the line will do next, so many of them transpose.
            while ready := [move for move in moves if board.is_legal(move)][:2]:
                board.push(moves.pop(moves.index(self.chance.choice(ready))))
            games.append(board)
        with tempfile.TemporaryFile("w+") as named:
            subprocess.run(["pgncheck", "fmt", "--openings", ECO], stdout=named, text=True, check=True,
                           input="".join(f"{chess.pgn.Game.from_board(game)}\n\n" for game in games))
            named.seek(0)
            for game in games:
                tags = chess.pgn.read_headers(named)
                names = [book[key] for board in positions_of(game) if (key := board.epd()) in book]
                self.assertEqual((tags["ECO"], tags["Opening"]), names[-1])
