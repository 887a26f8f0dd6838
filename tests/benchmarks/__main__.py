import importlib
import os
import sys
import tempfile

SUITES = ("start", "slider", "corpus", "transformer", "actions", "memory")

with tempfile.TemporaryDirectory() as home:
    os.environ["NEXT_WORD_LAB_HOME"] = home
    for name in sys.argv[1:] or SUITES:
        suite = importlib.import_module(f"tests.benchmarks.{name}")
        print(f"\n## {suite.TITLE}\n\n{' '.join(suite.__doc__.split())}\n")
        print("|", " | ".join(suite.COLUMNS), "|\n" + "|---" * len(suite.COLUMNS) + "|")
        for cells in suite.rows():
            print("|", " | ".join(cells), "|", flush=True)
