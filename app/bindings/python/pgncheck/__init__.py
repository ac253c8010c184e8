"""Reads chess PGN, says where its faults are, and lists each game's captures.

>>> import pgncheck
>>> [game.capture_text for game in pgncheck.parse("1. e4 d5 2. exd5 {or 2. Nc3 dxe4} *")]
['2. exd5, {2... dxe4}']
"""
import io
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import AnyStr, Generic, Literal, Unpack

from . import _native
from ._arguments import Options, Path, Source, as_bytes, listed, listed_paths, native_options, opened
from ._native import Capture, Diagnostic, Error, Fix, Game, Move, Note, Variation

__all__ = ["Capture", "Diagnostic", "Error", "Fix", "Game", "Move", "Note", "Options", "PgnWarning", "Reader",
           "Selected", "Table", "Variation", "fix", "format", "parse", "players", "read", "select", "select_files",
           "table"]
__version__ = _native.version

_ROWS = ("games", "captures", "diagnostics")


class PgnWarning(UserWarning):
    """Something that no game's diagnostics can tell, such as an empty file or a tag that no game has."""


def _warn(messages: Iterable[str]) -> None:
    for message in messages:
        warnings.warn(message, PgnWarning, stacklevel=3)


class Reader(Iterator[Game]):
    """The games of `read`. After an `Error` it can go on with the next file."""

    def __init__(self, games: _native.Games) -> None:
        self._games: _native.Games | None = games

    def __next__(self) -> Game:
        game = None if self._games is None else next(self._games, None)
        if game is not None:
            return game
        ended, self._games = self._games, None
        _warn([] if ended is None else ended.warnings())
        raise StopIteration


def read(source: Source, **options: Unpack[Options]) -> Reader:
    """Streams the games of a file, an archive, a folder or a file object.

    A faulty game has `valid` false, and `diagnostics`. An input that cannot be read raises `Error`.
    """
    return Reader(_native.Games(*opened(source, options)))


def parse(text: str | bytes, **options: Unpack[Options]) -> list[Game]:
    """The games of a text."""
    return list(Reader(_native.Games("<text>", io.BytesIO(as_bytes(text)).read,
                                     native_options(options, is_decoded=isinstance(text, str)))))


class Table:
    """Columns in Apache Arrow's layout, for `polars.DataFrame`, `pandas.DataFrame.from_arrow` or a DuckDB query."""

    def __init__(self, columns: _native.Columns) -> None:
        self._columns = columns

    @property
    def columns(self) -> list[str]:
        return self._columns.names()

    def __len__(self) -> int:
        return self._columns.rows()

    def __getitem__(self, name: str) -> list[str | int | bool | None]:
        """One column, as Python objects."""
        if name not in self.columns:
            raise KeyError(name)
        return self._columns.cells(self.columns.index(name))

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._columns.stream()

    def __repr__(self) -> str:
        return f"<Table of {len(self):,} rows: {', '.join(self.columns)}>"


def table(source: Source, rows: Literal["games", "captures", "diagnostics"] = "games", *,
          tags: str | Iterable[str] | None = None, **options: Unpack[Options]) -> Table:
    """The table of `pgncheck --csv`, with no Python object for a row. `tags` chooses the tags that get a column."""
    if rows not in _ROWS:
        raise ValueError(f"rows takes one of {', '.join(_ROWS)}, not {rows!r}")
    if rows == "diagnostics" and tags is not None:
        raise ValueError("tags goes with the rows of games or captures")
    columns = _native.Columns(*opened(source, options), _ROWS.index(rows), None if tags is None else listed(tags))
    _warn(columns.warnings())
    if columns.faulty_games() and rows == "captures":
        _warn([f"games with errors: {columns.faulty_games():,}. rows='diagnostics' lists the errors, "
               "and where='valid = true' leaves those games out"])
    return Table(columns)


def _like(text: AnyStr, rewritten: bytes) -> AnyStr:
    return rewritten.decode(errors="surrogateescape") if isinstance(text, str) else rewritten


def fix(text: AnyStr, *, unsafe: bool = False, salvage: bool = False, **options: Unpack[Options]) -> AnyStr:
    """The text with the repairs of `pgncheck fix`. A game whose errors remain is kept; `parse` shows them."""
    chosen = native_options(options, is_decoded=isinstance(text, str))
    return _like(text, _native.fix(as_bytes(text), chosen, unsafe, salvage))


def format(text: AnyStr, *, width: int = 79, indent: bool = False, strip: str | Iterable[str] = (),
           keep: str | Iterable[str] = (), spell: str | None = None, set: Mapping[str, str | None] | None = None,
           rename_players: Path | None = None, openings: Path | Iterable[Path] = (),
           **options: Unpack[Options]) -> AnyStr:
    """The text as `pgncheck fmt` writes it. A game with errors is kept as it is.

    `set` gives tags their values, and None removes one. `rename_players` and `openings` name files.
    """
    assignments = [f"{name}={'' if value is None else value}" for name, value in (set or {}).items()]
    how = _native.FormatOptions(width, indent, listed(strip), listed(keep), spell or "", assignments,
                                os.fspath(rename_players or ""), listed_paths(openings))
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
                                os.fspath(output or ""), os.fspath(duplicates or ""))
    given = _native.select_files(listed_paths(paths), native_options(options, is_decoded=False), how)
    _warn(given[-1])
    return _selected(b"", given)


def players(text: str | bytes, **options: Unpack[Options]) -> str:
    """The CSV of `pgncheck select --players`, for `format` to take as `rename_players` once someone has read it."""
    given = _native.players(as_bytes(text), native_options(options, isinstance(text, str)))
    _warn(given[-1])
    return given[0].decode()
