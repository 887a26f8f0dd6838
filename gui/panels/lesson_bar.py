"""The words of the current slide, its guess or goal, and the buttons that turn the slides."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from gui.layouts import column, row
from gui.widgets.controls import button, label
from gui.widgets.menus import entry, filled_when_shown
from gui.widgets.note import Note
from gui.widgets.panel import Panel
from model.analysis import goals
from model.lab.lab import Lab
from model.lab.player import Player
from model.state import lessons
from model.support.messages import Message


class Stand(NamedTuple):
    """How far the class is with the lesson."""

    text: str = ""
    number: int = 0
    total: int = 0
    guessing: bool = False
    standing: Message | None = None
    reached: bool = False
    attempted: bool = False  # something was done on some slide


class LessonBar(Panel[Stand]):
    """Shown while a slide is."""

    def __init__(self, lab: Lab, player: Player) -> None:
        super().__init__(lab, "notice")
        self.text, self.goal, self.reached = Note(most=6), Note("warning", 0, 2), Note("reached", 0)
        self.previous = button("◀", partial(player.turn, -1), name=Message("Previous slide"))
        self.next = button("▶", partial(player.turn, 1), name=Message("Next slide"))
        self.reveal = button(Message("Reveal"), partial(player.turn, 1), "primary")
        self.position = label("")
        self.reset = button("↺", None, "link", Message("Reset slide"))
        self.reset.setMenu(filled_when_shown(QMenu(self), self._fill))
        self.reset.setObjectName("reset_slide")
        keeps_its_room = self.reset.sizePolicy()
        keeps_its_room.setRetainSizeWhenHidden(True)  # or a slider's first move would rewrap the words
        self.reset.setSizePolicy(keeps_its_room)
        self.leave = button("×", partial(lab.change_scene, lessons.left), "link", Message("Leave the lesson"))
        words = column(self.text, self.goal, self.reached, spacing=0)
        turning = self.previous, self.position, self.next, self.reveal
        self.setLayout(row((words, 1), *turning, self.reset, self.leave, margins=(12, 4)))

    def _fill(self, menu: QMenu) -> None:
        entry(menu, Message("Reset slide"), partial(self.lab.change_scene, lessons.with_slide_reset))
        entry(menu, Message("Start the lesson again"), partial(self.lab.change_scene, lessons.started_again))

    def read(self) -> Stand:
        document, moment = self.lab.document, self.lab.moment
        slide, slides = lessons.current(document), document.lesson.slides
        if slide is None or document.slide is None:
            return Stand()
        guessing, standing = lessons.guessing(document), None
        reached = bool(slide.goal and goals.reached(slide.goal, document.state, moment))
        if slide.goal and not (reached or guessing):
            standing = goals.standing(slide.goal, document.state, moment)
        attempted = bool(lessons.attempt(document)) or any(one.attempt for one in slides)
        text = slide.text or document.lesson.title
        return Stand(text, document.slide + 1, len(slides), guessing, standing, reached, attempted)

    def display(self, shown: Stand) -> None:
        self.text.say(shown.text)
        self.goal.say(shown.standing)
        self.reached.say(Message("✓ Goal reached") if shown.reached else None)
        self.position.setText(f"{shown.number}/{shown.total}")
        self.previous.setEnabled(shown.number > 1)
        self.next.setEnabled(shown.number < shown.total)
        self.next.setVisible(not shown.guessing)
        self.reveal.setVisible(shown.guessing)
        self.reset.setVisible(shown.attempted)
