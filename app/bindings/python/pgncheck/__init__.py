"""Reads chess PGN, says where its faults are, and lists each game's captures.

>>> import pgncheck
>>> [game.capture_text for game in pgncheck.parse("1. e4 d5 2. exd5 {or 2. Nc3 dxe4} *")]
['2. exd5, {2... dxe4}']
"""
import io
import operator
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from typing import IO, AnyStr, Generic, Literal, Self, TypeVar, Unpack, cast

from . import _editing, _native  # noqa: F401 (the first gives games their lists)
from ._arguments import Options, Path, as_bytes, listed, listed_paths, native_options
from ._files import Inputs, Source, readable, writable
from ._native import Arrow, Capture, Diagnostic, Error, Fix, Game, MarkedSquare, Move, Note, Repair, Variation

__all__ = ["Arrow", "Batches", "Capture", "Diagnostic", "Error", "Fix", "Game", "MarkedSquare", "Move", "Note",
           "Options", "PgnWarning", "Reader", "Repair", "Selected", "Table", "Variation", "batches", "fix", "format",
           "parse", "players", "read", "select", "select_files", "table", "write"]
__version__ = _native.version

_Rows = Literal["games", "captures", "diagnostics", "moves"]
_ROWS = ("games", "captures", "diagnostics", "moves")
_Item = TypeVar("_Item")
_Native = TypeVar("_Native", _native.Games, _native.Tables)


class PgnWarning(UserWarning):
    """Something that no game's diagnostics can tell, such as an empty file or a game that `format` left as it was."""


def _warn(messages: Iterable[str]) -> None:
    for message in messages:
        warnings.warn(message, PgnWarning, stacklevel=3)


class _Stream(Iterator[_Item], Generic[_Item, _Native]):
    def __init__(self, native: _Native, inputs: Inputs) -> None:
        self._open: tuple[_Native, Inputs] | None = native, inputs
        self._closed = False

    def _take(self, native: _Native, inputs: Inputs) -> _Item | None:
        raise NotImplementedError

    def _end(self, is_at_end: bool) -> list[str]:
        if self._open is None:
            return []
        native, inputs = self._open
        messages = native.warnings(is_at_end)
        self._open = None
        inputs.close()
        return messages

    def __next__(self) -> _Item:
        if self._closed:
            raise ValueError("this reader is closed")
        item = None if self._open is None else self._take(*self._open)
        if item is None:
            _warn(self._end(is_at_end=True))
            raise StopIteration
        return item

    @property
    def closed(self) -> bool:
        return self._closed

    def close(self) -> None:
        """Closes the files that it opened. A file object that it was given stays open."""
        messages = self._end(is_at_end=False)
        self._closed = True
        _warn(messages)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class Reader(_Stream[Game, _native.Games]):
    """The games of `read`. After an `Error` it can go on with the next file. It is a context manager."""

    def _take(self, native: _native.Games, inputs: Inputs) -> Game | None:
        return native.next(inputs)


def read(source: Source | Iterable[Source], *more: Source, unique: bool = False, **options: Unpack[Options]) -> Reader:
    """Streams the games of files, archives, folders and file objects, one after another.

    A faulty game has `valid` false, and `diagnostics`. An input that cannot be read raises `Error`; a missing one does
    so at once, and that is a FileNotFoundError too. `unique` leaves out copies, and reads everything twice.
    """
    inputs = Inputs([cast(Source, source), *more] if more else source)
    chosen = native_options(options, inputs.is_decoded)
    return Reader(_native.Games(inputs.names, inputs.are_files, chosen, bool(unique)), inputs)


def parse(text: str | bytes, *, unique: bool = False, **options: Unpack[Options]) -> list[Game]:
    """The games of a text."""
    inputs = Inputs(io.BytesIO(as_bytes(text)))
    chosen = native_options(options, is_decoded=isinstance(text, str))
    return list(Reader(_native.Games(["<text>"], [True], chosen, bool(unique)), inputs))


def _takes_text(file: IO[str] | IO[bytes]) -> bool:
    return isinstance(file, io.TextIOBase) or isinstance(getattr(file, "encoding", None), str)


def write(games: Game | Iterable[Game], destination: Path | IO[str] | IO[bytes], *, encoding: str | None = None) -> int:
    """Writes games to a path or a file object, and says how many. One that was not edited is written byte for byte.

    A path is written whole or not at all, and may be the one that is being read. The encoding is that of the first
    game's file, unless one is named or the file object has its own.
    """
    if isinstance(games, (str, bytes, os.PathLike)):
        raise TypeError("write takes the games first, and then where to write them")
    is_path = isinstance(destination, (str, os.PathLike))
    if not is_path and not hasattr(destination, "write"):
        raise TypeError(f"expected a path or a file object, not {type(destination).__name__}")
    is_text = not is_path and _takes_text(cast(IO[str], destination))
    if is_text and encoding:
        raise ValueError("this file has its own encoding; encoding goes with a path or a binary file")
    output = _native.Output(writable(cast(Path, destination)) if is_path else None,
                            "utf-8" if is_text else encoding or "")
    count = 0
    for count, game in enumerate([games] if isinstance(games, Game) else games, 1):
        if not isinstance(game, Game):
            raise TypeError(f"write takes games, not {type(game).__name__}")
        written = output.add(game)
        if is_text:
            cast(IO[str], destination).write(written.decode())
        elif not is_path:
            cast(IO[bytes], destination).write(written)
    output.finish()
    return count


class Table:
    """Columns in Apache Arrow's layout, for `polars.DataFrame`, `pandas.DataFrame.from_arrow` or a DuckDB query."""

    def __init__(self, columns: _native.Columns) -> None:
        self._columns = columns

    @property
    def columns(self) -> list[str]:
        return self._columns.names()

    def __len__(self) -> int:
        return self._columns.rows()

    def __getitem__(self, name: str) -> list[str | int | float | bool | None]:
        """One column, as Python objects."""
        if name not in self.columns:
            raise KeyError(name)
        return self._columns.cells(self.columns.index(name))

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._columns.stream()

    def __repr__(self) -> str:
        return f"<Table of {len(self):,} rows: {', '.join(self.columns)}>"


def _tables(inputs: Inputs, rows: str, tags: str | Iterable[str] | None, unique: bool,
            options: Options) -> _native.Tables:
    if rows not in _ROWS:
        raise ValueError(f"rows takes one of {', '.join(_ROWS)}, not {rows!r}")
    if rows == "diagnostics" and tags is not None:
        raise ValueError("tags goes with the rows of games, captures or moves")
    return _native.Tables(inputs.names, inputs.are_files, native_options(options, inputs.is_decoded), bool(unique),
                          _ROWS.index(rows), None if tags is None else listed(tags))


def table(source: Source | Iterable[Source], rows: _Rows = "games", *, tags: str | Iterable[str] | None = None,
          unique: bool = False, **options: Unpack[Options]) -> Table:
    """The table of `pgncheck --csv`, with no Python object for a row. `tags` chooses the tags that get a column."""
    with closing(Inputs(source)) as inputs:
        tables = _tables(inputs, rows, tags, unique, options)
        columns = tables.whole(inputs)
    _warn(tables.warnings(True))
    return Table(columns)


class Batches(_Stream[Table, _native.Tables]):
    """The tables of `batches`. After an `Error` it can go on with the next file. It is a context manager."""

    def __init__(self, native: _native.Tables, inputs: Inputs, size: int) -> None:
        super().__init__(native, inputs)
        self._size = size

    def _take(self, native: _native.Tables, inputs: Inputs) -> Table | None:
        columns = native.batch(inputs, self._size)
        return None if columns is None else Table(columns)


def batches(source: Source | Iterable[Source], rows: _Rows = "games", *, size: int = 50_000,
            tags: str | Iterable[str] | None = None, unique: bool = False, **options: Unpack[Options]) -> Batches:
    """The same rows as tables that are made one at a time. Each ends with the game that brings it to `size` rows.

    All have the same types of columns, so a rating that is no number is null here, with a warning.
    """
    if operator.index(size) < 1:
        raise ValueError(f"size is a number of rows from 1 on, not {size}")
    inputs = Inputs(source)
    return Batches(_tables(inputs, rows, tags, unique, options), inputs, operator.index(size))


def _like(text: AnyStr, rewritten: bytes) -> AnyStr:
    return rewritten.decode(errors="surrogateescape") if isinstance(text, str) else rewritten


def fix(text: AnyStr, *, unsafe: bool = False, salvage: bool = False, **options: Unpack[Options]) -> AnyStr:
    """The text with the repairs of `pgncheck fix`. A game whose errors remain is kept, with a `PgnWarning`."""
    chosen = native_options(options, is_decoded=isinstance(text, str))
    fixed, messages = _native.fix(as_bytes(text), chosen, unsafe, salvage)
    _warn(messages)
    return _like(text, fixed)


def format(text: AnyStr, *, width: int = 79, indent: bool = False, strip: str | Iterable[str] = (),
           keep: str | Iterable[str] = (), spell: str | None = None, set: Mapping[str, str | None] | None = None,
           rename_players: Path | None = None, openings: Path | Iterable[Path] = (),
           **options: Unpack[Options]) -> AnyStr:
    """The text as `pgncheck fmt` writes it. A game with errors is kept as it is, with a `PgnWarning`.

    `set` gives tags their values, and None removes one. `rename_players` and `openings` name files.
    """
    assignments = [f"{name}={'' if value is None else value}" for name, value in (set or {}).items()]
    how = _native.FormatOptions(width, indent, listed(strip), listed(keep), spell or "", assignments,
                                readable(rename_players) if rename_players else "",
                                [readable(path) for path in listed_paths(openings)])
    formatted, messages = _native.format(as_bytes(text), native_options(options, isinstance(text, str)), how)
    _warn(messages)
    return _like(text, formatted)


@dataclass(frozen=True)
class Selected(Generic[AnyStr]):
    """What `select` and `select_files` give."""

    text: AnyStr
    """Empty if the games went elsewhere."""
    parts: dict[str, AnyStr]
    """Those of `split`, by path. `select_files` writes the texts, and leaves them empty."""
    read: int
    kept: int
    notes: list[str]
    """Which games were left out or merged, and which values of their tags gave way."""
    errors: list[str]
    """Those of the chosen games."""


def _selected(like: AnyStr, given: "_native._Selected") -> Selected[AnyStr]:
    text, parts, read, kept, notes, errors, _ = given
    by_path = {os.fsdecode(path): _like(like, part) for path, part in parts.items()}
    return Selected(_like(like, text), by_path, read, kept, notes, errors)


def select(text: AnyStr, *, unique: bool = False, merge: bool = False, fold: bool = False,
           sort: str | Iterable[str] = (), split: str | None = None, **options: Unpack[Options]) -> Selected[AnyStr]:
    """The games of a text as `pgncheck select` writes them. It touches no file."""
    how = _native.SelectOptions(unique, merge, fold, listed(sort), split or "", False, "", "")
    given = _native.select(as_bytes(text), native_options(options, isinstance(text, str)), how)
    _warn(given[-1])
    return _selected(text, given)


def select_files(paths: Path | Iterable[Path], *, unique: bool = False, merge: bool = False, fold: bool = False,
                 sort: str | Iterable[str] = (), split: Path | None = None, overwrite: bool = False,
                 output: Path | None = None, duplicates: Path | None = None,
                 **options: Unpack[Options]) -> Selected[bytes]:
    """The same for files, archives and folders. `output`, which may be an input, appears whole or not at all."""
    how = _native.SelectOptions(unique, merge, fold, listed(sort), os.fspath(split or ""), overwrite,
                                writable(output) if output else "", writable(duplicates) if duplicates else "")
    names = [readable(path) for path in listed_paths(paths)]
    given = _native.select_files(names, native_options(options, is_decoded=False), how)
    _warn(given[-1])
    return _selected(b"", given)


def players(text: str | bytes, **options: Unpack[Options]) -> str:
    """The CSV of `pgncheck select --players`, for `format` to take as `rename_players` once someone has read it."""
    given = _native.players(as_bytes(text), native_options(options, isinstance(text, str)))
    _warn(given[-1])
    return given[0].decode()
