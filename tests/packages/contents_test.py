"""What the packages in build/ need, and whose notices they carry. The oracle is what their build has read."""
import os
import re
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PORTABLE = ROOT / "build/wheel/cmake"
RUNTIMES = {"libc", "libm", "libstdc++", "libgcc_s", "ld-linux-x86-64", "ld-linux-aarch64"}
TOOLCHAIN = ("libc6-dev", "libgcc-", "libstdc++-", "linux-libc-dev")


def output_of(*words, **options):
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def packages_with(files):
    lines = output_of("dpkg-query", "--search", *{os.path.realpath(file) for file in files}).splitlines()
    return {line.split(":")[0].removesuffix("-dev") for line in lines if not line.startswith(TOOLCHAIN)}


def compiled_headers():
    lines = set(output_of("ninja", "-C", PORTABLE, "-t", "deps").splitlines())
    files = {os.path.realpath(PORTABLE / line.strip()) for line in lines if line.startswith(" ")}
    return [file for file in files if file.startswith("/usr/include/")]


def portable_libraries():
    """The Debian packages whose headers were compiled, or whose archives were linked."""
    link = output_of("ninja", "-C", PORTABLE, "-t", "commands", "-s", "pgncheck")
    names = re.findall(r"lib(\w+)\.a\b", link) + re.findall(r" -l(\w+)", link)
    archives = [output_of("g++", f"-print-file-name=lib{name}.a").strip() for name in set(names)]
    return packages_with([*compiled_headers(), *filter(os.path.isabs, archives)])


class Package:
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.unpack()

    def text_of(self, name):
        [file] = self.folder.rglob(name)
        return file.read_text(encoding="utf-8")

    def test_carries_the_course_kit_and_the_examples(self):
        for name in ("teaching/assignment.md", "examples/opera.pgn"):
            self.assertEqual(self.text_of(name), (ROOT / "data" / name).read_text(encoding="utf-8"))

    def test_carries_our_licence_and_the_notices_of_just_what_is_compiled_in(self):
        self.assertEqual(self.text_of("LICENSE"), (ROOT / "LICENSE").read_text())
        text = self.text_of("NOTICES.txt")
        _, *parts = re.split(r"^== (.+) ==$", text, flags=re.MULTILINE)
        notices = dict(zip(parts[::2], parts[1::2]))
        self.assertEqual(set(notices), self.compiled_in())
        for name, notice in notices.items():
            self.assertRegex(" ".join(notice.lower().split()), r"as.is|public domain", name)
        self.assertIn(Path("/usr/share/common-licenses/Apache-2.0").read_text().strip(), notices["libhwy"])
        self.assertNotRegex(text, "common-licenses|GNU General Public")


class SelfContained(Package):
    def test_needs_only_the_runtimes(self):
        binaries = [file for file in self.folder.rglob("*")
                    if file.is_file() and not file.is_symlink() and file.read_bytes().startswith(b"\x7FELF")]
        self.assertEqual(len(binaries), 2)
        for binary in binaries:
            needed = set(re.findall(r"NEEDED.*\[(.+)\.so", output_of("readelf", "--dynamic", binary)))
            self.assertIn("libc", needed)
            self.assertLessEqual(needed, RUNTIMES, binary.name)


class Wheel(SelfContained, unittest.TestCase):
    def unpack(self):
        [self.wheel] = ROOT.glob("build/wheel/*.whl")
        with zipfile.ZipFile(self.wheel) as archive:
            archive.extractall(self.folder)

    def compiled_in(self):
        return portable_libraries() | {"nanobind", "robin-map"}

    def test_has_the_tags_of_its_module(self):
        self.assertIn("-manylinux_", self.wheel.name)
        self.assertEqual("-abi3-" in self.wheel.name, any(self.folder.rglob("_native.abi3.so")))


class Tarball(SelfContained, unittest.TestCase):
    def unpack(self):
        output_of("tar", "-xf", *ROOT.glob("build/packages/*.tar.gz"), "-C", self.folder)

    def compiled_in(self):
        return portable_libraries()


class Deb(Package, unittest.TestCase):
    def unpack(self):
        output_of("dpkg-deb", "--extract", *ROOT.glob("build/packages/*.deb"), self.folder)

    def compiled_in(self):
        """The headers of a C library hold no code, and its own package has its notice."""
        return packages_with(file for file in compiled_headers() if re.search(rb"template ?<", Path(file).read_bytes()))


if __name__ == "__main__":
    unittest.main()
