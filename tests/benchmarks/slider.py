"""From a move of the temperature slider to the painted window, at 1280×720 with top-p 0.9. The peer is
matplotlib (QtAgg) redrawing the Probabilities tab's three charts, with bars and labels updated in place."""

import itertools

from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from PySide6.QtWidgets import QApplication

from gui.panels.tabs import VIEWS
from tests.benchmarks import inputs
from tests.benchmarks.measure import AGAINST_A_PEER, compared, in_turns, window

TITLE, COLUMNS = "Slider", AGAINST_A_PEER


class Peer:
    def __init__(self, driver):
        self.lab, self.count = driver.lab, len(driver.view.canvas.drawing.spots)
        self.canvas = FigureCanvasQTAgg(Figure())
        names = [self.lab.moment.name(place) for place in range(self.count)]
        self.charts = []
        for axes in self.canvas.figure.subplots(1, 3, sharey=True):
            axes.set(xlim=(0, 1), title="Stage")
            self.charts.append((axes.barh(names, 0), [axes.text(0, row, "") for row in range(self.count)]))
        self.canvas.resize(driver.view.canvas.size())
        self.canvas.move(1300, 0)
        self.canvas.show()

    def redraw(self):
        for (bars, labels), name in zip(self.charts, ("model", "temperature", "top_p"), strict=True):
            for place in range(self.count):
                share = self.lab.moment.trace.stages[name].at(place)
                bars[place].set_width(share)
                labels[place].set(x=share, text=f"{share:.1%}")
        self.canvas.draw()
        QApplication.processEvents()


def rows():
    for name, content in (("toy corpus", None), ("50,000 rows", inputs.table(50_000))):
        with window("--top-p", 0.9) as (driver, _):
            if content:
                driver.drop(content)
            yield from _each_tab(driver, name)


def _each_tab(driver, name):
    peer, positions = Peer(driver), itertools.cycle(range(40, 160))
    slider = driver.window.sampling.controls["temperature"].slider

    def move():
        slider.setValue(next(positions))
        QApplication.processEvents()

    for view, kind in VIEWS.items():
        driver.lab.show(view=view)
        driver.view.prepare()
        driver.settle()
        ours, theirs = in_turns(
            lambda: [move() for _ in range(10)], lambda: [peer.redraw() for _ in range(2)], rounds=15
        )
        yield compared(f"{kind.title}, {name}", ours / 10, theirs / 2, 15)
    peer.canvas.close()
