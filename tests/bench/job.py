"""One command of the benchmark: run once for its counts and memory, and then for its time."""
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from counts import Counts


class BenchError(Exception):
    pass


@dataclass
class Job:
    name: str
    command: list[str]
    runs: int
    read_counts: Callable[[Iterable[bytes]], Counts] | None = None
    piped: Path | None = None
    against: str = ""  # the job that this one's target is set by
    sound_statuses: tuple[int, ...] = (0,)
    copies: int = 1  # how many times the command reads the file
    kept_output: Path | None = None  # where the untimed run writes
    seconds: list[float] = field(default_factory=list)
    peak_kib: int = 0

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)

    @property
    def files_per_second(self) -> float:
        return self.copies / self.median

    def inspect(self, scratch: Path, without: str = "") -> tuple[Counts, str]:
        """The counts and standard error of an untimed run. GNU time keeps Python's own memory out of the peak."""
        log, peak = scratch / "log", scratch / "peak"
        command = ["time", "-q", "-f", "%M", "-o", str(peak), *(word for word in self.command if word != without)]
        with self._input() as source, log.open("wb") as errors, open(self.kept_output or os.devnull, "wb") as kept:
            output = subprocess.PIPE if self.read_counts else kept.fileno()
            with subprocess.Popen(command, stdin=source, stdout=output, stderr=errors) as process:
                counts = self.read_counts(process.stdout) if self.read_counts and process.stdout else {}
        printed = log.read_text(errors="replace")
        self._require_success(process.returncode, printed[-500:])
        self.peak_kib = int(peak.read_text())
        return counts, printed

    def time_once(self) -> None:
        start = time.perf_counter()
        with self._input() as source:
            status = subprocess.call(self.command, stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.seconds.append(time.perf_counter() - start)
        self._require_success(status)

    def _require_success(self, status: int, printed: str = "") -> None:
        if status not in self.sound_statuses:
            raise BenchError(f"{self.name} ended with status {status}\n{printed}".strip())

    @contextmanager
    def _input(self) -> Iterator[IO[bytes] | int | None]:
        if self.piped is None:
            yield subprocess.DEVNULL
        else:
            with subprocess.Popen(["cat", self.piped], stdout=subprocess.PIPE) as cat:
                yield cat.stdout
