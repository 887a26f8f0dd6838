"""The words of the current slide, its guess or goal, and the buttons that turn the slides."""

from functools import partial

from gui.layouts import column, row
from gui.widgets.controls import button, label
from gui.widgets.note import Note
from gui.widgets.panel import Panel
from model.lab.lab import Lab
from model.state import lessons
from model.support.messages import Message


class LessonBar(Panel):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab, "notice")
        self.text, self.goal, self.reached = Note(most=6), Note("warning", 0), Note("reached", 0)
        self.previous = button("◀", partial(self.turn, -1), name=Message("Previous slide"))
        self.next = button("▶", partial(self.turn, 1), name=Message("Next slide"))
        self.reveal = button(Message("Reveal"), partial(self.turn, 1), "primary")
        self.position = label("")
        leave = button("×", partial(lab.change, lessons.left), "link", Message("Leave the lesson"))
        words = column(self.text, self.goal, self.reached, spacing=0)
        self.setLayout(
            row((words, 1), self.previous, self.position, self.next, self.reveal, leave, margins=(12, 4))
        )

    def turn(self, by: int) -> None:
        self.lab.go(partial(lessons.turned, by=by))

    def refresh(self) -> None:
        lab, document = self.lab, self.lab.document
        if (slide := lessons.current(document)) is None or (index := document.slide) is None:
            return
        guessing, count = lessons.guessing(document), len(document.lesson.slides)
        self.text.say(slide.text or document.lesson.title)
        done = bool(slide.goal and lessons.reached(slide.goal, lab.state, lab.moment))
        self.goal.say(
            lessons.standing(slide.goal, lab.state, lab.moment)
            if slide.goal and not (done or guessing)
            else None
        )
        self.reached.say(Message("✓ Goal reached") if done else None)
        self.position.setText(f"{index + 1}/{count}")
        self.previous.setEnabled(index > 0)
        self.next.setEnabled(index + 1 < count)
        self.next.setVisible(not guessing)
        self.reveal.setVisible(guessing)
