"""The card with the prompt, the buttons that generate, and the text."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QMenu, QSlider

from gui import theme
from gui.language import tr
from gui.layouts import column, holder, row
from gui.panels.output import Output
from gui.widgets.controls import button, label, named, switch, text_field
from gui.widgets.field import Field
from gui.widgets.menus import entry, offer_on_right_click
from gui.widgets.note import Note
from gui.widgets.panel import Panel
from model.analysis import explain
from model.lab.lab import Lab
from model.lab.player import Player
from model.state import lessons
from model.state.document import MAX_SEED
from model.support.messages import Message
from model.support.numbers import whole

_SPEEDS = (0.5, 0.7, 1, 1.5, 2.5, 4, 7, 12, 20, 35, 60)  # tokens a second


class TextCard(Panel):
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
        self.output, self.status = Output(lab), Note("small", 1, 3, leading=1.1)
        self.speed = named(QSlider(Qt.Orientation.Horizontal), Message("Speed"), "speed")
        self.speed.setMaximum(len(_SPEEDS) - 1)
        self.speed.setFixedWidth(90)
        self.speed.setValue(_SPEEDS.index(2.5))
        self.speed.valueChanged.connect(lambda position: player.set_speed(_SPEEDS[position]))
        self.seed = Field(lab, Message("Seed"), lambda text: lab.set_seed(whole(text, 0, MAX_SEED)))
        self.lock = switch(Message("Lock"), lambda on: lab.set(seed_locked=on))
        self._pace = holder(row(label(Message("Speed"), "small"), self.speed, margins=(6, 0)))
        self._seeding = holder(row(label(Message("Seed"), "small"), self.seed, self.lock))
        buttons = row((self.prompt, 1), self.generate, self.step, self.back, self.clear)
        self._footing = holder(row((self.status, 1), self._pace, self._seeding))
        self._body = column((self.output, 3), self._footing, spacing=2)
        self.setLayout(column(buttons, (self._body, 1), spacing=2, margins=(12, 8)))
        offer_on_right_click(self, self.fill_options)
        player.changed.connect(self.refresh)

    def _typed(self, text: str) -> None:
        if text != self.lab.state.prompt:
            self.lab.set_prompt(text)

    def refresh(self) -> None:
        lab, state, look = self.lab, self.lab.state, theme.look
        if state.display.scored:
            lab.trials.scoring.run()
        text = (
            lab.tokens,
            lab.source,
            lab.moment.index,
            lab.moment.scores,
            state.display,
            lab.trials.scoring.answer,
        )
        run = state.prompt, state.seed, state.seed_locked, state.length, state.stop_at_sentence_end
        if not self.differs(text, run, lab.document.slide, state.steps, self._player.playing):
            return
        if self.prompt.text() != state.prompt:
            self.prompt.setText(state.prompt)
        self.output.refresh()
        names = tr("Generate"), tr("Pause")
        self.generate.setText(names[self._player.playing])
        self.generate.setMinimumWidth(max(map(self.generate.fontMetrics().horizontalAdvance, names)) + 26)
        self.back.setEnabled(bool(state.steps))
        self.clear.setEnabled(bool(state.steps))
        self.seed.show_value(str(state.seed))
        self.lock.setChecked(state.seed_locked)
        self.status.say(remark := self._remark())
        self._arrange(look.compact, bool(remark))

    def _arrange(self, compact: bool, remark: bool) -> None:
        """Large text leaves no room for a row below, so a locked seed, or else the remark, goes beside."""
        slide = lessons.current(self.lab.document)
        seed = not compact or self.lab.state.seed_locked or bool(slide and slide.state.seed_locked)
        remark = remark and not (compact and seed)
        self.status.setVisible(remark or not compact)
        self._body.setDirection(
            QBoxLayout.Direction.LeftToRight if compact else QBoxLayout.Direction.TopToBottom
        )
        self._body.setStretch(1, 2 * (compact and remark))
        self._pace.setVisible(not compact)
        self._seeding.setVisible(seed)
        self._footing.setVisible(seed or remark)

    def _remark(self) -> Message | None:
        state, compact = self.lab.state, theme.look.compact
        if state.steps and (news := explain.loop(state.steps) or self._player.ending()):
            return news
        return explain.about_text(state, hints=not compact)

    def fill_options(self, menu: QMenu) -> None:
        display = self.lab.state.display
        entry(
            menu,
            Message("Score my sentence"),
            partial(self.lab.show, scored=not display.scored),
            display.scored,
        )
        boundaries = partial(self.lab.show, boundaries=not display.boundaries)
        entry(menu, Message("Show token boundaries"), boundaries, display.boundaries)
