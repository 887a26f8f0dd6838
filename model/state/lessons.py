"""Playing and writing lessons. Each function gives a new document."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from model.analysis.moment import Moment
from model.sources.ngram.recipe import Ngrams
from model.state.document import Document, Goal, Lesson, Measure, Slide, State, fresh_seed
from model.state.editing import arrived
from model.support.messages import Message

MEASURES: dict[Measure, tuple[Message, Callable[[State, Moment], float]]] = {
    "leader": (Message("Chance of the first token"), lambda _, moment: moment.trace.final.at(0)),
    "last": (Message("Chance of the last token"), lambda _, moment: moment.trace.final.at(moment.size - 1)),
    "kept": (Message("Tokens kept"), lambda _, moment: len(moment.trace.final)),
    "kept_by_top_k": (Message("Tokens kept by top-k"), lambda _, moment: _kept_by("top_k", moment)),
    "kept_by_top_p": (Message("Tokens kept by top-p"), lambda _, moment: _kept_by("top_p", moment)),
    "length": (Message("Tokens generated"), lambda state, _: len(state.steps)),
    "looks_back": (
        Message("Tokens looked back"),
        lambda state, moment: state.source.n - 1 if isinstance(state.source, Ngrams) else moment.scores.seen,
    ),
}
MOST_SET_ASIDE = 10
SHARES = ("leader", "last")  # the measures that run from 0 to 1


def _kept_by(name: str, moment: Moment) -> int:
    """0 unless that filter is the one that cuts."""
    kept = len(moment.trace.stages[name])
    return kept if kept < len(moment.trace.before(name)) else 0


def measure(name: Measure, state: State, moment: Moment) -> float:
    return MEASURES[name][1](state, moment) if moment.size else 0


def reached(goal: Goal, state: State, moment: Moment) -> bool:
    return bool(moment.size) and goal.low - 1e-9 <= measure(goal.measure, state, moment) <= goal.high + 1e-9


def standing(goal: Goal, state: State, moment: Moment) -> Message:
    value = measure(goal.measure, state, moment)
    shown = f"{value:.1%}" if goal.measure in SHARES else f"{value:,}"
    return Message("{measure}: now {value}", measure=MEASURES[goal.measure][0], value=shown)


def current(document: Document) -> Slide | None:
    return None if document.slide is None else document.lesson.slides[document.slide]


def guessing(document: Document) -> bool:
    """Drawing a token ends a guess, as Reveal does."""
    slide = current(document)
    return bool(slide and slide.guess and not document.revealed and document.state.steps == slide.state.steps)


def shown(document: Document, index: int) -> Document:
    state = document.lesson.slides[index].state
    if not (state.seed_locked or state.steps):
        state = replace(state, seed=fresh_seed())
    return replace(arrived(document, state), slide=index, revealed=False)


def is_own(lesson: Lesson) -> bool:
    return bool(lesson.slides) and not lesson.bundled


def keeping(document: Document, lessons: Iterable[Lesson]) -> Document:
    """With these set aside, so that none of the teacher's is lost when another takes its place."""
    kept = [document.lesson]
    for lesson in (*lessons, *document.set_aside):
        kept += [lesson] * (is_own(lesson) and lesson not in kept)
    return replace(document, set_aside=tuple(kept[1 : MOST_SET_ASIDE + 1]))


def _with_lesson(document: Document, lesson: Lesson) -> Document:
    return keeping(replace(document, lesson=lesson, slide=None), [document.lesson])


def started(document: Document, lesson: Lesson) -> Document:
    return shown(_with_lesson(document, lesson), 0)


def left(document: Document) -> Document:
    """The teacher's own slides are kept. A bundled lesson can be had again from the menu."""
    return without_lesson(document) if document.lesson.bundled else replace(document, slide=None)


def without_lesson(document: Document) -> Document:
    return _with_lesson(document, Lesson())


def translated(document: Document, lesson: Lesson) -> Document:
    """The same bundled lesson in another language. A slide that was not touched follows it."""
    if len(lesson.slides) != len(document.lesson.slides):
        return document
    slide, result = current(document), replace(document, lesson=lesson)
    if slide and document.slide is not None and replace(document.state, seed=slide.state.seed) == slide.state:
        return replace(shown(result, document.slide), revealed=document.revealed)
    return result


def titled(document: Document, title: str) -> Document:
    return replace(document, lesson=replace(document.lesson, title=title, bundled=""))


def turned(document: Document, by: int) -> Document:
    """The next or the previous slide. Going on from a guess reveals it first."""
    if by > 0 and guessing(document):
        return replace(document, revealed=True)
    index = (document.slide or 0) + by
    return shown(document, index) if 0 <= index < len(document.lesson.slides) else document


def _with_slides(document: Document, slides: list[Slide], index: int | None) -> Document:
    lesson = replace(document.lesson, slides=tuple(slides), bundled="")
    return replace(document, lesson=lesson, slide=index if slides else None, revealed=True)


def with_new_slide(document: Document) -> Document:
    """The current state, after the current slide."""
    slides = list(document.lesson.slides)
    index = len(slides) if document.slide is None else document.slide + 1
    slides.insert(index, Slide(document.state))
    return _with_slides(document, slides, index)


def with_slide(document: Document, **fields: object) -> Document:
    slides = [
        replace(s, **fields) if i == document.slide else s for i, s in enumerate(document.lesson.slides)
    ]
    return _with_slides(document, slides, document.slide)


def moved(document: Document, by: int) -> Document:
    slides, index = list(document.lesson.slides), document.slide
    if index is None or not 0 <= index + by < len(slides):
        return document
    slides.insert(index + by, slides.pop(index))
    return _with_slides(document, slides, index + by)


def without_slide(document: Document) -> Document:
    slides = [slide for i, slide in enumerate(document.lesson.slides) if i != document.slide]
    index = min(document.slide or 0, len(slides) - 1)
    document = _with_slides(document, slides, index)
    return shown(document, index) if slides else document
