"""Puts the panels together, and takes the keys and drops that none of them wants."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QSplitter

from gui import menus, theme
from gui.appearance import Appearance
from gui.charts.probabilities import Probabilities
from gui.commands import Commands
from gui.layouts import column, holder, row
from gui.opening import Opener
from gui.panels.banner import Banner
from gui.panels.lesson_bar import LessonBar
from gui.panels.sampling import Sampling
from gui.panels.scores import ScoresCard
from gui.panels.tabs import Tabs
from gui.panels.text import TextCard
from gui.panels.toolbar import Toolbar
from gui.saving import Saver
from model.lab.lab import Lab
from model.lab.player import Player


class MainWindow(QMainWindow):
    def __init__(self, lab: Lab) -> None:
        super().__init__()
        lab.setParent(self)
        self.lab, self.player = lab, Player(lab)
        self.appearance = Appearance(self)
        self.banner, self.lesson_bar = Banner(lab), LessonBar(lab)
        self.scores, self.sampling = ScoresCard(lab), Sampling(lab)
        self.tabs, self.text = Tabs(lab), TextCard(lab, self.player)
        self.opener, self.saver = Opener(lab, self.banner), Saver(lab, self.banner, lambda: self.tabs.view)
        self.commands = Commands(self, lab, self.opener, self.saver, self.appearance)
        self.toolbar = Toolbar(lab, self.commands)

        self._left = holder(column((self.scores, 1), self.sampling, spacing=8))
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=8)
        splitter.addWidget(self.tabs)
        splitter.addWidget(self.text)
        splitter.setStretchFactor(0, 1)
        cards = row(self._left, (column(self.banner, (splitter, 1), spacing=8), 1), spacing=8)
        self._page = holder(
            column(
                self.toolbar, (column(self.lesson_bar, (cards, 1), spacing=8, margins=(8, 8)), 1), spacing=0
            )
        )
        self._page.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setCentralWidget(self._page)
        menus.build(self)

        self.setWindowTitle("Next Word Lab")
        self.setMinimumSize(800, 480)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.appearance.apply()  # last, since a style sheet slows down each step of the building
        self.appearance.restore_window()
        self._page.setFocus()
        theme.events.changed.connect(self._arrange)
        lab.changed.connect(self._arrange)
        self._arrange()

    def _arrange(self) -> None:
        look, in_lesson = theme.look, self.lab.document.slide is not None
        self._left.setFixedWidth(round(look.px * (14.2 if look.compact else 21)))
        self.menuBar().setVisible(not look.projector)
        self.toolbar.setVisible(not (look.projector and in_lesson))
        self.lesson_bar.setVisible(in_lesson)

    def turn(self, by: int) -> None:
        """What a clicker does: turn the slide, or outside a lesson, step."""
        if self.lab.document.slide is not None:
            self.lesson_bar.turn(by)
        else:
            (self.player.step if by > 0 else self.player.back)()

    def ask_why_not(self) -> None:
        self.lab.show(view="probabilities")
        view = self.tabs.view
        assert isinstance(view, Probabilities)
        view.ask_why_not()

    def _escape(self) -> None:
        if self.banner.text.text():
            self.banner.dismiss()
        elif self.focusWidget() is not self._page:
            self._page.setFocus()
        elif self.appearance.projector:
            self.appearance.toggle_projector()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """These are not shortcuts, so a field, a slider or a button that has the focus gets them first."""
        actions = {
            Qt.Key.Key_Space: self.player.toggle,
            Qt.Key.Key_Right: self.player.step,
            Qt.Key.Key_Left: self.player.back,
            Qt.Key.Key_Escape: self._escape,
        }
        if action := actions.get(event.keyCombination().key()):
            action()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would have the source delete its text
        event.accept()
        self.opener.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._page.setFocus()  # commits a cell or a field that is being edited
        self.player.pause()
        if not self.lab.worker.finish_vital():  # a save failed, and the banner says why
            return event.ignore()
        self.appearance.remember_window()
        return self.lab.close()
