"""From what Python callers pass to what the native module takes."""
import operator
import os
from collections.abc import Iterable
from typing import TypedDict

from . import _native


class Options(TypedDict, total=False):
    """Each keyword is the command's option of that name. `warnings` are what follows -W."""

    legal: bool
    pedantic: bool
    dialect: str
    pieces: str
    encoding: str | None
    warnings: str | Iterable[str]
    where: str | Iterable[str]
    game: int | str | Iterable[int]
    position: str | Iterable[str]
    descriptive: bool


Path = str | os.PathLike[str]


def listed(texts: str | Iterable[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


def listed_paths(paths: Path | Iterable[Path]) -> list[str]:
    return [os.fspath(path) for path in ([paths] if isinstance(paths, (str, os.PathLike)) else paths)]


def as_bytes(text: str | bytes) -> bytes:
    return text.encode(errors="surrogateescape") if isinstance(text, str) else bytes(memoryview(text))


def _indexes(game: int | str | Iterable[int]) -> str:
    """As `--game` takes them."""
    if isinstance(game, range) and game.step == 1 and game:
        return f"{game[0]}-{game[-1]}"
    text = str(game) if isinstance(game, str) or not isinstance(game, Iterable) else ",".join(
        str(operator.index(index)) for index in game)
    if not text:
        raise ValueError("game names no game; they count from 1, as in game='3,10-20'")
    return text


def native_options(options: Options, is_decoded: bool) -> _native.Options:
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"unknown option {min(unknown)!r}; the options are {', '.join(Options.__annotations__)}")
    if is_decoded and options.get("encoding"):
        raise ValueError("this text is decoded already; encoding goes with bytes, a path or a binary file")
    return _native.Options(bool(options.get("legal")), bool(options.get("pedantic")),
                           options.get("dialect", "standard"), options.get("pieces", "en"),
                           options.get("encoding") or "", listed(options.get("warnings", ())),
                           listed(options.get("where", ())), bool(options.get("descriptive")),
                           _indexes(options["game"]) if "game" in options else "", listed(options.get("position", ())))
