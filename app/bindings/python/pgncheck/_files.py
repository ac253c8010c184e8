"""Paths and file objects, as the native module reads them."""
import errno
import os
from collections.abc import Iterable
from typing import IO, Protocol

from ._arguments import Path, as_bytes
from ._native import Error


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | str: ...


Source = Path | Readable


class _PathError(Error):
    verb = "read"

    def __str__(self) -> str:
        return f"cannot {self.verb} {self.filename}: {self.strerror}"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.errno, self.strerror, self.filename), vars(self)


class MissingFileError(_PathError, FileNotFoundError):
    """Both an `Error` and a FileNotFoundError."""


class ForbiddenFileError(_PathError, PermissionError):
    """Both an `Error` and a PermissionError."""


def _fail(kind: type[_PathError], code: int, path: str, verb: str = "read") -> None:
    error = kind(code, os.strerror(code), path)
    error.verb = verb
    raise error


def readable(path: Path) -> str:
    """Raises what `open` would for a path that is missing or forbidden. The native module reports all else."""
    name = os.fspath(path)
    try:
        os.stat(name)
    except FileNotFoundError:
        if name == "-":
            return name
        code = errno.ENOENT
    except OSError as error:
        code = error.errno or 0
    else:
        code = 0 if os.access(name, os.R_OK) else errno.EACCES
    if code in (errno.ENOENT, errno.EACCES):
        _fail(MissingFileError if code == errno.ENOENT else ForbiddenFileError, code, name)
    return name


def writable(path: Path) -> str:
    name = os.fspath(path)
    if not name or not os.path.exists(os.path.dirname(name) or "."):
        _fail(MissingFileError, errno.ENOENT, name, "write")
    return name


class Inputs:
    """Calling it reads from one of its file objects."""

    def __init__(self, sources: Source | Iterable[Source]) -> None:
        is_one = (isinstance(sources, (str, bytes, bytearray, os.PathLike)) or hasattr(sources, "read")
                  or not isinstance(sources, Iterable))
        self.names: list[str] = []
        self._files: list[Readable | None] = []
        self._opened: list[IO[bytes]] = []
        for source in sources if isinstance(sources, Iterable) and not is_one else [sources]:
            self._add(source)
        if not self.names:
            raise ValueError("no file is named")
        self.are_files = [file is not None for file in self._files]
        self.is_decoded = any(file is not None and isinstance(file.read(0), str) for file in self._files)

    def _add(self, source: object) -> None:
        if isinstance(source, (str, os.PathLike)):
            if "\n" in os.fspath(source):
                raise ValueError("this is text, not a path; use parse for text, or wrap it in io.StringIO")
            path = readable(source)
            self.names.append("<stream>" if path == "-" else path)
            if path != "-" and (os.path.isfile(path) or os.path.isdir(path) or not os.path.exists(path)):
                self._files.append(None)
                return
            # Python waits for a pipe, so that Ctrl-C ends the wait. A buffer's lock would be in the way at exit.
            self._opened.append(open(0 if path == "-" else path, "rb", buffering=0, closefd=path != "-"))
            self._files.append(self._opened[-1])
        elif hasattr(source, "read"):
            name = getattr(source, "name", None)
            self.names.append(name if isinstance(name, str) and name else "<stream>")
            self._files.append(source)
        else:
            raise TypeError(f"expected a path or a file object, not {type(source).__name__}; parse takes text")

    def __call__(self, index: int, size: int) -> bytes:
        file = self._files[index]
        assert file is not None
        return as_bytes(file.read(size))

    def close(self) -> None:
        """The caller's own file objects stay open."""
        for file in self._opened:
            file.close()
