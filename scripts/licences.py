"""Gathers the licences of everything in the bundle."""

import re
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
_QT = """Next Word Lab uses Qt and PySide6 under the GNU Lesser General Public License, version 3. They are
unchanged, separate libraries in this app's folder, which you may replace with your own build. Their source
is at https://download.qt.io/official_releases/, and the licence at https://www.gnu.org/licenses/lgpl-3.0."""
_is_licence = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE).search


def _distributions(requirements: Iterable[str], found: dict[str, metadata.Distribution]) -> None:
    for one in map(Requirement, requirements):
        if not one.marker or one.marker.evaluate({"extra": ""}):
            distribution = metadata.distribution(one.name)
            if found.setdefault(distribution.name, distribution) is distribution:
                _distributions(distribution.requires or (), found)


def _python_packages() -> Iterator[tuple[str, str]]:
    found = {"pyinstaller": metadata.distribution("pyinstaller")}  # its launcher is in the bundle
    _distributions(
        tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"], found
    )
    for name, one in sorted(found.items()):
        files = [
            file for file in one.files or () if _is_licence(str(file)) and file.suffix not in (".py", ".pyc")
        ]
        stated = one.metadata.get_all("License-Expression") or one.metadata.get_all("License") or []
        yield f"{name} {one.version}", "\n\n".join([*stated, *(_read(Path(file.locate())) for file in files)])


def _system_packages(libraries: list[str]) -> Iterator[tuple[str, str]]:
    patterns = [
        f"*/{Path(library).name}" for library in libraries if library.startswith(("/usr/lib", "/lib"))
    ]
    owners = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True).stdout
    for package in sorted({"fonts-noto-cjk", *re.findall(r"^[^:,\s]+", owners, re.MULTILINE)}):
        yield package, _read(Path("/usr/share/doc", package, "copyright"))
    for name in ("Apache-2.0", "GPL-2", "GPL-3", "LGPL-2.1", "LGPL-3"):  # which those refer to
        yield name, _read(Path("/usr/share/common-licenses", name))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""


def notice(libraries: list[str]) -> str:
    python = "".join(
        _read(Path(folder, "LICENSE.txt")) for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)
    )
    parts = [("Qt", _QT), ("Python", python), *_python_packages()]
    if sys.platform == "linux":
        parts += _system_packages(libraries)
    return "".join(f"{'=' * 80}\n{name}\n{'=' * 80}\n{text}\n\n" for name, text in parts)
