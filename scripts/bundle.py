"""Builds the self-contained app in dist/, its archive, and on Windows its installer."""

import argparse
import json
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

import resources
from model import __version__
from model.sources.transformer import catalog
from model.sources.transformer.download import download
from model.support.progress import unwatched
from scripts import fonts, installer, licences

ROOT = Path(__file__).parents[1]
MADE, DIST, RECIPE = ROOT / "build" / "made", ROOT / "dist", resources.FOLDER / "bundle"


def make_icon() -> Path:
    image = QImage(512, 512, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(resources.ICONS / "app.svg")).render(painter)
    image.save(str(MADE / "icon.png"))
    with Image.open(MADE / "icon.png") as drawn:
        drawn.save(MADE / "icon.ico")
    return MADE / "icon.png"


def find_model(name: str) -> tuple[Path, str]:
    if catalog.is_model(Path(name)):
        return Path(name), Path(name).resolve().name
    offer = catalog.offer_for(name)
    if folder := catalog.locate(name) or (offer and download(offer)):
        return folder, catalog.known_name(name)
    sys.exit(f"{name} is neither a model's folder nor one of: {', '.join(o.name for o in catalog.OFFERS)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--model", action="append", default=[], metavar="NAME_OR_FOLDER", help="pack this model too"
    )
    models = [find_model(name) for name in parser.parse_args().model]
    MADE.mkdir(parents=True, exist_ok=True)
    icon, folder = make_icon(), DIST / "next-word-lab"
    if sys.platform == "linux":
        fonts.write_subsets(MADE)
    options = ["--noconfirm", "--log-level", "WARN", str(RECIPE / "next-word-lab.spec")]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options], cwd=ROOT, check=True)
    if sys.platform == "darwin":
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(DIST / "Next Word Lab.app", folder)
    elif sys.platform == "linux":
        shutil.copy(icon, folder / "next-word-lab.png")
        for name in ("next-word-lab.desktop", "add-to-menu", "start-from-stick.bat"):
            shutil.copy(RECIPE / name, folder)
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    sources = json.loads((MADE / "sources.json").read_bytes())
    (folder / "THIRD-PARTY-LICENCES.txt").write_text(licences.notice(**sources), encoding="utf-8")
    for source, name in models:
        catalog.copy(source, name, folder, unwatched)
    name = f"next-word-lab-{__version__}-{platform.system()}-{platform.machine()}".lower()
    name += "-classroom" if models else ""
    kind = "zip" if sys.platform == "win32" else "gztar" if models else "xztar"  # xz gains little on weights
    results: list[Path | None] = [Path(shutil.make_archive(str(DIST / name), kind, DIST, folder.name))]
    if sys.platform == "win32":
        results.append(installer.make(folder, DIST / f"{name}-setup.exe", MADE))
    for file in filter(None, results):
        print(f"{file.name}: {file.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
