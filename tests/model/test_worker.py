import threading

import pytest
from PySide6.QtCore import QObject

from model.lab.worker import Worker


@pytest.mark.parametrize("how", ["replaced", "cancelled"])
def test_a_result_that_was_already_queued_is_dropped(qtbot, how):
    owner, received, gate = QObject(), [], threading.Event()
    worker = Worker(owner)
    worker.run("channel", lambda _: "stale", received.append)
    worker.jobs["channel"].thread.join()  # its result now waits in the event queue
    if how == "replaced":
        worker.run("channel", lambda _: gate.wait(30) and "fresh", received.append)
    else:
        worker.cancel("channel")
    qtbot.wait(1)
    assert received == []
    gate.set()
    qtbot.waitUntil(lambda: not worker.jobs)
    assert received == ["fresh"] * (how == "replaced")
