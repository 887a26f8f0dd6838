"""Which chart a state shows, and the caption that it needs as a picture."""

from gui.charts.blank import Blank, Hidden
from gui.charts.chart import Chart
from gui.charts.counted import Counted
from gui.charts.draws import Draws
from gui.charts.learning import learning_chart
from gui.charts.many import Many
from gui.charts.probabilities import Begun, Probabilities
from gui.charts.strategies import Strategies
from gui.charts.temperatures import Temperatures
from gui.charts.versus import AgainstB
from model.analysis import chart_titles, explain
from model.analysis.experiments import Sweep, without_filters
from model.analysis.questions import QUESTIONS, Answers
from model.analysis.snapshot import Snapshot
from model.analysis.stages import STAGES, is_on
from model.sampling import Settings
from model.sources.learning.source import network_in
from model.state import lessons
from model.support.messages import Message

_HOW_TO_PIN = Message(
    "Pin the source, settings and prompt as A. Then change anything: that is B. "
    "Both write with the same random numbers."
)


def chart_of(now: Snapshot, answers: Answers) -> Chart:
    state, display, moment = now.state, now.state.display, now.moment
    if state.view == "text" and (excerpt := now.shown_source.excerpt(moment.context)):
        return Counted(excerpt, lessons.guessing(now.document), explain.sentence(moment))
    if lessons.guessing(now.document):
        return Hidden(Message("Guess first, then press Reveal.") if moment.size else explain.sentence(moment))
    if state.view == "versus":
        if not (state.pinned and now.pinned_source):
            return Blank(_HOW_TO_PIN)
        slow = now.source.slow or now.pinned_source.slow
        first = answers.first if QUESTIONS["first"](now) else None
        return AgainstB(
            (state.pinned, state.setup),
            answers.versus,
            first,
            slow,
            display.rows,
            display.zoomed,
            display.watched,
        )
    if state.view == "many" and (moment.size or state.steps) and not now.start.opening.problem:
        return Many(answers.many, now.source.slow)
    if not moment.size:
        return Blank(explain.sentence(moment), moment.scores.suggestions)
    if state.view == "learning" and (network := network_in(now.shown_source)):
        return learning_chart(network, moment, display)
    if state.view == "draws":
        return Draws(moment, answers.tally, display.rows, display.zoomed)
    if state.view == "temperatures":
        others_on = any(is_on(name, moment.settings) for name in STAGES if name != "temperature")
        return Temperatures(
            Sweep(moment.scores), display.temperatures, moment.settings.temperature, others_on
        )
    if state.view == "strategies":
        return Strategies(moment, state.seed, display.strategy_k, display.strategy_p, display.strategy_draws)
    unfolded, begun = now.attention.unfolded, _begun(now, answers)
    return Probabilities(moment, unfolded, display.rows, display.zoomed, begun, display.watched)


def _begun(now: Snapshot, answers: Answers) -> Begun | None:
    characters = answers.characters.current
    return Begun(now.attention.pointed, tuple(characters)) if characters else None


def caption_of(now: Snapshot) -> Message | str:
    """It names only the settings that the chart applies."""
    view, settings = now.state.view, now.moment.settings
    if view in ("many", "versus"):
        return chart_titles.text_caption(now)
    if view == "text":
        settings = Settings()
    if view == "temperatures":
        settings = Settings(settings.temperature)
    if view == "strategies":
        settings = without_filters(settings)
    return chart_titles.step_caption(now, settings)
