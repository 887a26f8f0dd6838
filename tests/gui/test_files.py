import shutil
import subprocess
import sys
import threading
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox

from gui import crash
from gui.charts import pictures
from gui.dialogs.corpus import CorpusDialog
from gui.dialogs.heat_map import HeatMapDialog
from gui.dialogs.occurrences import Occurrences
from gui.panels.logits_table import COUNT, LOGIT
from gui.panels.tabs import VIEWS
from model.files import reading
from model.state import LanguageModel, Ngrams, Setup
from tests.support import ROOT, TINY


@pytest.fixture
def held(monkeypatch, tmp_path):
    """A file whose reading waits until the test lets it go."""
    gate, read = threading.Event(), reading.read
    (file := tmp_path / "slow.txt").write_text("slow text")

    def wait(path, *arguments, **options):
        if path == file:
            gate.wait(30)
        return read(path, *arguments, **options)

    monkeypatch.setattr(reading, "read", wait)
    yield file, gate
    gate.set()


def test_a_second_drop_wins_and_cancel_keeps_the_work(app, held):
    file, gate = held
    app.drop(file, wait=False)
    app.until(app.window.banner.cancel.isVisible)
    app.click(app.window.banner.cancel)
    assert app.rows[0][0] == "cat"
    app.drop(file, wait=False)
    app.drop("quick words")
    gate.set()
    app.lab.worker.close()
    app.settle()
    assert app.rows[0][0] == "quick"


def test_closing_during_a_load(app, held):
    app.drop(held[0], wait=False)
    threading.Timer(0.05, held[1].set).start()
    app.window.close()
    app.settle()
    assert app.lab.state.source.name == "Cats and dogs"


def test_a_bad_file_leaves_the_work_on_screen(app, tmp_path):
    (file := tmp_path / "<b>.docx").write_text("not really")
    app.drop(file)
    assert (app.banner, app.rows[0][0]) == ("<b>.docx: It is damaged, or not really a .docx file.", "cat")


def test_the_encoding_is_shown_and_can_be_changed(app, tmp_path):
    (file := tmp_path / "a&b.txt").write_bytes("Привет, мир".encode("cp1251"))
    app.drop(file)
    assert app.banner == "Read as Windows-1251: “Привет, мир…”"
    app.click(app.window.banner.action)
    panel = app.window.findChild(CorpusDialog).panel
    panel.encoding.activated.emit(panel.encoding.findText("Windows-1252"))
    app.settle()
    assert (panel.editor.toPlainText(), app.rows[0][0]) == ("Ïðèâåò, ìèð", "ïðèâåò")
    app.command("File", "Open recent", "a&&b.txt")
    assert app.rows[0][0] == "привет"


def test_editing_the_corpus_changes_the_counts(app):
    app.choose(app.window.scores.controls[Ngrams].menu, "Read or edit")
    app.window.findChild(CorpusDialog).panel.editor.insertPlainText("the cat . ")
    app.until(lambda: app.rows[0] == ("cat", "4", "1.39"))
    app.lab.undo()
    assert app.window.findChild(CorpusDialog).panel.editor.toPlainText().startswith("the cat sat")


def test_a_count_shows_its_places(app):
    app.click(app.table.viewport(), app.table.visualRect(app.table.model().index(0, COUNT)).center())
    found = app.window.findChild(Occurrences).list
    assert [found.topLevelItem(row).text(1) for row in range(found.topLevelItemCount())] == ["the cat"] * 3


def test_the_heat_map(app):
    app.choose(app.window.scores.controls[Ngrams].menu, "Heat map")
    drawing = app.window.findChild(HeatMapDialog).view.canvas.drawing
    assert drawing.image[1].shape == (19, 19, 4)
    assert [label.shaped.text for label in drawing.labels if label.bold] == ["the"]
    assert b"<image" in pictures.svg(app.window.findChild(HeatMapDialog).view)


def test_each_dialog_closes_and_leaves_the_window_working(app):
    for entry in ("Heat map", "Read or edit"):
        app.choose(app.window.scores.controls[Ngrams].menu, entry)
    for path in (("Lesson", "Edit the lesson"), ("Help", "Keyboard"), ("Help", "About")):
        app.command(*path)
    dialogs = app.window.findChildren(QDialog)
    assert len(dialogs) == 5
    for dialog in dialogs:
        dialog.close()
    app.settle()
    app.window.appearance.set_language("zh-Hans")
    app.window.player.step()
    assert (app.window.findChildren(QDialog), app.text) == ([], "the cat sat on the floor")


def test_pasting_a_table(app):
    QApplication.clipboard().setText("學校\t2\n公司\t1\n")
    app.control("V")
    assert app.rows == [("學校", "", "2.00"), ("公司", "", "1.00")]


def test_saving_and_opening_elsewhere(app, launch, tmp_path, monkeypatch):
    app.drop("a b a c a b")
    app.edit(0, LOGIT, "2")
    app.press("Right", "Right")
    app.saving_to(file := tmp_path / "week.nextword")
    app.control("S")
    monkeypatch.setenv("NEXT_WORD_LAB_HOME", str(tmp_path / "elsewhere"))
    other = launch(file)
    assert (other.lab.state, other.text, other.chart) == (app.lab.state, app.text, app.chart)


def test_exports(app, tmp_path):
    app.press("Right")
    app.lab.trials.draw(10)
    for entry in ("Chart as PNG", "Chart as SVG", "Table as CSV", "Draws as CSV", "Text"):
        app.saving_to(tmp_path / entry)
        app.command("File", "Export", entry)
    assert QImage(str(tmp_path / "Chart as PNG")).width() == 2560
    assert "Seed 42" in (tmp_path / "Chart as SVG").read_text(encoding="utf-8")
    assert (tmp_path / "Table as CSV").read_bytes().startswith(b"\xef\xbb\xbftoken,count,logit")
    assert (
        sum(int(line.split(",")[1]) for line in (tmp_path / "Draws as CSV").read_text("utf-8").split()[1:])
        == 10
    )
    assert (tmp_path / "Text").read_text() == "the cat sat on the floor"
    app.command("Edit", "Copy the chart")
    assert QApplication.clipboard().image().width() == 2560


@pytest.mark.parametrize("view", VIEWS)
def test_every_chart_exports_with_its_words(app, view):
    app.lab.set(pinned=Setup(app.lab.state.source, app.lab.state.settings))
    app.lab.show(view=view)
    app.view.prepare()
    app.settle()
    texts = {
        "".join(one.itertext()).strip()
        for one in ElementTree.fromstring(pictures.svg(app.view)).iterfind(".//{*}text")
    }
    assert any("cat" in text for text in texts if "Seed 42" not in text)
    assert pictures.image(app.view).pixelColor(2, 2).name() == "#ffffff"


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


def test_two_copies_keep_their_own_work(launch):
    copies = launch(), launch()
    for copy, text in zip(copies, ("one text", "another text"), strict=True):
        copy.drop(text)
    for copy in copies:
        copy.window.close()
    assert {launch().rows[0][0] for _ in copies} == {"one", "another"}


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


def test_a_language_model_under_the_same_controls(app, tmp_path):
    folder = shutil.copytree(TINY / "qwen3", tmp_path / "tiny")
    app.drop(folder)
    shutil.rmtree(folder)  # once loaded, it needs its folder no more
    computed = app.lab.source.cache.computed
    app.slide("temperature", 0.5)
    assert (len(app.rows) > 256, app.lab.source.cache.computed) == (True, computed)
    app.type(app.window.scores.search, "␣wor")
    assert [row[0] for row in app.rows] == ["␣wor"]
    app.edit(0, LOGIT, "99")
    app.click(app.window.text.step)
    assert app.text == "the cat sat on the wor"
    app.generate()
    assert (len(app.lab.state.steps) > 1, "\ufffd" in app.text) == (True, False)
    app.prompt("The cat ")
    assert "ends with a space" in app.window.text.status.text()
    app.lab.show(view="many")
    app.click(app.view.run)
    assert len(app.view.trial.answer) == 10


def test_a_model_is_downloaded_only_on_request(app, hub):
    app.choose(app.window.toolbar.examples, "GPT-2")
    assert ("GPT-2 is not on this computer" in " ".join(app.chart), hub.requests) == (True, [])
    app.click(app.window.scores.controls[LanguageModel].download)
    assert len(app.rows) > 256


def test_a_model_that_will_not_fit_asks_first(app, monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=10))
    app.drop(TINY / "gpt2")
    assert ("of memory" in app.banner, app.rows[0][0]) == (True, "cat")
    app.click(app.window.banner.action)
    assert len(app.rows) > 256


def test_an_unexpected_error_is_shown_and_logged(app, home):
    for _ in range(2):
        crash.report(ValueError, ValueError("<b>boom"), None)
    (box,) = app.window.findChildren(QMessageBox)
    assert "ValueError: <b>boom" in box.detailedText()
    assert (home / "errors.log").read_text().count("boom") == 2
