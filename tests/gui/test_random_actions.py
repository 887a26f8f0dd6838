"""Random actions on the real window. For a long run, set ACTIONS, such as ACTIONS=25000."""

import os
import re
import shutil
import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from PySide6.QtWidgets import QApplication

import resources
from gui.language import say
from gui.panels.tabs import VIEWS
from model.analysis import experiments, explain
from model.analysis.stages import STAGES
from model.files import bundled
from model.sources.ngram.recipe import Ngrams
from model.state import lessons
from model.state.document import Setup
from tests.gui.driver import Driver
from tests.support import TINY, by_hand

ACTIONS, PER_WINDOW = int(os.environ.get("ACTIONS", 400)), 100
LANGUAGES = st.sampled_from(resources.languages())
SMALL = st.integers(0, 20)
TEXTS = [
    "a b a c. a b.",
    "下雨了。你去嗎？我去！",
    "x,1\n<b>,2\n=1,-inf\n",
    "a,1\na,2\n",
    " ",
    "one two, three. " * 20_000,
]


class User(RuleBasedStateMachine):
    actions = 0

    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        os.environ["NEXT_WORD_LAB_HOME"] = str(self.folder)
        self.app = Driver("--language", "en", "--seed", 1)
        self.window, self.lab = self.app.window, self.app.lab
        self.window.player.set_speed(500)

    def teardown(self):
        self.app.close()
        shutil.rmtree(self.folder)

    @rule(name=st.sampled_from(list(STAGES)), share=st.floats(0, 1))
    def slide(self, name, share):
        slider = self.window.sampling.controls[name].slider
        slider.setValue(round(share * slider.maximum()))

    @rule(name=st.sampled_from(["generate", "step", "step", "back", "clear"]))
    def play(self, name):
        getattr(self.window.text, name).click()

    @rule(order=st.integers(0, 1), reset=st.booleans())
    def reorder(self, order, reset):
        self.window.sampling.reset.click() if reset else self.window.sampling.order.activated.emit(order)

    @rule(
        row=SMALL,
        column=st.sampled_from([0, 2]),
        text=st.sampled_from(["3", "-1,5", "-inf", "x", "", "cat", "1e300"]),
    )
    def edit(self, row, column, text):
        if count := (model := self.app.table.model()).rowCount():
            model.setData(model.index(row % count, column), text)

    @rule(row=SMALL)
    def remove(self, row):
        self.app.table.setCurrentIndex(self.app.table.model().index(row % 3, 0))
        self.window.scores.remove.click()

    @rule(text=st.sampled_from(["", "the", "The cat ", "a", "zebra", "我昨天", "😀 <b>"]))
    def prompt(self, text):
        self.window.text.prompt.setText(text)

    @rule(backwards=st.booleans())
    def travel(self, backwards):
        self.lab.undo() if backwards else self.lab.redo()

    @rule(index=SMALL)
    def select(self, index):
        self.lab.select(index)

    @rule(index=SMALL)
    def press_the_chart(self, index):
        spots = self.app.view.canvas.drawing.spots
        if spots and (spot := spots[index % len(spots)]).tip:
            assert isinstance(spot.tip(), str)
        if spots and spot.press:
            spot.press()

    @rule(name=st.sampled_from(list(bundled.titles("examples", "en"))), tongue=LANGUAGES)
    def example(self, name, tongue):
        self.window.commands.show_example(name, tongue)

    @rule(kind=st.integers(0, 2))
    def switch_source(self, kind):
        list(self.window.toolbar.kinds.values())[kind].click()

    @rule(reach=st.integers(0, 7))
    def look_back(self, reach):
        if isinstance(self.lab.state.source, Ngrams):
            self.window.scores.controls[Ngrams].reach.activated.emit(reach)

    @rule(tongue=LANGUAGES)
    def switch_language(self, tongue):
        self.window.appearance.set_language(tongue)

    @rule(view=st.sampled_from(list(VIEWS)), scored=st.booleans(), rows=st.sampled_from([0, 5]))
    def show(self, view, scored, rows):
        self.lab.show(view=view, scored=scored, rows=rows, zoomed=scored)
        self.app.view.prepare()

    @rule(count=st.sampled_from([1, 100, 20_000]))
    def draw_and_pin(self, count):
        self.lab.trials.draw(count)
        self.lab.set(pinned=Setup(self.lab.state.source, self.lab.state.settings))

    @rule(content=st.sampled_from([*TEXTS, TINY / "gpt2"]), cancel=st.booleans())
    def drop(self, content, cancel):
        self.app.drop(content, wait=False)
        if cancel:
            self.lab.worker.cancel("load")

    @rule(name=st.sampled_from([*resources.lessons(), None, None, None, None]), by=st.sampled_from([1, -1]))
    def lesson(self, name, by):
        self.window.commands.start_lesson(name) if name else self.window.turn(by)

    @rule()
    def save_and_reopen(self):
        self.window.player.pause()
        self.app.settle()
        tokens, shown = self.lab.tokens, self.lab.state.settings
        self.app.saving_to(file := self.folder / "a.nextword")
        self.window.saver.save()
        self.app.settle()
        self.app.drop(file)
        if self.lab.document.slide == 0:  # a lesson starts from the top
            return
        assert self.lab.state.settings == shown
        assert self.lab.tokens == tokens or not self.lab.moment.size

    @invariant()
    def the_screen_is_right(self):
        User.actions += 1
        QApplication.processEvents()  # one round of events, with work still running
        lab, moment = self.lab, self.lab.moment
        assert self.window.text.prompt.text() == lab.state.prompt
        assert "".join(self.app.text.split()).startswith(
            "".join("".join(lab.source.decode(lab.tokens)).split())
        )
        if (many := lab.trials.many.answer) and not lab.source.slow:
            assert many == experiments.many(lab.source, lab.state)
        if not moment.size:
            return
        if lab.state.preview or moment.step is None:
            assert moment.settings == lab.state.settings
            fresh = (
                lab.library.spare().source(lab.state.source).scores([lab.tokens[: len(moment.context)]])[0]
            )
            assert fresh.tokens == moment.scores.tokens
            assert np.allclose(fresh.logits, moment.scores.logits, atol=1e-4)
        used = [row for row, token in enumerate(moment.scores.tokens) if token in moment.context]
        expected = np.array(by_hand(moment.scores.logits.tolist(), moment.settings, used))[moment.trace.rows]
        assert [moment.trace.final.at(place) for place in range(moment.size)] == pytest.approx(
            expected, abs=1e-9
        )
        tally = lab.trials.tally
        assert (tally.moment.scores, tally.moment.settings) == (moment.scores, moment.settings)
        if lab.state.display.view == "probabilities" and not lessons.guessing(lab.document):
            self.check_the_last_column(expected, moment)

    def check_the_last_column(self, expected, moment):
        drawing = self.app.view.canvas.drawing
        start = max(
            label.corner.x() for label in drawing.base.labels if label.shaped.text == "0%"
        )  # of its axis
        column = [label.shaped.text for label in drawing.labels if label.corner.x() >= start]
        shares = [float(text.strip(">%")) for text in column if re.fullmatch(r">?\d+\.\d%", text)]
        first = drawing.base.texts()
        assert first[0] == moment.name(0) or "…" in first[0]
        leader = say(explain.chance_in(moment.trace.stages["model"], 0))
        assert leader in first or "<0.1%" in first
        if len(moment.trace.final) > 1 and not self.lab.state.display.zoomed:
            assert sum(shares) == pytest.approx(100, abs=0.1 * len(column))
            assert shares[0] == pytest.approx(100 * expected[0], abs=0.11)


def test_random_actions(qtbot):
    limits = settings(
        max_examples=ACTIONS // PER_WINDOW, stateful_step_count=PER_WINDOW, phases=[Phase.generate]
    )
    run_state_machine_as_test(User, settings=limits)
    print(f"{User.actions:,} actions")
