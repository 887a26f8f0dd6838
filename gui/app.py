"""Starts the window, or draws a chart without one."""

import gc
import os
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent, QFontDatabase, QIcon
from PySide6.QtWidgets import QApplication

import resources
from gui import appearance, crash, language
from gui.charts import pictures
from gui.main_window import MainWindow
from gui.panels.tabs import VIEWS
from model import __version__, bundled, command
from model.autosave import Autosave
from model.command import Arguments
from model.files import writing
from model.lab import Lab
from model.messages import LabError, Message


def application() -> QApplication:
    app = QApplication.instance() or QApplication(["next-word-lab"])
    assert isinstance(app, QApplication)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("next-word-lab")
    for file in resources.FOLDER.glob("fonts/*.otf"):  # in the Linux bundle
        QFontDatabase.addApplicationFont(str(file))
    return app


def start(arguments: Arguments) -> MainWindow:
    """The window appears at once with an example. The last work, or what the arguments ask for, follows."""
    language.switch(arguments.language or appearance.preferred_language())
    lab = Lab(*bundled.first_screen(language.current))
    window = MainWindow(lab)
    asked = command.asks_for_a_state(arguments)
    Autosave(lab).restore(show=not asked)
    if asked:
        label = Message(
            "Loading {name}…", name=arguments.model or " ".join(file.name for file in arguments.files[:1])
        )
        lab.open(
            partial(command.read, arguments, language.current), label, partial(command.overridden, arguments)
        )
    window.show()
    return window


class _Finder(QObject):
    """macOS passes a file by an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._window.files.open([Path(event.file())])
        return False


def rest_the_collector() -> None:
    """A full collection would otherwise walk all of Qt's classes, for several frames."""
    gc.freeze()
    gc.set_threshold(2000)


def run(arguments: Arguments) -> int:
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"} & os.environ.keys():
        raise LabError("There is no display for the window. Use --export to write a file.")
    app = application()
    crash.install()
    window = start(arguments)
    app.setWindowIcon(QIcon(str(resources.ICONS / "app.svg")))
    if sys.platform == "darwin":
        app.installEventFilter(_Finder(window))
    rest_the_collector()
    return app.exec()


def export_picture(arguments: Arguments) -> int:
    document, library = command.loaded(arguments)
    if sys.platform == "linux":  # elsewhere there is always a display, and only its platform has fonts
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = application()
    language.switch(arguments.language or "en")
    lab = Lab(document, library)
    view = VIEWS[lab.state.display.view](lab)
    view.prepare()
    while lab.worker.jobs:
        app.processEvents()
    if not lab.moment.size and lab.moment.scores.note:
        raise LabError.of(lab.moment.scores.note)
    path = Path(arguments.export)
    writing.write(
        path, pictures.svg(view) if path.suffix.lower() == ".svg" else pictures.png(pictures.image(view))
    )
    return 0
