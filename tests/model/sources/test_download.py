import os
import subprocess
import sys
from collections import namedtuple

import pytest

from model.sources.transformer import catalog
from model.sources.transformer.download import download
from model.support.messages import LabError
from model.support.progress import Cancelled
from tests.support import ROOT

GPT2 = catalog.OFFERS[0]


@pytest.fixture(autouse=True)
def no_pauses_between_retries(monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: None)


def test_fetches_only_the_needed_files_from_the_mirror(hub, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "secret")
    shares = []
    folder = download(GPT2, shares.append)
    assert catalog.installed() == {"GPT-2": folder}
    assert {file.name for file in folder.iterdir()} == set(catalog.NEEDED)
    assert {path.rpartition("/")[2] for path, _ in hub.requests} == set(catalog.NEEDED)
    assert shares == sorted(shares)
    assert shares[-1] > 0
    assert "secret" not in str(hub.requests)


@pytest.mark.parametrize(("fault", "cause"), [("refused", "403"), ("cut", "failed"), ("garbled", "damaged")])
def test_a_broken_download_leaves_nothing(hub, home, fault, cause):
    hub.fault = fault
    with pytest.raises(LabError, match=cause):
        download(GPT2)
    assert list((home / "models").iterdir()) == []


def test_no_network(hub):
    hub.stop()
    with pytest.raises(LabError, match="Check the network"):
        download(GPT2)


def test_a_full_disk(hub, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: namedtuple("Usage", "free")(1000))
    with pytest.raises(LabError, match="too full"):
        download(GPT2)
    assert hub.requests == []


def test_cancel(hub, home):
    def progress(share):
        if share:
            raise Cancelled

    with pytest.raises(Cancelled):
        download(GPT2, progress)
    assert list((home / "models").iterdir()) == []


def test_a_killed_download_never_looks_complete(hub, home):
    hub.fault = "stalled"
    script = "from model.sources.transformer import catalog, download; download.download(catalog.OFFERS[0])"
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT) as process:
        assert hub.stalled.wait(60)
        process.kill()
    assert catalog.installed() == {}
    for path in (home / "models").rglob("*"):
        os.utime(path, (0, 0))
    hub.fault = None
    assert list((home / "models").iterdir()) != [download(GPT2)] == list((home / "models").iterdir())
