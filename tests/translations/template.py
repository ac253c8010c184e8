"""Prints every text that can be translated, as a gettext template. Its argument is the program."""
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
KEYWORDS = ["MESSAGE:2", "COUNTED:2,3", "tr", "phrase", "translatable", "translated:1,1t", "translated:1,2,3t"]


class PageTexts(HTMLParser):
    """What `speak` of words.js translates."""

    def __init__(self, page: Path) -> None:
        super().__init__()
        self.texts: list[str] = []
        self.feed(page.read_text().partition("</head>")[2])

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.texts += [value for name, value in attrs if value and name in ("title", "aria-label")]

    def handle_data(self, data: str) -> None:
        if re.search("[a-z]{2}", data) and self.lasttag not in ("script", "noscript", "h1"):
            self.texts.append(data.strip())


def prose_in(value: object, keys: tuple[str, ...], key: str = "") -> Iterator[str]:
    """A formula of symbols alone is the same in any language."""
    if isinstance(value, dict):
        for name, part in value.items():
            yield from prose_in(part, keys, name)
    elif isinstance(value, list):
        for part in value:
            yield from prose_in(part, keys)
    elif key == "type":
        yield str(value).rstrip("?")
    elif key in keys and re.search("(^| )[a-z]+,? | [a-z]+$", str(value)):
        yield str(value)


def tables(program: str) -> str:
    """The texts of the catalogue, the grammar, the options and the pages, as calls that xgettext finds."""
    texts = [text for page in sorted(ROOT.glob("app/*/*/*.html")) for text in PageTexts(page).texts]
    texts += filter(None, subprocess.check_output([program, "--generate", "phrases"], text=True).splitlines())
    for dialect in ("standard", "simple"):
        command = [program, "grammar", "--json", "--lang", "en", "--dialect", dialect]
        # The core language's formulas are in the language of rule files.
        keys = ("meaning", "decision") if dialect == "simple" else ("meaning", "formula", "decision")
        texts += prose_in(json.loads(subprocess.check_output(command)), keys)
    catalogue = (ROOT / "diagnostics/catalogue_entries.cpp").read_text()
    literals = re.findall(r'\.(?:topic|summary|reason) =\s*(.*?"),\n', catalogue, re.DOTALL)
    return "".join(f"tr({text});\n" for text in [*literals, *(json.dumps(each, ensure_ascii=False) for each in texts)])


def sources(*endings: str) -> list[Path]:
    paths = (path for top in ("diagnostics", "lexer", "parser", "app") for path in sorted((ROOT / top).rglob("*")))
    return [path for path in paths if path.suffix in endings and "node_modules" not in path.parts]


def xgettext(*arguments: str | Path) -> str:
    return subprocess.check_output(["xgettext", "--from-code=UTF-8", "--output=-", *arguments], text=True)


def template(program: str) -> str:
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as more:
        print(tables(program), file=more, flush=True)
        found = xgettext("--no-location", "--keyword", *(f"--keyword={each}" for each in KEYWORDS),
                         *sources(".h", ".cpp", ".js"), more.name)
    # A "%" is never printf's here.
    return re.sub(r'(?m)^(#,|"POT-Creation-Date).*\n', "", found)


if __name__ == "__main__":
    print(template(sys.argv[1]), end="")
