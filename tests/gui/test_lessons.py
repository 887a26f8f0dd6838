import re
import sys

import pytest

import resources
from gui.panels.logits_table import LOGIT
from model.analysis import experiments
from model.files import bundled
from model.sampling import Settings
from model.sources.ngram.recipe import Ngrams
from model.state import lessons
from tests.support import real_model


def numbers(text):
    found = re.findall(r"−?\d[\d,]*(?:\.\d+)?", text.replace("GPT-2", ""))
    return {float(one.replace("−", "-").replace(",", "")) for one in found}


def percent(app, **settings):
    moment = app.lab.moment
    trace = moment.scores.trace(Settings(**settings)) if settings else moment.trace
    return [round(100 * share, 1) for share in trace.final.probabilities.tolist()]


def counts(app):
    return app.lab.moment.scores.counts.tolist()


def kept(app, **settings):
    return len(percent(app, **settings))


def settings(app):
    return app.lab.state.settings


def look_back(app, count):
    app.window.scores.controls[Ngrams].reach.activated.emit(count)
    return app.lab.state.source.n - 1


def after_looking_back_two(app):
    found = [look_back(app, 2), *counts(app)]
    look_back(app, 1)
    return found


def strategies(app):
    display = app.lab.state.display
    _, by_k, by_p = (
        experiments.draws(one, app.lab.state.seed, 10)
        for one in experiments.strategies(app.lab.moment, display.strategy_k, display.strategy_p)
    )
    assert by_k == by_p
    return [display.strategy_draws, display.strategy_k, display.strategy_p, kept(app, top_p=0.8)]


def answers(app, different):
    found = app.lab.answers.many.current
    assert (len({"".join(text.pieces) for text, _ in found}) > 1) == different
    return [len(found)]


def goal(app):
    return lessons.current(app.lab.document).goal


def between(app, low, high, target):
    assert percent(app, temperature=high)[0] < target < percent(app, temperature=low)[0]
    return [low, high, target]


# Every number that a slide states, worked out from the slide itself. Literals are instructions, not claims.
CLAIMS = {
    "scores": [
        lambda app: [*app.lab.moment.scores.logits, round(sum(percent(app)))],
        percent,
        lambda app: [100 * goal(app).low],
        lambda app: [app.lab.moment.share(0)[0], round(app.lab.moment.share(2)[1], 9)],
        lambda app: [*app.lab.moment.scores.logits[3:], *percent(app)],
    ],
    "temperature": [
        lambda app: [1, percent(app, temperature=1)[0], settings(app).temperature],
        lambda app: [settings(app).temperature, *percent(app)],
        lambda app: [settings(app).temperature, *percent(app)],
        lambda app: app.lab.state.display.temperatures,
        lambda app: [100 * goal(app).low],
    ],
    "filters": [
        percent,
        lambda app: [settings(app).top_k, *percent(app)],
        lambda app: [*percent(app, top_p=1), settings(app).top_p],
        lambda app: [
            goal(app).low,
            round(sum(percent(app, top_p=1)[:2]), 1),
            100 * settings(app).top_p,
            kept(app),
        ],
        strategies,
        lambda app: [
            settings(app).temperature,
            settings(app).top_p,
            kept(app),
            kept(app, temperature=0.5, top_p=0.8, order="llama.cpp"),
        ],
    ],
    "answers": [
        lambda app: [app.lab.state.length],
        lambda app: [10, 1000, percent(app)[0]],
        lambda app: answers(app, different=True),
        lambda app: answers(app, different=False),
        lambda app: [app.lab.state.seed * app.lab.state.seed_locked],
        lambda app: [app.lab.state.pinned.settings.temperature, settings(app).temperature],
    ],
    "counting": [
        lambda app: numbers(str(app.lab.now.source.summary())),
        lambda app: [sum(counts(app)), *counts(app)[:2], *percent(app)[:2]],
        lambda app: [kept(app), *percent(app)],
        counts,
        lambda app: [app.lab.state.length],
        after_looking_back_two,
        lambda app: [],
        lambda app: [look_back(app, count) for count in range(3)],
    ],
    "gpt2": [
        lambda app: [kept(app), 50_257],  # the next slide's test counts GPT-2's rows
        lambda app: [] if kept(app) == 50_257 else None,
        lambda app: percent(app)[:3],
        lambda app: [settings(app).temperature, percent(app)[0]],
        lambda app: between(app, 0.45, 0.5, round(50 * (goal(app).low + goal(app).high), 1)),
        lambda app: [settings(app).top_p],
    ],
}
SOLUTIONS = {
    ("scores", 2): lambda app: app.edit(0, LOGIT, "4"),
    ("scores", 3): lambda app: app.click(app.window.text.step),
    ("temperature", 4): lambda app: app.slide("temperature", 3),
    ("filters", 3): lambda app: app.slide("top_p", 0.7),
    ("filters", 5): lambda app: app.window.sampling.order.activated.emit(1),
    ("answers", 0): lambda app: [app.click(app.window.text.step) for _ in range(3)],
    ("counting", 4): lambda app: app.generate(),
    ("counting", 5): lambda app: look_back(app, 2),
    ("gpt2", 4): lambda app: app.type(app.window.sampling.controls["temperature"].field, "0.465"),
}


@pytest.mark.parametrize("tongue", resources.languages())
@pytest.mark.parametrize(
    "name", [pytest.param(one, marks=[pytest.mark.download] * (one == "gpt2")) for one in resources.lessons()]
)
def test_playing_a_lesson(launch, monkeypatch, name, tongue):
    if name == "gpt2":
        folder = real_model("GPT-2").parent
        monkeypatch.setattr("model.support.paths.downloaded_models", lambda: folder)
    app = launch("--language", tongue)
    app.choose(app.window.toolbar.lessons, f"{list(resources.lessons()).index(name) + 1}.")
    app.press("F5")
    bar = app.window.lesson_bar
    for index, (slide, claims) in enumerate(zip(app.lab.document.lesson.slides, CLAIMS[name], strict=True)):
        assert bar.text.text() == slide.text
        if slide.guess:
            assert ([text for text in app.chart if text.endswith("%")], app.sentence) == ([], "")
            app.press("PageDown")
            assert app.view.canvas.drawing.bars
        assert app.clipped == [] or sys.platform != "linux"  # measured with Noto Sans CJK
        assert numbers(slide.text) == set(claims(app)), slide.text
        if slide.goal:
            assert not bar.reached.text()
            SOLUTIONS[name, index](app)
            assert bar.reached.text().startswith("✓")
        app.press("PageDown")


def test_the_last_lesson_says_what_it_needs(app):
    app.choose(app.window.toolbar.lessons, "6.")
    app.press("PageDown")
    assert "GPT-2 is not on this computer" in " ".join(app.chart)


def test_a_lesson_follows_the_language(app):
    app.choose(app.window.toolbar.lessons, "2.")
    app.press("PageDown", "PageDown")
    app.choose(app.window.toolbar.language, "简体中文")
    assert app.window.lesson_bar.text.text() == bundled.lesson("temperature", "zh-Hans")[0].slides[1].text
    assert app.rows[0][0] == "学校"


def test_writing_a_lesson(app, launch, tmp_path):
    app.command("Lesson", "Add this state")
    editor = app.window.dock.editor
    editor.text.insertPlainText("<b>First</b>")
    app.slide("top_k", 3)
    app.click(editor.add)
    editor.text.insertPlainText("Keep two")
    editor.measure.activated.emit(editor.measure.findText("Goal: Tokens kept"))
    app.click(editor.up)
    editor.slides.setCurrentRow(1)
    app.saving_to(file := tmp_path / "mine.nextword")
    app.command("File", "Save as")
    other = launch(file)
    assert (other.window.lesson_bar.text.text(), other.window.lesson_bar.goal.text()) == (
        "Keep two",
        "Tokens kept: now 3",
    )
    other.press("PageDown")
    assert (other.window.lesson_bar.text.text(), other.lab.state.settings.top_k) == ("<b>First</b>", 0)


def test_space_only_reveals_a_guess(app):
    app.choose(app.window.toolbar.lessons, "1.")
    app.press("Space")
    assert ("62.9%" in app.chart, app.lab.state.steps) == (True, ())
