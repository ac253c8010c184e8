"""The module and the command that pip has installed, with each library that they hold. It needs no other package."""
import bz2
import gzip
import io
import json
import lzma
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

import pgncheck

GAME = '[White "Таль"]\n\n1. e4 d5 2. exd5 Qxd5 1-0\n'


def zipped(data):
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.pgn", data)
    return made.getvalue()


def as_zstd(data):
    """A frame with one block that is not compressed."""
    return b"\x28\xB5\x2F\xFD\x20" + bytes([len(data)]) + (len(data) << 3 | 1).to_bytes(3, "little") + data


def command(*words, given=b""):
    return subprocess.run([Path(sys.prefix, "bin/pgncheck"), *words], input=given, capture_output=True)


class Installed(unittest.TestCase):
    def test_reads_each_kind_of_file(self):
        file = Path(self.enterContext(tempfile.TemporaryDirectory()), "a.pgn")
        for pack in [bytes, gzip.compress, bz2.compress, lzma.compress, zipped, as_zstd]:
            with self.subTest(pack.__module__):
                file.write_bytes(pack(GAME.encode("koi8-r")))
                [game] = pgncheck.read(file, legal=True, encoding="koi8-r")
                self.assertEqual((game.tags["White"], game.capture_count), ("Таль", 2))
                [game] = json.loads(command("--json", "--encoding", "koi8-r", file).stdout)["games"]
                self.assertEqual((game["tags"]["White"], game["capture_count"]), ("Таль", 2))

    def test_names_a_file_that_is_not_pgn(self):
        for given, kind in [(b"\n<!DOCTYPE HTML>\n<p>Not found", "text/html"), (b"%PDF-1.7\n", "application/pdf"),
                            (b'<?xml version="1.0"?><games/>', "text/xml"), (b'{"status": 404}\n', "application/json"),
                            (b"{\\rtf1\\ansi 1. e4 *}", "text/rtf")]:
            self.assertIn(kind, command(given=given).stderr.decode())
        for given in [b'{"Immortal": 1851 in London} 1. e4 *', b'{"Chess": a tragedy} 1. e4 *', b"% <html>\n1. e4 *"]:
            self.assertEqual(command(given=given).returncode, 0, given)

    def test_has_the_prompt(self):
        self.assertIn(b"exd5", command("repl", given=GAME.encode()).stdout)


if __name__ == "__main__":
    unittest.main()
