import os
import random
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

SCREEN = os.path.relpath(Path(__file__).parent / "data" / "screen.json")  # Qt would split at a drive's colon
os.environ.setdefault("QT_QPA_PLATFORM", f"offscreen:configfile={SCREEN}")
if "WINDIR" in os.environ:  # where the offscreen platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))

settings.register_profile(
    "quick",
    max_examples=60,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("long", settings.get_profile("quick"), max_examples=5000)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps each test away from the user's work, preferences and models."""
    monkeypatch.setenv("NEXT_WORD_LAB_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr("model.support.paths.beside_app", lambda: tmp_path / "app")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", random.Random(0).randrange)


@pytest.fixture
def chinese_font(qapp):
    """On Windows the offscreen platform skips font collections, and so every Chinese font."""
    from PySide6.QtGui import QFontDatabase

    files = [Path(os.environ["WINDIR"], "Fonts", "msjh.ttc")] if "WINDIR" in os.environ else []
    added = [QFontDatabase.addApplicationFont(str(file)) for file in files]
    yield
    for font in added:
        QFontDatabase.removeApplicationFont(font)


@pytest.fixture
def hub(monkeypatch):
    from tests.hub import Hub

    server = Hub()
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    yield server
    server.stop()
