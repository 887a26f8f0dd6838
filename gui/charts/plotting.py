"""The few parts of pyqtgraph that the charts use, imported in a third of the time that the whole takes.

Its `__init__` imports some 130 modules and copies every name of Qt, which makes PySide6 build hundreds of
classes that nobody uses. So the package is entered without running it. This leans on how pyqtgraph is laid
out, which is why pyproject.toml holds it to one minor version.
"""

import importlib.util
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6 import QtCore, QtGui, QtWidgets

_OPTIONS = {"imageAxisOrder": "row-major", "mouseRateLimit": 0, "segmentedLineMode": "auto"}  # others are off
_QT = {"QtCore": QtCore, "QtGui": QtGui, "QtWidgets": QtWidgets}


@contextmanager
def _only_what_is_named() -> Iterator[None]:
    spec = importlib.util.find_spec("pyqtgraph")
    assert spec
    package = sys.modules["pyqtgraph"] = importlib.util.module_from_spec(spec)
    vars(package).update(getConfigOption=_OPTIONS.get, _connectCleanup=lambda: None)
    for name, module in _QT.items():  # given the real modules as its own, and no names, it copies nothing
        sys.modules[f"pyqtgraph.Qt.{name}"] = module
        vars(module)["__dir__"] = list
    yield
    for module in _QT.values():
        del vars(module)["__dir__"]


with _only_what_is_named():
    from pyqtgraph.functions import mkPen
    from pyqtgraph.graphicsItems.BarGraphItem import BarGraphItem
    from pyqtgraph.graphicsItems.ImageItem import ImageItem
    from pyqtgraph.graphicsItems.PlotCurveItem import PlotCurveItem
    from pyqtgraph.widgets.GraphicsView import GraphicsView

__all__ = ["BarGraphItem", "GraphicsView", "ImageItem", "PlotCurveItem", "mkPen"]
