"""Times `pgncheck lsp` from sending an edit to having read its diagnostics: latency.py PROGRAM FILE..."""

import json
import random
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

SIZE = 5_000_000
EDITS = 100
DOCUMENT = {"uri": "file:///large.pgn"}


class Server:
    def __init__(self, program: str, options: list[str]) -> None:
        self.process = subprocess.Popen([program, "lsp", *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        notes = {"textDocument": {"publishDiagnostics": {"relatedInformation": True}}}
        self.exchange("initialize", {"capabilities": notes}, id=1)

    def exchange(self, method: str, params: object, **more: int) -> tuple[float, Any]:
        """Sends a message. Returns the milliseconds until the next one is here, and that one."""
        assert self.process.stdin and self.process.stdout
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        start = time.perf_counter()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()
        length = int(self.process.stdout.readline().split(b":")[1])
        self.process.stdout.readline()
        answer = self.process.stdout.read(length)
        return (time.perf_counter() - start) * 1000, json.loads(answer)

    def replace(self, line: int, length: int, text: str) -> tuple[float, list[Any]]:
        place = {"start": {"line": line, "character": 0}, "end": {"line": line, "character": length}}
        took, message = self.exchange(
            "textDocument/didChange", {"textDocument": DOCUMENT, "contentChanges": [{"range": place, "text": text}]})
        return took, message["params"]["diagnostics"]


def measure(program: str, name: str, text: str, options: list[str]) -> None:
    summary = subprocess.run([program, "--legal", "--jsonl", "--summary"], input=text.encode(), stdout=subprocess.PIPE)
    totals = json.loads(summary.stdout.splitlines()[-1])
    server = Server(program, options)
    opening, _ = server.exchange("textDocument/didOpen", {"textDocument": {**DOCUMENT, "text": text}})
    first_moves = [number for number, line in enumerate(text.split("\n")) if line.startswith("1.")]
    times = []
    for line in random.Random(1).choices(first_moves, k=EDITS // 2):
        took, diagnostics = server.replace(line, 0, "{")
        if not any(each["range"]["start"]["line"] == line for each in diagnostics):
            sys.exit(f"{name}: the edit on line {line + 1} got no diagnostic")
        times += [took, server.replace(line, 1, "")[0]]
    server.process.communicate()
    print(f"| {name} | {totals['errors'] + totals['warnings']:,} | {opening:.0f} ms "
          f"| {statistics.median(times):.0f} ms | {max(times):.0f} ms |")


def main(program: str, *paths: str) -> None:
    games = "".join(Path(path).read_text("utf-8-sig", "replace").strip() + "\n\n" for path in paths)
    text = games * (SIZE // len(games) + 1)
    text = text[:text.rfind("\n\n[", 0, SIZE) + 2]
    with_zeros = text.replace("O-O-O", "0-0-0").replace("O-O", "0-0")
    print("| 5 MB of games | Diagnostics | Opening | Edit, median | Edit, slowest |\n|---|--:|--:|--:|--:|")
    measure(program, "As they are", text, [])
    measure(program, "Castling with zeros", with_zeros, [])
    measure(program, "Castling with zeros, `--limit 0`", with_zeros, ["--limit", "0"])
    measure(program, "No `x` or check sign", re.sub(r"x(?=[a-h][1-8])|(?<=[1-8])[+#]", "", text), [])


if __name__ == "__main__":
    main(*sys.argv[1:])
