"""Gathers the licences of what the bundle really holds."""

import json
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import resources

KEPT = resources.FOLDER / "bundle" / "licences"  # the texts that their packages do not bring
MISSING = "NO LICENCE WAS FOUND"
# Python and Qt hold these, as files or compiled in. Other entries refer to the last four.
_ALWAYS = "Qt ICU OpenSSL bzip2 Expat libffi liblzma zlib Apache-2.0 GPL-3 LGPL-3 MIT".split()
_KEPT_AS = {"PySide6_Essentials": "Qt", "shiboken6": "Qt"}
_is_licence = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE).search
_is_covered = re.compile(  # by Python's, Microsoft's or those above
    r"(lib)?(python|ssl|crypto|bz2|expat|ffi|lzma|zlib|z\.)|api-ms-win|ucrtbase|vcruntime|msvcp"
    r"|.*(\.pyd$|\.cpython-)",
    re.IGNORECASE,
).match

Entries = Iterator[tuple[str, str]]


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""


def _python() -> str:
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    texts = (_read(Path(one, name)) for one in folders for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"))
    return next(filter(None, texts), "")


def _compiled_in(files: list[Path]) -> Iterator[str]:
    """The Rust libraries inside a package, from its bill of materials."""
    for file in files:
        if file.name.endswith(".cyclonedx.json"):
            for part in json.loads(_read(file))["components"]:
                terms = [one.get("expression", "") for one in part.get("licenses", ())]
                yield "Holds " + ", ".join(filter(None, (part["name"], *terms, part.get("author"))))


def _package(name: str, files: list[Path]) -> str:
    own = [file for file in files if _is_licence("/".join(file.parts[-4:])) and ".py" not in file.suffix]
    text = "\n\n".join(map(_read, own)) or _read(KEPT / f"{_KEPT_AS.get(name, name)}.txt")
    return text and "\n".join((text, *_compiled_in(files)))


def _debian(libraries: list[Path]) -> Entries:
    packages = {"fonts-noto-cjk"}
    for library in libraries:
        owner = subprocess.run(["dpkg-query", "-S", f"*/{library.name}"], capture_output=True, text=True)
        if owner.stdout:
            packages.add(re.split("[:,]", owner.stdout)[0])
        elif not _is_covered(library.name):
            yield library.name, ""
    for package in sorted(packages):
        yield package, _read(Path("/usr/share/doc", package, "copyright"))
    for name in ("GPL-2", "LGPL-2.1"):  # which those refer to
        yield name, _read(Path("/usr/share/common-licenses", name))


def _entries(libraries: set[Path], others: set[Path]) -> Entries:
    yield "Python", _python()
    for name in _ALWAYS + ["Microsoft"] * (sys.platform == "win32"):
        yield name, _read(KEPT / f"{name}.txt")
    held = libraries | others
    for one in sorted(metadata.distributions(), key=lambda one: one.name.lower()):
        files = [Path(file.locate()).resolve() for file in one.files or ()]
        if one.name == "pyinstaller" or held.intersection(files):  # its launcher is the program
            yield f"{one.name} {one.version}", _package(one.name, files)
            libraries = libraries.difference(files)
    if sys.platform == "linux":
        yield from _debian(sorted(one for one in libraries if ".cpython-" not in one.name))
    else:
        yield from ((one.name, "") for one in sorted(libraries) if not _is_covered(one.name))


def notice(libraries: list[str], others: list[str]) -> str:
    """Takes the paths that the bundle's libraries, and its other files, were copied from."""
    parts = []
    for name, text in _entries(*({Path(one).resolve() for one in paths} for paths in (libraries, others))):
        if not text:
            print(f"{MISSING} for {name}. Add it before you pass this bundle on.", file=sys.stderr)
        parts.append(f"{'=' * 80}\n{name}\n{'=' * 80}\n{text or MISSING}\n\n")
    return "".join(parts)
