"""The card with the prompt, the buttons that generate, and the text."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from gui import theme
from gui.language import tr
from gui.layouts import column, holder, row
from gui.panels.output import Output
from gui.widgets.controls import button, label, named, switch, text_field
from gui.widgets.field import Field
from gui.widgets.menus import entry, offer_on_right_click
from gui.widgets.note import Note
from gui.widgets.panel import Panel
from gui.widgets.slider import Slider
from gui.widgets.terms import explain
from model.analysis import text_remarks
from model.analysis.passage import Passage, passage
from model.lab.lab import Lab
from model.lab.player import Player
from model.state import lessons
from model.state.document import MAX_SEED
from model.support.messages import Message
from model.support.numbers import whole

_SPEEDS = (0.5, 0.7, 1, 1.5, 2.5, 4, 7, 12, 20, 35, 60)  # tokens a second
_SEED = Message("The seed fixes the random numbers: the same seed and settings give the same text.")


class Writing(NamedTuple):
    """The text, and how it is being written."""

    prompt: str
    passage: Passage
    remark: Message | None
    begun: bool
    playing: bool
    seed: int
    locked: bool
    about_the_seed: bool  # so that it is shown even where room is short


class TextCard(Panel[Writing]):
    """Its text has the card's whole width."""

    def __init__(self, lab: Lab, player: Player) -> None:
        super().__init__(lab, "card")
        self._player = player
        self.prompt = text_field(Message("Prompt"), "prompt", Message("Type the beginning of a sentence"))
        self.prompt.textChanged.connect(self._typed)
        self.prompt.returnPressed.connect(player.toggle)
        self.generate = button("", player.toggle, "primary", Message("Generate or pause"))
        self.generate.setObjectName("generate")
        self.step = button(Message("Step"), player.step)
        self.back = button(Message("Back"), player.back)
        self.clear = button(Message("Clear"), player.clear)
        self.output, self.status = Output(), Note("small", 1, 3, leading=1.1)
        self.output.clicked.connect(self._select)
        self.output.walked.connect(lambda by: lab.select_step(lab.moment.index + by))
        self.speed = named(Slider(_SPEEDS), Message("Speed"), "speed")
        self.speed.setFixedWidth(80)
        self.speed.valueChanged.connect(self._set_speed)
        self._set_speed(_SPEEDS.index(2.5))
        self.seed = Field(lab, Message("Seed"), lambda text: lab.set_seed(whole(text, 0, MAX_SEED)))
        self.lock, seed_label = switch(Message("Lock"), lab.lock_seed), label(Message("Seed"), "small")
        explain(_SEED, seed_label, self.seed)
        self._pace = holder(row(label(Message("Speed"), "small"), self.speed, margins=(6, 0)))
        self._seeding = holder(row(seed_label, self.seed, self.lock))
        buttons = row((self.prompt, 1), self.generate, self.step, self.back, self.clear)
        self._footing = holder(row((self.status, 1), self._pace, self._seeding))
        self.setLayout(column(buttons, (self.output, 1), self._footing, spacing=2, margins=(12, 8)))
        offer_on_right_click(self, self.fill_options)
        player.changed.connect(self.refresh)

    def _set_speed(self, position: int) -> None:
        self._player.set_speed(_SPEEDS[position])
        self.speed.show_value(_SPEEDS, position, _SPEEDS[position], f"{_SPEEDS[position]:g}")

    def _typed(self, text: str) -> None:
        if text != self.lab.state.prompt:
            self.lab.set_prompt(text)

    def _select(self, index: int) -> None:
        self.lab.interrupt()
        self.lab.select_step(index - len(self.lab.now.prompt))

    def read(self) -> Writing:
        now, state, slide = self.lab.now, self.lab.state, lessons.current(self.lab.document)
        return Writing(
            state.prompt,
            passage(now, self.lab.answers),
            text_remarks.remark(now, hints=not theme.look.compact),
            bool(state.steps),
            self._player.playing,
            state.seed,
            state.seed_locked,
            state.seed_locked or bool(slide and slide.state.seed_locked),
        )

    def display(self, shown: Writing) -> None:
        if self.prompt.text() != shown.prompt:
            self.prompt.setText(shown.prompt)
        self.output.show_passage(shown.passage)
        generate, pause = tr("Generate"), tr("Pause")
        self.generate.setText(pause if shown.playing else generate)
        self.generate.setMinimumWidth(
            max(map(self.generate.fontMetrics().horizontalAdvance, (generate, pause))) + 26
        )
        self.back.setEnabled(shown.begun)
        self.clear.setEnabled(shown.begun)
        self.seed.show_value(str(shown.seed))
        self.lock.setChecked(shown.locked)
        self.status.say(shown.remark)
        roomy = not theme.look.compact
        self._pace.setVisible(roomy)
        self._seeding.setVisible(roomy or shown.about_the_seed)
        self._footing.setVisible(roomy or shown.about_the_seed or bool(shown.remark))

    def fill_options(self, menu: QMenu) -> None:
        display, show = self.lab.state.display, self.lab.set_display
        entry(menu, Message("Score my sentence"), partial(show, scored=not display.scored), display.scored)
        entry(
            menu,
            Message("Show token boundaries"),
            partial(show, boundaries=not display.boundaries),
            display.boundaries,
        )
