"""The text so far, with all that is known of each token."""

from dataclasses import dataclass

from model.analysis.questions import Answers
from model.analysis.snapshot import Snapshot
from model.sources.base import Context, Source
from model.state import generation
from model.state.document import Step

_COPIED_REACH = 24  # the longest stretch that one step can report as copied


@dataclass(frozen=True)
class Passage:
    """The input of the text pane and of its marks."""

    source: Source
    tokens: Context
    steps: tuple[Step | None, ...]  # for each token; None for one that the user typed
    here: int  # the token on show, or just past the end
    seen_from: int | None = None  # the first token that the source looks at, where that is worth marking
    scored: tuple[float | None, ...] = ()  # for the first tokens, if the user asked
    after: str = ""  # fixed text at the end
    chips: bool = False  # each token on its own, with its id

    def probability(self, index: int) -> float | None:
        if step := self.steps[index]:
            return step.model_probability
        return self.scored[index] if index < len(self.scored) else None

    def is_copied(self, index: int) -> bool:
        following = enumerate(self.steps[index : index + _COPIED_REACH])
        return self.steps[index] is not None and any(step and step.copied > away for away, step in following)


def passage(now: Snapshot, answers: Answers) -> Passage:
    state, moment = now.state, now.moment
    here = len(now.prompt) + moment.index
    sees_all = now.shown_recipe.memory is None and moment.scores.seen >= here
    return Passage(
        now.source,
        now.tokens,
        (None,) * len(now.prompt) + state.steps,
        here,
        here - moment.scores.seen if moment.size and not sees_all else None,
        (answers.scoring.current or ()) if state.display.scored else (),
        generation.fixed_text(now.source, now.tokens, bool(state.steps)),
        state.display.boundaries,
    )
