"""Imports pyqtgraph in half the time.

pyqtgraph copies every name of QtCore, QtGui and QtWidgets into modules of its own, which makes PySide6 build
hundreds of classes that nobody uses. Given the real modules as its own, it has nothing to copy.
"""

import sys

from PySide6 import QtCore, QtGui, QtWidgets

_MODULES = {"QtCore": QtCore, "QtGui": QtGui, "QtWidgets": QtWidgets}

for _name, _module in _MODULES.items():
    sys.modules.setdefault(f"pyqtgraph.Qt.{_name}", _module)
    vars(_module)["__dir__"] = list if sys.modules[f"pyqtgraph.Qt.{_name}"] is _module else _module.__dir__
try:
    import pyqtgraph as pg
finally:
    for _module in _MODULES.values():
        del vars(_module)["__dir__"]

__all__ = ["pg"]
