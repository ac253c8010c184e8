"""From what Python callers pass to what the native module takes."""
import os
from collections.abc import Callable, Iterable
from typing import Protocol, TypedDict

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


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | str: ...


Path = str | os.PathLike[str]
Source = Path | Readable


def listed(texts: str | Iterable[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


def listed_paths(paths: Path | Iterable[Path]) -> list[str]:
    return [os.fspath(path) for path in ([paths] if isinstance(paths, (str, os.PathLike)) else paths)]


def as_bytes(text: str | bytes) -> bytes:
    return text.encode(errors="surrogateescape") if isinstance(text, str) else bytes(memoryview(text))


def native_options(options: Options, is_decoded: bool) -> _native.Options:
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"unknown option {min(unknown)!r}; the options are {', '.join(Options.__annotations__)}")
    if is_decoded and options.get("encoding"):
        raise ValueError("this text is decoded already; encoding goes with bytes, a path or a binary file")
    return _native.Options(bool(options.get("legal")), bool(options.get("pedantic")),
                           options.get("dialect", "standard"), options.get("pieces", "en"),
                           options.get("encoding") or "", listed(options.get("warnings", ())),
                           listed(options.get("where", ())))


def opened(source: Source, options: Options) -> tuple[str, Callable[[int], bytes] | None, _native.Options]:
    """A name, and how to read unless the name is a path."""
    file: Readable
    if isinstance(source, (str, os.PathLike)):
        path = os.fspath(source)
        if "\n" in path:
            raise ValueError("this is text, not a path; use parse for text, or wrap it in io.StringIO")
        if path != "-" and (os.path.isfile(path) or os.path.isdir(path) or not os.path.exists(path)):
            return path, None, native_options(options, is_decoded=False)
        # Python waits for a pipe, so that Ctrl-C ends the wait.
        file = open(0 if path == "-" else path, "rb", closefd=path != "-")
    elif hasattr(source, "read"):
        file = source
    else:
        raise TypeError(f"expected a path or a file object, not {type(source).__name__}; parse takes text")
    name = getattr(file, "name", None)
    return (name if isinstance(name, str) else "<stream>", lambda size: as_bytes(file.read(size)),
            native_options(options, is_decoded=isinstance(file.read(0), str)))
