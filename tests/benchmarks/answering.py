"""A language model in the real window, each in a new process. A time runs from the key or the click to the
painted result. A frame is the longest that the window's thread was busy or kept waiting."""

import statistics
import time

from tests.benchmarks.measure import duration, peak, python, seconds, watched, window
from tests.support import real_model

TITLE, COLUMNS = "Language model in the window", ("Work", "Model", "Result", "Goal")
MODELS = ("SmolLM2-135M-Instruct", "SmolLM2-360M-Instruct", "SmolLM2-1.7B-Instruct", "Granite-4.0-350M")
QUESTION = "Explain in a few sentences why the leaves of many trees change colour in autumn."
RUN = "import json, sys; from tests.benchmarks import answering as a; print(json.dumps(a.{}(sys.argv[1])))"


def pause(driver, length):
    end = time.perf_counter() + length
    driver.until(lambda: time.perf_counter() > end)


def until_drawn(driver, action):
    from PySide6.QtWidgets import QApplication

    steps, start = driver.lab.state.steps, time.perf_counter()
    action()
    driver.until(lambda: driver.lab.state.steps not in (steps, ()) and driver.lab.moment.size)
    QApplication.processEvents()
    return time.perf_counter() - start


def conversation(name):
    with window() as (driver, _):
        lab, card, folder, idle = driver.lab, driver.window.text, real_model(name), peak()
        loading = watched(driver, lambda: driver.window.commands.opener.open([folder]))[1]
        for character in QUESTION:  # at ten keys a second
            card.prompt.insert(character)
            pause(driver, 0.1)
        first = until_drawn(driver, card.step.click)
        steps, clicks = [], []
        for _ in range(5):
            pause(driver, 1)
            steps.append(until_drawn(driver, card.step.click))
            pause(driver, 1)
            clicks.append(
                until_drawn(driver, lambda: lab.force(lab.moment.token(1 if lab.moment.chosen == 0 else 0)))
            )
        lab.set_length(60)
        driver.window.player.set_speed(60)
        writing = watched(driver, card.generate.click, lambda: not driver.window.player.playing)[1]
        driver.settle()
        pause(driver, 1.5)
        start = time.process_time()
        time.sleep(1)
        resting = time.process_time() - start
        return [
            first,
            statistics.median(steps),
            statistics.median(clicks),
            loading,
            writing,
            peak() - idle,
            resting,
        ]


def tabs(name):
    """For each tab, the time to turn to it and the median for a slider's move."""
    from PySide6.QtWidgets import QApplication

    found = {}
    with window("--model", real_model(name), "--top-p", 0.9) as (driver, _):
        for size, question in (("a short question", QUESTION), ("2,000 tokens", " ".join([QUESTION] * 118))):
            driver.lab.ask(question)
            driver.settle()
            driver.click(driver.window.text.step)
            for view in ("draws", "temperatures", "strategies", "versus", "many", "probabilities"):
                turning = seconds(
                    lambda view=view: (driver.lab.set_display(view=view), QApplication.processEvents())
                )
                moves = [
                    seconds(
                        lambda n=n: (
                            driver.slide("temperature", (80 + n) / 100),
                            QApplication.processEvents(),
                        )
                    )
                    for n in range(15)
                ]
                found.setdefault(size, []).append((view, turning, statistics.median(moves)))
                driver.settle()
    return found


def rows():
    for name in MODELS:
        first, step, click, loading, writing, memory, resting = python(RUN.format("conversation"), name)
        allowed = 1.15 * (real_model(name) / "model.safetensors").stat().st_size / 1e6 + 150
        yield "Return to the first token", name, duration(first), ""
        yield "Step; a click on a row", name, f"{duration(step)}; {duration(click)}", "16.7 ms"
        yield "Longest frame loading; writing", name, f"{duration(loading)}; {duration(writing)}", "16.7 ms"
        yield "Peak memory above the idle app", name, f"{memory:,.0f} MB", f"{allowed:,.0f} MB"
        yield "Processor time in an idle second", name, duration(resting), ""
    for size, found in python(RUN.format("tabs"), MODELS[-1]).items():
        for column, work in ((1, "Turning to the slowest tab"), (2, "Slider on the slowest tab")):
            worst = max(found, key=lambda one: one[column])
            yield f"{work} ({worst[0]}), {size}", MODELS[-1], duration(worst[column]), "16.7 ms"
