"""Real texts from Debian's dict-gcide, bible-kjv and fortunes-zh, and awkward ones made here."""

import gzip
import re
import subprocess
from functools import cache
from pathlib import Path

import numpy as np
import opencc

MB = 1_000_000


@cache
def dictionary():
    return gzip.decompress(Path("/usr/share/dictd/gcide.dict.dz").read_bytes()).decode("cp1252", "replace")


def english(megabytes):
    """Past 40 MB the text repeats."""
    return (dictionary() * (1 + megabytes // 39))[: megabytes * MB]


@cache
def bible():
    return subprocess.check_output(["bible", "-l100", "gen1:1-rev22:21"], text=True)


@cache
def chinese():
    return re.sub(r"\x1b\[[\d;]*m", "", Path("/usr/share/games/fortunes/chinese").read_text(encoding="utf-8"))


def traditional():
    """The same Chinese, in Taiwan's characters."""
    return opencc.OpenCC("s2tw").convert(chinese())


def cyrillic():
    """The Bible with its letters swapped for Cyrillic ones: real word lengths and frequencies."""
    latin, other = "abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопярстувшжыз"
    return bible().translate(str.maketrans(latin + latin.upper(), other + other.upper()))


def table(rows):
    logits = np.random.default_rng(0).normal(0, 3, rows)
    return "token,logit\n" + "".join(f"w{row},{logit}\n" for row, logit in enumerate(logits))


def awkward():
    yield "one line of 20 MB", (bible() * 5).replace("\n", " ")[: 20 * MB]
    yield "one word a million times", "word " * MB
    yield "a million different words", " ".join(f"w{number:x}" for number in range(MB))
