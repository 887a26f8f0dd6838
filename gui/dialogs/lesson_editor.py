"""Writes a lesson: add the current state as a slide, give it words, a guess or a goal, and reorder."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QPlainTextEdit, QWidget

from gui.dialogs.base import Dialog
from gui.language import Wording, say, tr
from gui.layouts import STRETCH, column, holder, row
from gui.widgets.controls import Action, button, chooser, label, named, offer, switch
from gui.widgets.field import Field
from gui.widgets.panel import Panel
from model.lab.lab import Lab
from model.state import lessons
from model.state.document import Goal
from model.support.messages import Message
from model.support.numbers import bounded


class _Editor(Panel):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._showing = False
        self.title = named(QLineEdit(maxLength=200), Message("Title of the lesson"))
        Wording(self.title, self.title.setPlaceholderText, Message("Title of the lesson"))
        self.title.textEdited.connect(lambda text: lab.change(partial(lessons.titled, title=text), "title"))
        self.slides = named(QListWidget(), Message("Slides"))
        self.slides.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.slides.currentRowChanged.connect(self._go)
        self.text = named(QPlainTextEdit(tabChangesFocus=True), Message("A few sentences for this slide"))
        Wording(self.text, self.text.setPlaceholderText, Message("A few sentences for this slide"))
        self.text.textChanged.connect(self._typed)
        self.guess = switch(Message("Guess: hide the bars at first"), lambda on: self._set(guess=on))
        self.measure = chooser(Message("Goal"), self._choose_goal)
        self.low = Field(lab, Message("From"), partial(self._bound, "low"))
        self.high = Field(lab, Message("to"), partial(self._bound, "high"))
        self._unit = label("%")
        self._range = holder(
            row(label(Message("From")), self.low, label(Message("to")), self.high, self._unit, STRETCH)
        )
        self.add = button(Message("Add this state as a slide"), self._add, "primary")
        self.up = button("▲", partial(lab.change, partial(lessons.moved, by=-1)), name=Message("Move up"))
        self.down = button("▼", partial(lab.change, partial(lessons.moved, by=1)), name=Message("Move down"))
        self.remove = button(Message("Remove"), partial(lab.go, lessons.without_slide))
        self.update_slide = button(Message("Use the current state"), lambda: self._set(state=lab.state))
        self.new = button(Message("New lesson"), partial(lab.change, lessons.without_lesson))
        arranging = row(self.up, self.down, self.remove, STRETCH, self.update_slide)
        self._slide = holder(column(arranging, (self.text, 1), self.guess, self.measure, self._range))
        self.setLayout(column(row((self.title, 1), self.new), (self.slides, 1), self.add, (self._slide, 1)))

    def _add(self) -> None:
        self.lab.change(lessons.with_new_slide)
        self.text.setFocus()

    def _set(self, gesture: str = "", **fields: object) -> None:
        self.lab.change(lambda document: lessons.with_slide(document, **fields), gesture)

    def _go(self, index: int) -> None:
        if not self._showing and index >= 0:
            self.lab.go(partial(lessons.shown, index=index))

    def _typed(self) -> None:
        if not self._showing:
            self._set(f"slide {self.lab.document.slide}", text=self.text.toPlainText())

    def _choose_goal(self, choice: int) -> None:
        name = list(lessons.MEASURES)[choice - 1]
        self._set(
            goal=(Goal(name, 0.9, 1) if name in lessons.SHARES else Goal(name, 2, 2)) if choice else None
        )

    def _bound(self, end: str, text: str) -> None:
        if (slide := lessons.current(self.lab.document)) and (goal := slide.goal):
            value = (
                bounded(text.rstrip("% "), 0, 100) / 100
                if goal.measure in lessons.SHARES
                else bounded(text, 0, 10**6)
            )
            ends = (value, max(value, goal.high)) if end == "low" else (min(value, goal.low), value)
            self._set(goal=Goal(goal.measure, *ends))

    def refresh(self) -> None:
        document = self.lab.document
        if not self.differs(document.lesson, document.slide):
            return
        self._showing, slide = True, lessons.current(document)
        if self.title.text() != document.lesson.title:
            self.title.setText(document.lesson.title)
        names = [
            f"{n}. {' '.join(one.text.split())[:200] or one.state.source.name}"
            for n, one in enumerate(document.lesson.slides, 1)
        ]
        if names != [self.slides.item(index).text() for index in range(self.slides.count())]:
            self.slides.clear()
            self.slides.addItems(names)
        self.slides.setCurrentRow(-1 if document.slide is None else document.slide)
        if self.text.toPlainText() != (text := slide.text if slide else ""):
            self.text.setPlainText(text)
        self._slide.setEnabled(slide is not None)
        self.guess.setChecked(bool(slide and slide.guess))
        goal = slide.goal if slide else None
        measures = [tr("Goal: {measure}", measure=say(name)) for name, _ in lessons.MEASURES.values()]
        offer(
            self.measure,
            [tr("No goal"), *measures],
            list(lessons.MEASURES).index(goal.measure) + 1 if goal else 0,
        )
        self._range.setVisible(goal is not None)
        if goal:
            scale = 100 if goal.measure in lessons.SHARES else 1
            self.low.show_value(f"{goal.low * scale:g}")
            self.high.show_value(f"{goal.high * scale:g}")
            self._unit.setVisible(scale == 100)
        self._showing = False


class LessonEditor(Dialog):
    def __init__(self, parent: QWidget, lab: Lab, save: Action) -> None:
        super().__init__(parent, Message("Edit the lesson"), 27, 34)
        self.panel = _Editor(lab)
        saving = button(Message("Save as…"), save)
        saving.setShortcut("Ctrl+S")
        self.setLayout(
            column(
                (self.panel, 1), row(STRETCH, saving, button(Message("Close"), self.close)), margins=(12, 10)
            )
        )

    def bring_up(self) -> None:
        self.show()
        self.activateWindow()
        (self.panel.add if self.panel.lab.document.slide is None else self.panel.text).setFocus()
