from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final, Literal

_Side = Literal["white", "black"]
_Piece = Literal["pawn", "knight", "bishop", "rook", "queen", "king"]
_Color = Literal["green", "red", "yellow", "blue"]
_Read = Callable[[int, int], bytes]
_Path = list[int]
_Selected = tuple[bytes, dict[bytes, bytes], int, int, list[str], list[str], list[str]]

version: str

class Error(OSError):
    """An input that could not be opened, is damaged, or holds no PGN."""

class Note:
    """A place that explains a diagnostic."""

    message: Final[str]
    line: Final[int]
    column: Final[int]

class Fix:
    """Replaces a range, whose end is exclusive."""

    line: Final[int]
    column: Final[int]
    end_line: Final[int]
    end_column: Final[int]
    text: Final[str]
    certain: Final[bool]

class Repair:
    """One guess at what a miscopied game was."""

    message: Final[str]
    edits: Final[list[Fix]]

class Diagnostic:
    """An error or a warning. `str` gives it as the command prints it."""

    file: Final[str]
    severity: Final[Literal["warning", "error"]]
    name: Final[str]
    message: Final[str]
    line: Final[int]
    column: Final[int]
    end_line: Final[int]
    end_column: Final[int]
    notes: Final[list[Note]]
    fixes: Final[list[Fix]]
    repairs: Final[list[Repair]]
    text: Final[str]

class Capture:
    """What neither the text nor the board tells is None."""

    move: Final[str]
    number: Final[int | None]
    side: Final[_Side | None]
    place: Final[Literal["mainline", "variation", "comment"]]
    piece: Final[_Piece | None]
    from_square: Final[str | None]
    to_square: Final[str]
    captured: Final[_Piece | None]
    en_passant: Final[bool | None]
    line: Final[int]
    column: Final[int]

class Arrow:
    from_square: Final[str]
    to_square: Final[str]
    color: Final[_Color | None]

class MarkedSquare:
    square: Final[str]
    color: Final[_Color | None]

class Draft:
    def set_tag(self, name: str, value: str, /) -> None: ...
    def remove_tag(self, name: str, /) -> None: ...
    def set_result(self, result: str, /) -> None: ...
    def set_comments(self, path: _Path, comments: list[str], /) -> None: ...
    def set_nags(self, move: _Path, nags: list[int], /) -> None: ...
    def add_moves(self, moves: list[str], line: _Path, /) -> None: ...
    def replace_moves(self, first: _Path, moves: list[str], /) -> None: ...
    def add_variation(self, move: _Path, moves: list[str], /) -> None: ...
    def remove_variation(self, variation: _Path, /) -> None: ...

class Part:
    def _draft(self) -> Draft: ...
    def _commit(self, draft: Draft, removed: list[_Path], /) -> None: ...
    def _path(self) -> _Path: ...
    def _identity(self) -> int: ...
    def _is_removed(self) -> bool: ...
    def _whole(self) -> Game: ...

class _Moves(list[Move]):
    """It takes a move as text too."""

    def append(self, move: Move | str, /) -> None: ...
    def extend(self, moves: Iterable[Move | str], /) -> None: ...

class _Variations(list[Variation]):
    """It takes a variation as its moves too."""

    def append(self, variation: Variation | Iterable[Move | str], /) -> None: ...

class Move(Part):
    """`uci`, and `fen` for the position after it, need `legal=True`. To change its lists is to edit its game."""

    san: Final[str]
    number: Final[int]
    side: Final[_Side]
    uci: Final[str | None]
    fen: Final[str | None]
    clock: Final[float | None]
    eval: Final[float | None]
    mate: Final[int | None]
    arrows: Final[list[Arrow]]
    squares: Final[list[MarkedSquare]]
    nags: list[int]
    comments: list[str]
    @property
    def variations(self) -> _Variations: ...
    @variations.setter
    def variations(self, variations: Iterable[Variation | Iterable[Move | str]]) -> None: ...
    def _nags(self) -> list[int]: ...
    def _comments(self) -> list[str]: ...
    def _variations(self) -> list[Variation]: ...

class Variation(Part):
    """Moves in place of the one that holds it. `comments` stand before the first."""

    comments: list[str]
    @property
    def moves(self) -> _Moves: ...
    @moves.setter
    def moves(self, moves: Iterable[Move | str]) -> None: ...
    def _comments(self) -> list[str]: ...
    def _moves(self) -> list[Move]: ...

class Game(Part):
    """If it is not `valid`, it holds all that could be read. `fen` and `comments` are before the first move.

    `Game()` has the seven usual tags and no move. An edit shows in all of a game, or else raises.
    """

    file: Final[str]
    index: Final[int]
    line: Final[int]
    text: Final[str]
    valid: Final[bool]
    diagnostics: Final[list[Diagnostic]]
    result: str | None
    winner: Final[Literal["white", "black", "draw"] | None]
    ending: Final[Literal["variant", "mate", "stalemate", "insufficient", "repetition", "fifty"] | None]
    fen: str | None
    comments: list[str]
    capture_count: Final[int]
    capture_text: Final[str]
    captures: Final[list[Capture]]
    def __init__(self) -> None: ...
    @property
    def tags(self) -> dict[str, str]: ...
    @tags.setter
    def tags(self, tags: Mapping[str, Any]) -> None: ...
    @property
    def moves(self) -> _Moves: ...
    @moves.setter
    def moves(self, moves: Iterable[Move | str]) -> None: ...
    def tag(self, name: str) -> str | None: ...
    def _tags(self) -> dict[str, str]: ...
    def _result(self) -> str | None: ...
    def _fen(self) -> str | None: ...

class Options:
    def __init__(self, legal: bool, pedantic: bool, dialect: str, pieces: str, encoding: str, warnings: list[str],
                 where: list[str], descriptive: bool, game: str, position: list[str], /) -> None: ...

class Games:
    def __init__(self, names: list[str], are_files: list[bool], options: Options, unique: bool, /) -> None: ...
    def next(self, read: _Read, /) -> Game | None: ...
    def warnings(self, is_at_end: bool, /) -> list[str]: ...

class Columns:
    def names(self) -> list[str]: ...
    def cells(self, index: int, /) -> list[str | int | float | bool | None]: ...
    def stream(self) -> object: ...
    def rows(self) -> int: ...

class Tables:
    def __init__(self, names: list[str], are_files: list[bool], options: Options, unique: bool, rows: int,
                 tags: list[str] | None) -> None: ...
    def whole(self, read: _Read, /) -> Columns: ...
    def batch(self, read: _Read, size: int, /) -> Columns | None: ...
    def warnings(self, is_at_end: bool, /) -> list[str]: ...

class Output:
    def __init__(self, path: str | None, encoding: str) -> None: ...
    def add(self, game: Game, /) -> bytes: ...
    def finish(self) -> None: ...

class FormatOptions:
    def __init__(self, width: int, indent: bool, strip: list[str], keep: list[str], spell: str, set: list[str],
                 rename_players: str, openings: list[str], /) -> None: ...

class SelectOptions:
    def __init__(self, unique: bool, merge: bool, fold: bool, sort: list[str], split: str, overwrite: bool,
                 output: str, duplicates: str, /) -> None: ...

def fix(text: bytes, options: Options, unsafe: bool, salvage: bool, /) -> tuple[bytes, list[str]]: ...
def format(text: bytes, options: Options, how: FormatOptions, /) -> tuple[bytes, list[str]]: ...
def select(text: bytes, options: Options, how: SelectOptions, /) -> _Selected: ...
def select_files(paths: list[str], options: Options, how: SelectOptions, /) -> _Selected: ...
def players(text: bytes, options: Options, /) -> _Selected: ...
