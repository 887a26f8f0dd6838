"""The line above a conversation that says what the app adds to it, and opens to show that."""

from typing import NamedTuple

from gui.layouts import column, holder, row
from gui.widgets.controls import button, label
from gui.widgets.lines import LinesField
from gui.widgets.note import Note
from gui.widgets.panel import Panel
from model.lab.lab import Lab
from model.lab.player import Player
from model.support.messages import Message
from model.support.tokens import one_line


class Wrapping(NamedTuple):
    """How many tokens are added, and the system prompt among them."""

    added: int
    system: str
    opened: bool
    answered: bool


class WrapperLine(Panel[Wrapping]):
    """With Ask again, and when it is open, the system prompt's field."""

    def __init__(self, lab: Lab, player: Player) -> None:
        super().__init__(lab)
        self.arrow = button("", self._toggle, "link", Message("Show or hide what the app adds"))
        self.note = Note("small")
        self.note.clicked.connect(self._toggle)
        self.again = button(Message("Ask again"), player.ask_again, "link")
        self.system = LinesField(Message("System prompt"), "system")
        self.system.typed.connect(self._typed)
        self._editor = holder(row(label(Message("System prompt"), "small"), (self.system, 1)))
        self.setLayout(
            column(row(self.arrow, (self.note, 1), self.again, spacing=2), self._editor, spacing=2)
        )

    def _toggle(self) -> None:
        self.lab.set_display(wrapper=not self.lab.state.display.wrapper)

    def _typed(self, text: str) -> None:
        self.lab.set_system(None if text == self.lab.now.loaded.default_system else text)

    def read(self) -> Wrapping:
        now, state = self.lab.now, self.lab.state
        typed = state.chat.system if state.chat else None
        system = now.loaded.default_system if typed is None else typed
        return Wrapping(sum(now.shown_start.opening.added), system, state.display.wrapper, bool(state.steps))

    def display(self, shown: Wrapping) -> None:
        count, beginning = shown.added, one_line(shown.system[:28]) + ("…" if len(shown.system) > 28 else "")
        choices = [Message("The app adds {count:,} tokens", count=count)]
        if shown.opened:
            choices.insert(0, Message("The app adds the {count:,} grey tokens", count=count))
            choices.insert(
                0,
                Message(
                    "The app adds the {count:,} grey tokens. The model only continues this text.", count=count
                ),
            )
        else:
            choices.insert(0, Message("The app adds {count:,} tokens that you do not see", count=count))
        if shown.system and not shown.opened:
            words = Message(
                "The app adds {count:,} tokens that you do not see: who is speaking, and “{text}”",
                count=count,
                text=beginning,
            )
            choices.insert(0, words)
        if count:
            self.note.say_what_fits(*choices)
        else:  # the model is not here to say
            self.note.say(shown.system)
        self.arrow.setText("▾" if shown.opened else "▸")
        self.again.setEnabled(shown.answered)
        self.system.show_text(shown.system)
        self._editor.setVisible(shown.opened)
