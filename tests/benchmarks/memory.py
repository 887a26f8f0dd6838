"""Resident memory of the whole app, each row in a new process whose address space is capped at 4 GB."""

import os
import tempfile
from pathlib import Path

from tests.benchmarks import inputs
from tests.benchmarks.measure import duration, python

TITLE, COLUMNS = "Memory and limits", ("Work", "Time", "Memory")

CAPPED = """
import json, pathlib, psutil, resource, sys, time
resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
from tests.benchmarks.measure import peak, watched, window
def resident(): return psutil.Process().memory_info().rss / 1e6
with window() as (driver, home):
    path, start = pathlib.Path(sys.argv[1]), time.perf_counter()
"""
OPEN = """
    total, _ = watched(driver, lambda: driver.window.commands.opener.open([path]))
    print(json.dumps([total, peak(), driver.banner]))
"""
RELOAD = """
    text, sizes = path.read_text(), []
    for number in range(200):
        driver.drop(f"load{number} {text}")
        sizes.append(resident())
    print([time.perf_counter() - start, sizes[49], sizes[-1]])
"""
STREAM = """
    driver.lab.set_stop_at_sentence_end(False)
    sizes = []
    for run in range(20):
        driver.window.player.clear()
        for step in range(5000):
            driver.window.player.step()
            if step % 50 == 0:
                driver.settle()
        sizes.append(resident())
    print([time.perf_counter() - start, sizes[4], sizes[-1]])
"""


def rows():
    with tempfile.TemporaryDirectory() as folder:
        text, table, many = Path(folder, "a.txt"), Path(folder, "a.csv"), Path(folder, "many")

        def opening(name, path, refused=False):
            total, peak, banner = python(CAPPED + OPEN, path)
            assert ("limit" in banner) == refused, banner
            return name, duration(total), f"peak {peak:.0f} MB"

        for size in (10, 100):
            text.write_text(inputs.english(size), encoding="utf-8")
            yield opening(f"Open {size} MB of text", text)
        os.truncate(text, 501_000_000)
        yield opening("Refuse 501 MB of text", text, refused=True)
        for count in (50_000, 500_000, 5_000_000):
            table.write_text(inputs.table(count))
            yield opening(
                f"{'Refuse' if count > 500_000 else 'Open'} a table of {count:,} rows", table, count > 500_000
            )
        many.mkdir()
        for number in range(20_001):
            (many / f"{number}.txt").touch()
        yield opening("Refuse 20,001 files", many, refused=True)
        text.write_text(inputs.bible())
        for name, script in (("200 loads of 4 MB", RELOAD), ("100,000 streamed tokens, in 20 runs", STREAM)):
            total, early, late = python(CAPPED + script, text)
            yield name, duration(total), f"{early:.0f} MB after a quarter, {late:.0f} MB at the end"
