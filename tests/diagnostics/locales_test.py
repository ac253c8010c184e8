"""What diagnostics/locales.cmake takes from a .po file. The argument is the path of cmake."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "diagnostics/locales.cmake"

ENTRIES = [
    '#, fuzzy\nmsgid ""\nmsgstr ""\n"Plural-Forms: nplurals=2; plural=(n > 1);\\n"',
    'msgid "one"\nmsgstr "SURE-1"',
    '#: a.cpp\n#, c-format, fuzzy\n#| msgid "old"\nmsgid ""\n"two"\nmsgstr ""\n"GUESS-"\n"2"',
    '#, c-format\nmsgid "a fuzzy word"\nmsgstr "SURE-3"',
    '#, fuzzy\nmsgid "game"\nmsgid_plural "games"\nmsgstr[0] "GUESS-4"\nmsgstr[1] "GUESS-5"',
    '#, fuzzy\n#~ msgid "gone"\n#~ msgstr "GUESS-6"',
    '# No longer fuzzy.\nmsgid "move"\nmsgid_plural "moves"\nmsgstr[0] "SURE-7"\nmsgstr[1] "SURE-8"',
    '#, fuzzy\nmsgid "last"\nmsgstr "GUESS-9"',
]


class Locales(unittest.TestCase):
    def test_fuzzy_entries_are_left_out_and_no_others(self):
        for between, line_end in [("\n\n", "\n"), ("\n", "\n"), ("\n\n", "\r\n")]:
            with self.subTest(between=between, line_end=line_end), tempfile.TemporaryDirectory() as folder:
                Path(folder, "xx.po").write_text(between.join(ENTRIES) + "\n", newline=line_end)
                subprocess.run([sys.argv[1], f"-DOUTPUT={folder}/out", f"-DFOLDER={folder}", "-P", SCRIPT], check=True)
                code = Path(folder, "out").read_text()
                self.assertNotIn("GUESS", code)
                for kept in ['{"one", {"SURE-1"', '{"a fuzzy word", {"SURE-3"', '{"move", {"SURE-7", "SURE-8"', "> 1"]:
                    self.assertIn(kept, code)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
