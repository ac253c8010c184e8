"""Holds includes, imports and linked targets to the layers of docs/architecture.md."""
import posixpath
import re
import unittest
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

CORE = {"diagnostics", "lexer", "parser/chess", "parser"}
BELOW_DOORS = CORE | {"app/engine", "app/teach", "app/editor"}

# What each layer may use besides itself. A file belongs to the longest name that its path starts with.
ARROWS = {
    "diagnostics": set(),
    "lexer": {"diagnostics"},
    "parser/chess": {"diagnostics", "lexer"},
    "parser": CORE,
    "app/engine": CORE,
    "app/teach": CORE | {"app/engine"},
    "app/editor": CORE | {"app/engine"},
    "app/cli": BELOW_DOORS,
    "app/bindings": BELOW_DOORS,
    "app/bindings/cpp": BELOW_DOORS | {"app/bindings"},
    "app/bindings/python": BELOW_DOORS | {"app/bindings"},
    "app/bindings/js": BELOW_DOORS | {"app/bindings"},
    "app/web": {"app/bindings/js"},
}

# These put the doors together, into the build and into the npm package. No layer may use them.
ASSEMBLY = {"app/CMakeLists.txt", "app/package.js"}

# Flags, logs, settings files and terminals, as headers and as CMake's targets; and the command line as WebAssembly.
CLI_LIBRARIES = ("CLI/", "CLI11", "spdlog", "toml", "histedit.h", "PkgConfig::libedit", "termios.h", "iostream",
                 "pgncheck-program")


def read_sources() -> dict[str, str]:
    """By their paths from the root."""
    paths = (path for top in ("diagnostics", "lexer", "parser", "app") for path in (ROOT / top).rglob("*"))
    return {str(path.relative_to(ROOT)): path.read_text() for path in paths if "node_modules" not in path.parts
            and path.name.endswith((".h", ".cpp", ".js", ".ts", ".mts", "CMakeLists.txt", ".cmake"))}


def layer_of(path: str) -> str | None:
    return max((layer for layer in ARROWS if path.startswith(layer + "/")), key=len, default=None)


def uses(path: str, text: str, targets: dict[str, str]) -> list[str]:
    """Files of the project by their paths from the root, and other things by their names."""
    if path.endswith(("CMakeLists.txt", ".cmake")):
        return [targets.get(word, word) for word in re.findall(r"[\w:/.+]+", re.sub("#.*", "", text))
                if word in targets or word.startswith(CLI_LIBRARIES)]
    names = re.findall(r'#include ["<]([^">]+)', text)
    names += re.findall(r"""(?:from|import)\s*\(?['"]([^'"]+)""", text)
    return [posixpath.normpath(f"{posixpath.dirname(path)}/{name}") if name.startswith(".") else name for name in names]


def wrong_arrows(sources: dict[str, str]) -> Iterator[str]:
    targets = {name: path for path, text in sources.items()
               for name in re.findall(r"(?:pgncheck_library|add_library|add_executable)\((pgncheck_\w+)", text)}
    for path, text in sorted(sources.items()):
        layer = layer_of(path)
        if layer is None:
            if path not in ASSEMBLY:
                yield f"{path} is in no layer"
            continue
        for used in uses(path, text, targets):
            if layer_of(used) not in {None, layer, *ARROWS[layer]} or used.startswith(("tests/", *ASSEMBLY)) or (
                    layer != "app/cli" and used.startswith(CLI_LIBRARIES)):
                yield f"{path} uses {used}"


class Arrows(unittest.TestCase):
    maxDiff = None

    def test_every_arrow_points_down(self) -> None:
        sources = read_sources()
        self.assertEqual({layer_of(path) for path in sources} - {None}, set(ARROWS))
        self.assertEqual(list(wrong_arrows(sources)), [])

    def test_app_has_at_most_six_folders(self) -> None:
        self.assertLessEqual(len(list(ROOT.glob("app/*/"))), 6)

    def test_each_kind_of_wrong_arrow_is_found(self) -> None:
        shell = {"app/cli/shell/CMakeLists.txt": "pgncheck_library(pgncheck_shell spdlog::spdlog)"}
        self.assertEqual(list(wrong_arrows(shell)), [])
        for path, text in [
            ("lexer/a.cpp", '#include "parser/parse.h"'),
            ("parser/chess/a.h", '#include "parser/tree.h"'),
            ("app/engine/read/a.h", '#include "../../teach/trace/trace.h"'),
            ("app/engine/read/a.h", "#include <toml++/toml.h>"),
            ("app/teach/a.cpp", "#include <CLI/App.hpp>"),
            ("app/editor/CMakeLists.txt", "pgncheck_library(pgncheck_editor spdlog::spdlog)"),
            ("app/bindings/cpp/CMakeLists.txt", "pgncheck_library(pgncheck_api pgncheck_shell)"),
            ("app/bindings/js/a.cpp", '#include "app/bindings/cpp/game.h"'),
            ("app/cli/a.cpp", '#include "app/bindings/cpp/game.h"'),
            ("app/web/playground/a.js", "import { run } from '../../cli/node/run.js';"),
            ("app/web/playground/a.js", "import { load } from '../../package.js';"),
            ("app/web/playground/a.js", "import create from 'pgncheck-program';"),
            ("app/web/a.cpp", '#include "parser/parse.h"'),
            ("app/more/a.cpp", ""),
        ]:
            with self.subTest(path=path, text=text):
                self.assertEqual(len(list(wrong_arrows({**shell, path: text}))), 1)


if __name__ == "__main__":
    unittest.main()
