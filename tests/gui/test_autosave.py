import subprocess
import sys

import pytest

from gui.panels.logits_table import LOGIT
from model.sources.ngram.index import Index
from model.sources.ngram.recipe import Ngrams
from model.sources.table import Tables
from model.state import lessons
from tests.gui.driver import Driver
from tests.support import DATA, ROOT


def test_work_survives_closing_and_is_never_further_than_undo(launch):
    first = launch()
    first.drop("my own words")
    first.edit(0, LOGIT, "7")
    first.window.close()
    second = launch()
    assert second.rows == [("my", "1", "7.00")]
    second.window.close()
    third = launch("--prompt", "cat")
    third.choose(third.window.toolbar.examples, "Five words")
    for _ in range(3):
        third.control("Z")
    assert third.rows == [("my", "1", "7.00")]


def test_work_survives_a_crash(launch, home):
    script = f"""
import os, pathlib
from gui import app
from tests.gui.driver import Driver
qt, driver = app.application(), Driver()
driver.drop("words before the crash")
home = pathlib.Path({str(home)!r})
driver.until(lambda: any(b"Pasted" in file.read_bytes() for file in home.glob("*/*/*.json")))
os._exit(9)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 9
    assert launch().rows[0][0] == "words"


def test_a_text_that_no_longer_fits_in_memory_loses_no_other_work(launch, monkeypatch):
    app = launch()
    app.drop("kept,1\nrow,2")
    app.drop("many words " * 9000)
    app.window.close()

    def index(corpus, *rest):
        if corpus.size > 9000:
            raise MemoryError
        return Index(corpus, *rest)

    monkeypatch.setattr("model.sources.ngram.recipe.Index", index)
    app = launch()
    assert "ran out of memory" in " ".join(app.chart)
    app.choose(app.window.scores.controls[Ngrams].menu, "Heat map")
    app.click(app.window.toolbar.kinds[Tables])
    assert app.rows[0][0] == "kept"


def test_undo_keeps_one_large_corpus_in_memory_and_the_rest_on_disk(app, home):
    for word in ("first", "second", "third"):
        app.drop(f"{word} word " * 250_000)
        app.until(lambda: any(home.glob(f"work/*/{app.lab.state.source.corpus}.corpus")))
    assert sum(corpus.size > 2_000_000 for corpus in app.lab.library.corpora.values()) == 2
    app.control("Z")
    app.control("Z")
    assert app.rows[0][0] == "first"


def test_a_home_that_cannot_be_written_is_reported_once(launch, home):
    home.write_text("a file where the folder should be")
    app = launch()
    app.press("Right")
    app.until(lambda: app.banner)
    assert app.banner.startswith("Your work is not being saved by itself.")


def with_a_lesson(app, text):
    app.drop(text)
    app.lab.change(lessons.with_new_slide)
    app.lab.change(lambda document: lessons.titled(document, text.split()[0]))
    return app


def play(app, title):
    app.choose(app.window.toolbar.lessons, f"My lesson: {title}")
    return app.rows[0][0]


def test_two_copies_keep_their_own_work(launch):
    copies = with_a_lesson(launch(), "one text"), with_a_lesson(launch(), "another text")
    for copy in copies:
        copy.window.close()
    launch().window.close()
    app = launch()
    assert [play(app, title) for title in ("one", "another")] == ["one", "another"]


@pytest.mark.parametrize(
    "replace_it",
    [
        lambda app: app.choose(app.window.toolbar.lessons, "1."),
        lambda app: app.drop(DATA / "version-1.nextword"),
        lambda app: app.lab.change(lessons.without_lesson),
    ],
)
def test_a_lesson_that_the_teacher_wrote_is_never_lost(launch, replace_it):
    first = with_a_lesson(launch(), "mine alone")
    replace_it(first)
    first.choose(first.window.toolbar.examples, "Cats")
    first.window.close()
    launch("--prompt", "cat").window.close()
    assert play(launch(), "mine") == "mine"


def test_input_does_not_stop_the_last_work_from_coming_back(launch, monkeypatch):
    with_a_lesson(launch(), "mine alone").window.close()
    with monkeypatch.context() as patch:
        patch.setattr(Driver, "settle", lambda _: None)
        patch.setattr("PySide6.QtTest.QTest.qWaitForWindowActive", lambda _: None)
        app = launch()
    assert "load" in app.lab.worker.jobs
    app.window.player.step()
    app.settle()
    assert app.rows[0][0] == "mine"
