"""Writes the notices of what is compiled into a package, from the files that came with each library.

usage: notices.py PART...

A part is a group of Debian's libraries that is named below, "python", or NAME=FILE for the licence of any other.
"""
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

# Each library, with those of its files that we use and that Debian lists apart from the rest.
GROUPS: dict[str, dict[str, tuple[str, ...]]] = {
    "engine": {"libdtl-dev": (), "libfmt-dev": (), "libhwy-dev": (), "nlohmann-json3-dev": ("include/",)},
    "command": {"libcli11-dev": (), "libspdlog-dev": (), "libtomlplusplus-dev": ("include/",)},
    "unicode": {"libutf8proc-dev": ("utf8proc_data.c",)},
    "static": {
        "libarchive-dev": ("libarchive/*", "libarchive/archive_entry.c", "libarchive/archive_ppmd",
                           "libarchive/archive_random.c"),
        "libbsd-dev": ("src/strlcpy.c", "src/unvis.c", "src/vis.c"),
        "libbz2-dev": (),
        "libedit-dev": (),
        "liblzma-dev": (),
        "libncurses-dev": ("ncurses/",),
        "libzstd-dev": (),
        "zlib1g-dev": (),
    },
}
COMMON_LICENCES = "/usr/share/common-licenses/"

Stanza = dict[str, str]


def stanzas_of(text: str) -> list[Stanza]:
    """Of a copyright file in Debian's format 1.0. In a value, a line with only a dot is an empty one."""
    stanzas: list[Stanza] = [{}]
    field = ""
    for line in text.splitlines():
        if not line.strip():
            stanzas.append({})
        elif line[0] in " \t":
            stanzas[-1][field] = stanzas[-1].get(field, "") + "\n" + ("" if line.strip() == "." else line[1:])
        elif line[0] != "#":
            field, _, value = line.partition(":")
            stanzas[-1][field] = value.strip()
    return stanzas


def with_copies(terms: str) -> str:
    """A paragraph that points to a licence on Debian gives way to that licence."""
    paragraphs = []
    for paragraph in terms.split("\n\n"):
        _, points, rest = paragraph.partition(COMMON_LICENCES)
        paragraphs.append(Path(COMMON_LICENCES, rest.split()[0].rstrip("\"'.,")).read_text() if points else paragraph)
    return "\n\n".join(paragraphs)


def terms_of(stanza: Stanza, stanzas: list[Stanza]) -> Iterator[str]:
    """Where there is a choice of licences, we take the first."""
    names, _, own = stanza["License"].partition("\n")
    if own:
        yield own
        return
    by_name = {name.lower(): terms for name, _, terms in (each.get("License", "").partition("\n") for each in stanzas)
               if terms}
    for name in names.split(" or ")[0].split(" and "):
        yield by_name[name.strip().lower()]


def debian_notice(package: str, used: tuple[str, ...]) -> str:
    stanzas = stanzas_of(Path("/usr/share/doc", package, "copyright").read_text(encoding="utf-8"))
    ours = [each for each in stanzas
            if any(file == "*" or file.startswith(used) for file in each.get("Files", "").split())]
    if not ours:
        raise LookupError(f"the copyright file of {package} is not in Debian's format 1.0")
    holders = [f"Copyright: {each['Copyright'].strip()}\nLicence: {each['License'].splitlines()[0]}" for each in ours]
    terms = [with_copies(text) for each in ours for text in terms_of(each, stanzas)]
    return "\n\n".join(dict.fromkeys(holders + terms))


def python_notices() -> Iterator[tuple[str, str]]:
    """nanobind comes with the headers of robin-map, each of which starts with that library's licence."""
    files = {file.name: file for file in metadata.files("nanobind") or []}
    yield "nanobind", files["LICENSE"].read_text()
    comment = files["robin_map.h"].read_text().partition("*/")[0]
    yield "robin-map", "\n".join(line[3:] for line in comment.splitlines())


def notices_of(part: str) -> Iterator[tuple[str, str]]:
    name, is_file, path = part.partition("=")
    if is_file:
        yield name, Path(path).read_text(encoding="utf-8")
    elif part == "python":
        yield from python_notices()
    else:
        for package, used in GROUPS[part].items():
            yield package.removesuffix("-dev"), debian_notice(package, used)


if __name__ == "__main__":
    sections = [f"== {name} ==\n\n{text.strip(chr(10))}\n" for part in sys.argv[1:] for name, text in notices_of(part)]
    sys.stdout.buffer.write("\n".join(sections).encode())
