"""Makes the Windows installer of the bundle in dist/, with NSIS."""

import os
import shutil
import subprocess
from pathlib import Path

import resources
from model import __version__
from model.files.readers.reading import TEXT_SUFFIXES

_MOST_BYTES = 2e9  # NSIS's limit


def _makensis() -> str | None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")  # its installer leaves PATH alone
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def _facts(folder: Path, name: str) -> str:
    """What resources/bundle/installer.nsi needs to know about this build."""
    models = [one.name.replace("$", "$$") for one in sorted(folder.glob("models/*"))]
    lines = [f'!define VERSION "{__version__}"', f'!define OUTPUT "{name}"']
    for macro, values in (("EachSuffix", TEXT_SUFFIXES), ("EachModel", models)):
        calls = (f'  !insertmacro ${{DO}} "{value}"' for value in values)
        lines += [f"!macro {macro} DO", *calls, "!macroend"]
    return "\n".join(lines) + "\n"


def make(folder: Path, target: Path, made: Path) -> Path | None:
    (made / "installer.nsh").write_text(_facts(folder, target.name), encoding="utf-8-sig")
    if sum(file.stat().st_size for file in folder.rglob("*")) > _MOST_BYTES:
        print("No installer was made: it can hold 2 GB at most. Use the zip, or pack a smaller model.")
    elif not (program := _makensis()):
        print("No installer was made, since NSIS is missing. Get it with: winget install NSIS.NSIS")
    else:
        subprocess.run([program, "-V2", resources.FOLDER / "bundle" / "installer.nsi"], check=True)
        return target
    return None
