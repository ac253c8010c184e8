"""Editing and writing games. python-chess judges what is written."""
import copy
import io
import json
import pickle
import random
import tempfile
import unittest
import warnings
from pathlib import Path

import chess.pgn

import pgncheck

EXAMPLES = Path(__file__).resolve().parents[4] / "data/examples"
TEXT = '[White "Tal"]\n[Black "Quill"]\n[Result "*"]\n\n1. e4! {a} (1. d4 d5) (1. c4) 1... e5 2. Nf3 *\n\n'


def one(text=TEXT, **options):
    [game] = pgncheck.parse(text, **options)
    return game


def movetext(game):
    return game.text.strip().split("\n\n")[-1]


def written(games, **options):
    file = io.BytesIO()
    pgncheck.write(games, file, **options)
    return file.getvalue()


def our_line(moves):
    return [(move.san, sorted(move.nags), " ".join(move.comments), [our_line(line.moves) for line in move.variations])
            for move in moves]


def their_line(first):
    nodes = [] if first is None else [first, *first.mainline()]
    return [(node.san(), sorted(node.nags), node.comment,
             [their_line(other) for other in node.parent.variations[1:] if node.is_main_variation()]) for node in nodes]


class Editing(unittest.TestCase):
    def test_each_change_of_a_list_shows_in_the_text(self):
        for edit, expected in (
                ("move.comments.append('b')", "1. e4! {a} {b} (1. d4 d5) (1. c4) 1... e5 2. Nf3 *"),
                ("move.comments.insert(0, 'b')", "1. e4! {b} {a} (1. d4 d5) (1. c4) 1... e5 2. Nf3 *"),
                ("move.comments = 'b'", "1. e4! {b} (1. d4 d5) (1. c4) 1... e5 2. Nf3 *"),
                ("move.comments[0] += '}'", "1. e4! ; a}\n(1. d4 d5) (1. c4) 1... e5 2. Nf3 *"),
                ("move.nags += [14]", "1. e4! $14 {a} (1. d4 d5) (1. c4) 1... e5 2. Nf3 *"),
                ("move.nags = [2]", "1. e4 $2 {a} (1. d4 d5) (1. c4) 1... e5 2. Nf3 *"),
                ("move.variations.reverse()", "1. e4! {a} (1. c4) (1. d4 d5) 1... e5 2. Nf3 *"),
                ("move.variations.clear()", "1. e4! {a} 1... e5 2. Nf3 *"),
                ("move.variations[1].moves.pop()", "1. e4! {a} (1. d4 d5) 1... e5 2. Nf3 *"),
                ("move.variations[1].moves = 'b3 b6'", "1. e4! {a} (1. d4 d5) (1. b3 b6) 1... e5 2. Nf3 *"),
                ("move.variations[0].comments = ['or']", "1. e4! {a} ({or} 1. d4 d5) (1. c4) 1... e5 2. Nf3 *"),
                ("game.comments.append('c'); del game.moves[:]", "{c} *"),
                ("game.moves[1] = 'c7c5'", "1. e4! {a} (1. d4 d5) (1. c4) 1... c5 2. Nf3 *"),
                ("game.moves = ['d4', *game.moves[1:]]", "1. d4 e5 2. Nf3 *"),
                ("game.moves[:] = ['f3', 'e5', 'g4', 'Qh4']; game.result = '0-1'", "1. f3 e5 2. g4 Qh4# 0-1")):
            game = one()
            exec(edit, {"game": game, "move": game.moves[0]})
            self.assertEqual(movetext(game), expected, edit)

    def test_each_change_of_the_tags_shows(self):
        for edit in ("tags['White'] = 'A'", "del tags['White']", "tags.pop('Black')", "tags.popitem()", "tags.clear()",
                     "tags.update(Site='x', White='y')", "tags.setdefault('ECO', 'C20')", "tags |= {'Result': '1-0'}"):
            game, expected = one(), dict(one().tags)
            tags = game.tags
            exec(edit, {"tags": tags})
            exec(edit, {"tags": expected})
            self.assertEqual([game.tags, tags, one(game.text).tags], [expected] * 3, edit)
            self.assertEqual(game.result, expected.get("Result", "*"))

    def test_what_cannot_be_done_raises_and_changes_nothing(self):
        for error, edit in (
                (ValueError, "game.moves.extend(['Nc6', 'Nc6'])"), (ValueError, "game.moves.pop(0)"),
                (ValueError, "game.moves.append('Nc6 1-0')"), (ValueError, "game.moves.append('Nxc6')"),
                (ValueError, "move.nags.append(256)"), (ValueError, "move.nags.append(-1)"),
                (ValueError, "move.variations.append([])"), (ValueError, "move.variations.append('e5')"),
                (ValueError, "move.comments.append('}\\n1-0')"), (ValueError, "game.result = 'won'"),
                (ValueError, "game.tags.update(White='A', Black='\\n')"), (ValueError, "game.tags['a b'] = 'c'"),
                (ValueError, "game.fen = '4k3/8/8/8/8/8/8/4K3 w - - 0 1'"), (TypeError, "game.tags['White'] = None"),
                (TypeError, "move.comments.append(1)"), (TypeError, "move.arrows.append('e2e4')"),
                (KeyError, "del game.tags['Site']"), (AttributeError, "move.san = 'd4'"),
                (AttributeError, "move.comment = 'x'"), (AttributeError, "game.text = '*'")):
            game = one()
            with self.assertRaises(error, msg=edit):
                exec(edit, {"game": game, "move": game.moves[0]})
            self.assertEqual(game.text, TEXT, edit)

    def test_a_part_follows_its_game_until_it_is_removed(self):
        game = one(legal=True)
        first, second = game.moves[0].variations
        inner, last, captures = second.moves[0], game.moves[2], game.captures
        del game.moves[0].variations[0]
        inner.comments.append("[%clk 0:01:00]")
        self.assertEqual((inner.clock, game.moves[0].variations[0].moves[0].clock), (60, 60))
        self.assertEqual(game.moves.pop().san, "Nf3")
        game.moves.extend("d4 exd4")
        self.assertEqual((last.uci, first.moves[1].san, captures, game.capture_text), ("g1f3", "d5", [], "2... exd4"))
        for removed in (first, first.moves[0], last):
            self.assertRaisesRegex(ValueError, "removed", removed.comments.append, "x")

    def test_its_lists_and_tags_pass_for_plain_ones(self):
        game = one()
        self.assertEqual(json.dumps([game.tags, game.moves[0].nags]),
                         '[{"White": "Tal", "Black": "Quill", "Result": "*"}, [1]]')
        self.assertEqual((game.moves.index(game.moves[2]), len({*game.moves, *game.moves})), (2, 3))
        for tags in (game.tags.copy(), copy.copy(game.tags), pickle.loads(pickle.dumps(game.tags))):
            tags.clear()
        self.assertEqual(game.text, TEXT)

    def test_a_game_from_a_position_and_in_other_letters(self):
        game = pgncheck.Game()
        game.fen = "4k3/8/8/8/8/8/p7/4K3 b - - 0 40"
        game.moves.append("a2a1q")
        self.assertEqual((game.tags["SetUp"], movetext(game), game.diagnostics), ("1", "40... a1=Q+ *", []))
        german = one('[PlyCount "1"]\r\n\r\n1. Sf3 *\r\n', pieces="de")
        german.moves.append("Nf6")
        german.tags["Site"] = "?"
        self.assertEqual(german.text, '[PlyCount "2"]\r\n[Site "?"]\r\n\r\n1. Sf3 Sf6 *\r\n')

    def test_random_edits_agree_with_python_chess(self):
        chance = random.Random(24)
        for _ in range(8):
            ours, theirs = pgncheck.Game(), chess.pgn.Game()
            for _ in range(60):
                self.edit_both(chance, ours, theirs)
                self.assertEqual(our_line(ours.moves), their_line(theirs.next()))
            read_back = chess.pgn.read_game(io.StringIO(ours.text))
            self.assertEqual((their_line(read_back.next()), read_back.errors), (their_line(theirs.next()), []))
            self.assertEqual((ours.diagnostics, max(map(len, ours.text.splitlines())) < 90), ([], True))

    def edit_both(self, chance, line, start):
        nodes = list(start.mainline()) if isinstance(start, chess.pgn.Game) else [start, *start.mainline()]
        at, kind = chance.randrange(len(nodes) or 1), chance.randrange(10)
        if kind < 3 or not nodes:
            last = nodes[-1] if nodes else start
            for move in chance.sample(list(last.board().legal_moves), 0 if last.board().is_game_over() else 1):
                line.moves.append(move.uci())
                last.add_variation(move)
            return
        move, node = line.moves[at], nodes[at]
        others = node.parent.variations[1:] if node.is_main_variation() else None
        if kind == 3:
            node.comment = chance.choice(["", "1-0 (1. e4", ') [Event "x"] ;', "% é"])
            move.comments = node.comment or []
        elif kind == 4:
            move.nags = node.nags = set(chance.sample(range(1, 20), chance.randrange(3)))
        elif kind == 5 and others is not None:
            other = chance.choice(list(node.parent.board().legal_moves))
            move.variations.append(node.parent.board().san(other))
            node.parent.add_variation(other)
        elif kind == 6 and others:
            del move.variations[0]
            node.parent.variations.remove(others[0])
        elif kind == 7 and others is not None and at > len(nodes) - 3:
            del line.moves[at:]
            node.parent.variations.clear()
        elif others:
            self.edit_both(chance, move.variations[-1], others[-1])


class Copying(unittest.TestCase):
    def test_a_copy_has_all_and_is_edited_apart(self):
        def facts(game):
            return (game.file, game.index, game.line, game.text, game.valid, game.tags, game.result, game.fen,
                    our_line(game.moves), [each.text for each in game.diagnostics],
                    [(repr(each), each.line, each.captured) for each in copy.deepcopy(game.captures)])

        for game in pgncheck.read(EXAMPLES, legal=True, pedantic=True):
            before = facts(game)
            for other in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
                self.assertEqual((facts(other), other), (before, game))
                other.tags["White"] = "Anon"
                self.assertEqual((other.tag("White"), facts(game)), ("Anon", before))

    def test_a_move_is_copied_with_its_game(self):
        game = one()
        move = copy.deepcopy(game.moves[0].variations[0].moves[1])
        move.nags.append(1)
        self.assertEqual((str(move), move.nags, game.text), ("1... d5", [1], TEXT))

    def test_moves_bring_their_notes_to_another_game(self):
        source, game = next(pgncheck.read(EXAMPLES / "opera.pgn")), pgncheck.Game()
        game.moves = source.moves
        self.assertEqual(our_line(game.moves), our_line(source.moves))


class Writing(unittest.TestCase):
    def test_a_file_that_is_not_edited_comes_back_byte_for_byte(self):
        text = "\n\n" + (EXAMPLES / "league.pgn").read_text() + (EXAMPLES / "club.pgn").read_text().rstrip()
        for encoding, named in (("utf-8", None), ("utf-8-sig", None), ("utf-16", None), ("cp1252", None),
                                ("cp1252", "windows-1252"), ("cp850", "cp850")):
            for saved in (text, text.replace("\n", "\r\n")):
                data = saved.encode(encoding, "replace")
                with warnings.catch_warnings(action="ignore"):
                    games = pgncheck.parse(data, encoding=named)
                self.assertEqual(written(games), data, encoding)
                for game in games:
                    self.assertEqual(written(pickle.loads(pickle.dumps(game))), written(game), encoding)

    def test_an_edit_keeps_the_encoding_or_says_that_it_cannot(self):
        game = one('[White "Таль"]\n\n1. e4 {ход} *\n'.encode("cp1251"), encoding="cp1251")
        game.tags["White"] = "Аноним"
        self.assertEqual(written(game), game.text.encode("cp1251"))
        game.tags["White"] = "Réti"
        self.assertRaisesRegex(pgncheck.Error, 'encoding="utf-8"', written, game)
        file = io.StringIO()
        pgncheck.write(game, file)
        self.assertEqual([written(game, encoding="utf-8").decode(), file.getvalue()], [game.text] * 2)

    def test_a_path_is_written_whole_or_not_at_all(self):
        path = Path(self.enterContext(tempfile.TemporaryDirectory()), "games.pgn")
        path.write_text(TEXT * 9999)
        self.assertRaises(TypeError, pgncheck.write, [one(), "1. e4 *"], path)
        self.assertRaisesRegex(ValueError, "packed", pgncheck.write, [], path.with_suffix(".pgn.gz"))
        self.assertEqual(pgncheck.write(pgncheck.read(path, game="2-"), path), 9998)
        self.assertEqual((path.read_text(), list(path.parent.iterdir())), (TEXT * 9998, [path]))
