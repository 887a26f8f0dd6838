"""The peer is Transformers on CPU in float32, with its key-value cache. It runs in the Python that
`TRANSFORMERS_PYTHON` names; without that, only our figures are given."""

import os
import time

import numpy as np

from model.sampling import Settings
from model.sources.transformer.source import load
from tests.benchmarks.measure import AGAINST_A_PEER, compared, duration, in_turns, python
from tests.benchmarks.start import EXPORT
from tests.support import ROOT, real_model

TITLE, COLUMNS = "Language model in the window", AGAINST_A_PEER
PROMPT = "After years of hard work, your effort will take you"
PEER = os.environ.get("TRANSFORMERS_PYTHON")

FIRST_TABLE = """
import gc, os, sys, main
gc.set_threshold(100_000)  # as main does, which this hook comes before
from gui.charts.probabilities import Probabilities
from PySide6.QtCore import QTimer
chart = Probabilities.chart
def watch(view, drawing):
    chart(view, drawing)
    if view.lab.moment.size > 40_000:
        QTimer.singleShot(0, lambda: os._exit(0))
Probabilities.chart = watch
main.main(["--model", sys.argv[1], "--prompt", sys.argv[2]])
"""
PEER_FIRST_TABLE = """
import json, os, statistics, sys, time, torch, transformers as t
torch.set_grad_enabled(False)
model = t.AutoModelForCausalLM.from_pretrained(sys.argv[1], dtype=torch.float32)
tokenizer = t.PreTrainedTokenizerFast(tokenizer_file=sys.argv[1] + "/tokenizer.json")
ids = tokenizer(sys.argv[2], return_tensors="pt").input_ids
out = model(ids)
out.logits[0, -1].softmax(-1).sort()
"""
PEER_STEPS = """
steps, moves = [], []
for _ in range(40):
    start = time.perf_counter()
    out = model(out.logits[:, -1].argmax(-1, keepdim=True), past_key_values=out.past_key_values)
    steps.append(time.perf_counter() - start)
for n in range(60):
    start = time.perf_counter()
    warpers = [t.TemperatureLogitsWarper(0.5 + n / 99), t.TopPLogitsWarper(0.9)]
    t.LogitsProcessorList(warpers)(ids, out.logits[:, -1]).softmax(-1)
    moves.append(time.perf_counter() - start)
print(json.dumps([statistics.median(steps), statistics.median(moves)]))
"""
IN_THE_WINDOW = """
import pathlib, sys
from tests.benchmarks.measure import peak, watched, window
with window() as (driver, _):
    idle = peak()
    loading = watched(driver, lambda: driver.window.opener.open([pathlib.Path(sys.argv[1])]))[1]
    driver.window.player.set_speed(60)
    writing = watched(driver, driver.window.player.toggle, lambda: not driver.window.player.playing)[1]
    print([peak() - idle, loading, writing])
"""


def rows():
    for name in ("GPT-2", "SmolLM2-135M-Instruct"):
        yield from _rows(name, real_model(name))


def _rows(name, folder):
    source = load(folder)
    context, steps, weights = source.encode(PROMPT), [], (folder / "model.safetensors").stat().st_size
    for _ in range(41):
        start = time.perf_counter()
        scores = source.scores([context])[0]
        steps.append(time.perf_counter() - start)
        context += (scores.tokens[scores.ranked[0][0]],)
    step = float(np.median(steps))
    (move,) = in_turns(lambda: scores.trace(Settings(0.8, top_p=0.9)).final.probabilities, rounds=60)
    if PEER:
        peer_step, peer_move = python(PEER_FIRST_TABLE + PEER_STEPS, folder, PROMPT, interpreter=PEER)
        in_window, exported, peer = in_turns(
            lambda: python(FIRST_TABLE, folder, PROMPT),
            lambda: python(
                EXPORT, "--model", folder, "--prompt", PROMPT, "--export", ROOT / "build" / "table.csv"
            ),
            lambda: python(PEER_FIRST_TABLE + "os._exit(0)", folder, PROMPT, interpreter=PEER),
            rounds=5,
        )
        yield compared(f"{name}: launch to the first table, painted in our window", in_window, peer, 4)
        yield compared(f"{name}: launch to the first table, written as CSV", exported, peer, 4)
        yield compared(f"{name}: one token", step, peer_step, 1)
        yield compared(f"{name}: sampler on a slider move", move, peer_move, 8)
    memory, loading, writing = python(IN_THE_WINDOW, folder)
    yield (
        f"{name}: peak memory above the idle app, against the weights",
        f"{memory:.0f} MB",
        f"{weights / 1e6:.0f} MB",
        f"{memory * 1e6 / weights:.2f}×",
        "at most 1.15× and 150 MB",
    )
    yield (
        f"{name}: longest frame while loading; while writing",
        f"{duration(loading)}; {duration(writing)}",
        "",
        "",
        "16.7 ms",
    )
