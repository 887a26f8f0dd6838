"""Cuts the fallback fonts of the Linux bundle from Debian's fonts-noto-cjk."""

from itertools import product
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

from gui.theme import BUNDLED_FONTS

ROOT = Path(__file__).parents[1]
NOTO = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")


def characters() -> set[str]:
    """GB2312, Big5 level 1, European letters and punctuation, and everything that the app itself writes."""
    found = set(map(chr, (*range(0x20, 0x500), *range(0x2000, 0x2070))))
    for codec, leads in (("gb2312", range(0xA1, 0xF8)), ("big5", range(0xA1, 0xC7))):
        found.update(*(bytes(pair).decode(codec, "ignore") for pair in product(leads, range(0x40, 0xFF))))
    for pattern in ("gui/**/*.py", "model/**/*.py", "resources/languages/*.t*"):
        found.update(*(file.read_text(encoding="utf-8") for file in ROOT.glob(pattern)))
    return found


def write_subsets(folder: Path) -> None:
    for family in BUNDLED_FONTS:
        source = f"Noto Sans CJK {family[-2:]}"
        font = next(one for one in TTCollection(NOTO, lazy=True) if one["name"].getDebugName(1) == source)
        cutter = subset.Subsetter(subset.Options(layout_features=["kern", "pwid"], name_IDs=["*"]))
        cutter.populate(text="".join(characters()))
        cutter.subset(font)
        for record in font["name"].names:  # under its own name, so that it never hides the whole font
            if record.nameID in (1, 3, 4, 6, 16):
                record.string = family.replace(" ", "") if record.nameID == 6 else family
        font.save(folder / f"{family}.otf")
