"""From launching a process to its first painted window, or to its exit. The peer shows five matplotlib bar
charts in a Qt window; for the command line, it counts pairs with a regex and a Counter."""

import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks import inputs
from tests.benchmarks.measure import AGAINST_A_PEER, compared, in_turns, python

TITLE, COLUMNS = "Start", AGAINST_A_PEER

OURS = """
import os, main
with main.starting():  # as main does, which this hook comes before
    from gui.views.canvas import Canvas
    from PySide6.QtCore import QTimer
    paint = Canvas.paintEvent
    Canvas.paintEvent = lambda *event: (paint(*event), QTimer.singleShot(0, lambda: os._exit(0)))
    main.main([])
"""
MATPLOTLIB = """
import os, numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg as Canvas
from matplotlib.figure import Figure
app, figure = QApplication([]), Figure((12.8, 7.2))
for axes, t in zip(figure.subplots(1, 5), (0.1, 0.5, 1, 2, 5)):
    weights = np.exp(np.array([2, 1, 0.5]) / t)
    axes.bar_label(axes.bar(["school", "office", "park"], weights / weights.sum()), fmt="%.3f")
    axes.set(ylim=(0, 1), title=f"T = {t}")
paint = Canvas.paintEvent
Canvas.paintEvent = lambda *event: (paint(*event), QTimer.singleShot(0, lambda: os._exit(0)))
canvas = Canvas(figure)
canvas.show()
app.exec()
"""
BARE = """
import os, pyqtgraph as pg
class Chart(pg.PlotWidget):
    def paintEvent(self, event):
        super().paintEvent(event)
        pg.QtCore.QTimer.singleShot(0, lambda: os._exit(0))
app, chart = pg.mkQApp(), Chart()
chart.addItem(pg.BarGraphItem(x=[1, 2, 3], height=[0.6, 0.3, 0.1], width=0.8))
chart.show()
app.exec()
"""
EMPTY = """
import os, numpy
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel
class Word(QLabel):
    def paintEvent(self, event):
        super().paintEvent(event)
        QTimer.singleShot(0, lambda: os._exit(0))
app, word = QApplication([]), Word("school")
word.show()
app.exec()
"""
EXPORT = "import sys, main; sys.exit(main.main(sys.argv[1:]))"
COUNTER = """
import collections, re, sys
words = re.findall(r"\\w+(?:'\\w+)*|[^\\w\\s]", open(sys.argv[1], encoding="utf-8").read().lower())
pairs = collections.Counter(zip(words, words[1:]))
open(sys.argv[2], "w").writelines(f"{b},{n}\\n" for (a, b), n in pairs.most_common() if a == "the")
"""


def rows():
    ours, bare, empty, peer = in_turns(
        *(partial(python, s) for s in (OURS, BARE, EMPTY, MATPLOTLIB)), rounds=15
    )
    yield compared("Window", ours, peer, 1)
    yield compared("For scale: a script with one pyqtgraph chart", bare, peer)
    yield compared("For scale: a script with numpy and one Qt label", empty, peer)
    with tempfile.TemporaryDirectory() as folder:
        text, out = Path(folder, "a.txt"), Path(folder, "a.csv")
        for name, content in (
            ("10 KB", inputs.bible()[:10_000]),
            ("4 MB", inputs.bible()),
            ("40 MB", inputs.english(40)),
        ):
            text.write_text(content, encoding="utf-8")
            times = in_turns(
                lambda: python(EXPORT, text, "--prompt", "the", "--export", out),
                lambda: python(COUNTER, text, out),
                rounds=3,
            )
            yield compared(f"Command line, {name} to CSV", *times)
