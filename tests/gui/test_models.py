import shutil
from types import SimpleNamespace

from gui.panels.logits_table import LOGIT
from model.sources.transformer.recipe import LanguageModel
from tests.support import TINY


def test_a_language_model_under_the_same_controls(app, tmp_path):
    folder = shutil.copytree(TINY / "qwen3", tmp_path / "tiny")
    app.drop(folder)
    shutil.rmtree(folder)  # once loaded, it needs its folder no more
    computed = app.lab.now.source.cache.computed
    app.slide("temperature", 0.5)
    assert (len(app.rows) > 256, app.lab.now.source.cache.computed) == (True, computed)
    app.type(app.window.scores.search, "␣wor")
    assert [row[0] for row in app.rows] == ["␣wor"]
    app.edit(0, LOGIT, "99")
    app.click(app.window.text.step)
    assert app.text == "the cat sat on the wor"
    app.generate()
    assert (len(app.lab.state.steps) > 1, "\ufffd" in app.text) == (True, False)
    app.prompt("The cat ")
    assert "ends with a space" in app.window.text.status.text()
    app.lab.set_display(view="many")
    app.click(app.view.run)
    assert len(app.lab.answers.many.current) == 10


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
