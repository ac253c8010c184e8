#!/usr/bin/env python3
"""A first attempt at the assignment. It shows the input and the output, and parses nothing yet."""
import sys


class InvalidPgn(Exception):
    pass


def count_captures(text: str) -> list[int]:
    """One count for each game. Put your scanner and your parser here."""
    if not text.strip():
        raise InvalidPgn("1:1: expected a game")
    return [text.count("x")]


def main(path: str) -> int:
    with open(path, encoding="utf-8") as file:
        text = file.read()
    try:
        counts = count_captures(text)
    except InvalidPgn as error:
        print(f"{path}:{error}", file=sys.stderr)
        return 1
    for count in counts:
        print(count)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
