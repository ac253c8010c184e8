"""Holds `--lang es` to have no English in it. PGNCHECK names the program."""
import os
import re
import subprocess
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path

from template import ROOT, sources, template

PROGRAM = os.environ["PGNCHECK"]

# Common words of English that are no words of Spanish, unless they are part of a name or stand in quotes.
ENGLISH = re.compile(r"(?<![\w'`=:/.$-])(the|an|is|are|was|be|it(?!,)|its|of|to|in|at|by|for|from|with|and|or|not|"
                     r"if|that|this|than|only|each|one|cannot|must|takes|needs|unknown|usage|options)"
                     r"(?![\w'`=/-])", re.IGNORECASE)
TWO_WORDS = re.compile("(?<![\\w-])[a-z]{2,} [a-z]{2,}")
# A comment, a raw string, a character, or a run of strings, which is the one group that matters.
TOKEN = re.compile(r'''//.*|(?s:/\*.*?\*/|R"(\w*)\(.*?\)\1")|(?<!\d)'(?:\\.|[^'\\\n])+'|((?:"(?:\\.|[^"\\])*"\s*)+)''')
# These are for a developer: each names a promise that the code has broken.
FOR_DEVELOPERS = re.compile(r"logic_error|assert\(|require\w*\(")
# Their strings are shell scripts, examples of PGN, and values of the Variant tag.
OTHER_LANGUAGES = {"app/cli/completions.cpp", "diagnostics/catalogue_entries.cpp", "parser/chess/variant.cpp"}
# Words of a fence, an old book, HTML, a condition, a diff and DOT.
KEYWORDS = {"% [next game]", "% [cut short]", "king side", "queen side", "<!doctype html",
            " and ", " AND ", " or ", " OR ", r"\n\\ No newline at end of file\n",
            "digraph parse_tree {{"}


def strings_in(source: str) -> Iterator[tuple[str, str]]:
    """Each string of C++ or of a gettext file, with the start of its statement."""
    for token in TOKEN.finditer(source):
        if token[2]:
            start = max(source.rfind(end, 0, token.start()) for end in (";\n", "{\n", "}\n"))
            yield "".join(re.findall(r'"((?:\\.|[^"\\])*)"', token[2])), source[start + 1:token.start()]


def bare_sentences(source: str, marked: set[str]) -> list[str]:
    return [text for text, statement in strings_in(source)
            if " " in text and (ENGLISH.search(text) or TWO_WORDS.search(text))
            and text not in marked and not FOR_DEVELOPERS.search(statement)]


class Source(unittest.TestCase):
    maxDiff = None

    def test_every_sentence_can_be_translated(self) -> None:
        marked = {text for text, _ in strings_in(template(PROGRAM))} | KEYWORDS
        # The libraries speak English to programmers, as their languages do.
        paths = {str(path.relative_to(ROOT)) for path in sources(".h", ".cpp") if "bindings" not in path.parts}
        self.assertEqual([f"{path}: {text}" for path in sorted(paths - OTHER_LANGUAGES)
                          for text in bare_sentences((ROOT / path).read_text(), marked)], [])

    def test_a_bare_sentence_is_found(self) -> None:
        source = '''// "the note"\nassert(!"the end");\nsay('"', "cannot " "read {}");\ntr("the text");'''
        self.assertEqual(bare_sentences(source, {"the text"}), ["cannot read {}"])


FILES = {
    "bien.pgn": b'[White "Ana"]\n\n1. e4 d5 2. exd5 {Qxd5} 1-0\n\n' * 2,
    "mal.pgn": b'[White "Ana]\n\n1. e4 e5 7. 0-0 Cf6 3. Ke3 {a\n\n[White "Eva"]\n[Black "Luz"]\n\n1. d4 (1. c4 *\n',
    "foto.pgn": b"\x89PNG\r\n\x1a\n" + bytes(100),
    "roto.pgn.gz": b"\x1f\x8b\x08\x00\x00\x00",
    "mal.toml": b"legl = true\n",
}
RUNS = [
    *(f"{command} {path}" for command in ("", "--legal --pedantic --stats", "fix --unsafe --legal", "fix --diff", "fmt",
                                          "select --unique", "trace") for path in (*FILES, "nada.pgn")
      if not path.endswith(".toml")),
    "--nada", "--json=1", "-j", "-qj", "-j x", "--color x", "--json --csv", "--encoding x", "-Wno-x", "--generate x",
    "--where x", "--where plies>x", "--game x", "--position x", "--config mal.toml", "fmt --strip x", "fix --write",
    "trace --game 9 bien.pgn", "trace --dot --tokens", "grammar x", "grammar --sets --table", "explain", "explain x",
    "repl",
]


class Output(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = self.enterContext(tempfile.TemporaryDirectory())
        for name, content in FILES.items():
            Path(self.folder, name).write_bytes(content)

    def run_in(self, language: str, arguments: str) -> str:
        typed = b":help\n:load nada.pgn\n:load foto.pgn\n:x\n1. e4\n:board\n:trace\n:undo\n"
        return subprocess.run([PROGRAM, "--lang", language, *arguments.split()], cwd=self.folder, input=typed,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout.decode(errors="replace")

    def english_in(self, text: str) -> list[str]:
        return [line for line in text.splitlines() if ENGLISH.search(line)]

    def test_no_run_has_english(self) -> None:
        for arguments in RUNS:
            with self.subTest(arguments):
                self.assertEqual(self.english_in(self.run_in("es", arguments)), [])

    def test_no_help_has_english(self) -> None:
        commands = re.findall(r"^  (\w+)", self.run_in("en", "--help"), re.MULTILINE)
        self.assertIn("trace", commands)
        for arguments in ("--help", *(f"{command} --help" for command in commands)):
            with self.subTest(arguments):
                self.assertNotEqual(self.english_in(self.run_in("en", arguments)), [])
                self.assertEqual(self.english_in(self.run_in("es", arguments)), [])

    def test_a_settings_file_chooses_the_language_of_help_and_usage(self) -> None:
        Path(self.folder, "pgncheck.toml").write_text("lang = 'es'\n")
        for argument in ("--help", "--nada"):
            ran = subprocess.run([PROGRAM, argument], cwd=self.folder, capture_output=True, text=True)
            self.assertEqual(ran.stdout + ran.stderr, self.run_in("es", argument))


if __name__ == "__main__":
    unittest.main()
