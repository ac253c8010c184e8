from collections.abc import Callable
from typing import Final, Literal

_Side = Literal["white", "black"]
_Piece = Literal["pawn", "knight", "bishop", "rook", "queen", "king"]
_Read = Callable[[int], bytes] | None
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

class Move:
    """`uci`, and `fen` for the position after it, need `legal=True`."""

    san: Final[str]
    number: Final[int]
    side: Final[_Side]
    uci: Final[str | None]
    fen: Final[str | None]
    nags: Final[list[int]]
    comments: Final[list[str]]
    variations: Final[list[Variation]]

class Variation:
    """Moves in place of the one that holds it. `comments` stand before the first."""

    comments: Final[list[str]]
    moves: Final[list[Move]]

class Game:
    """If it is not `valid`, it holds all that could be read. `fen` and `comments` are before the first move."""

    file: Final[str]
    index: Final[int]
    line: Final[int]
    text: Final[str]
    valid: Final[bool]
    diagnostics: Final[list[Diagnostic]]
    tags: Final[dict[str, str]]
    result: Final[str | None]
    winner: Final[Literal["white", "black", "draw"] | None]
    fen: Final[str | None]
    comments: Final[list[str]]
    moves: Final[list[Move]]
    capture_count: Final[int]
    capture_text: Final[str]
    captures: Final[list[Capture]]
    def tag(self, name: str) -> str | None: ...

class Options:
    def __init__(self, legal: bool, pedantic: bool, dialect: str, pieces: str, encoding: str, warnings: list[str],
                 where: list[str], /) -> None: ...

class Games:
    def __init__(self, name: str, read: _Read, options: Options) -> None: ...
    def __iter__(self) -> Games: ...
    def __next__(self) -> Game: ...
    def warnings(self) -> list[str]: ...

class Columns:
    def __init__(self, name: str, read: _Read, options: Options, rows: int, tags: list[str] | None) -> None: ...
    def names(self) -> list[str]: ...
    def cells(self, index: int, /) -> list[str | int | bool | None]: ...
    def stream(self) -> object: ...
    def rows(self) -> int: ...
    def faulty_games(self) -> int: ...
    def warnings(self) -> list[str]: ...

class FormatOptions:
    def __init__(self, width: int, indent: bool, strip: list[str], keep: list[str], spell: str, set: list[str],
                 rename_players: str, openings: list[str], /) -> None: ...

class SelectOptions:
    def __init__(self, unique: bool, merge: bool, fold: bool, sort: list[str], split: str, overwrite: bool,
                 output: str, duplicates: str, /) -> None: ...

def fix(text: bytes, options: Options, unsafe: bool, salvage: bool, /) -> bytes: ...
def format(text: bytes, options: Options, how: FormatOptions, /) -> tuple[bytes, list[str]]: ...
def select(text: bytes, options: Options, how: SelectOptions, /) -> _Selected: ...
def select_files(paths: list[str], options: Options, how: SelectOptions, /) -> _Selected: ...
def players(text: bytes, options: Options, /) -> _Selected: ...
