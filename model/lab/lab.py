"""The one object that holds the state: slots in, signals out."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from model.analysis.moment import Moment
from model.lab.history import History
from model.lab.runner import Trials
from model.lab.worker import Worker
from model.sampling import Settings
from model.sources.base import Context, Scores, Source
from model.sources.corpus import Corpus
from model.sources.library import Library
from model.sources.what_if import Change
from model.state import editing, generation
from model.state.arrival import Opened, adopted
from model.state.document import Document, Recipe, State
from model.support.messages import LabError, LowMemory, Message
from model.support.progress import Progress, part

T = TypeVar("T")
Transition = Callable[[Document], Document]


class Lab(QObject):
    changed = Signal()
    interrupted = Signal()  # the text was replaced, so streaming stops
    failed = Signal(object)  # a Message
    noticed = Signal(object)
    opened = Signal(object)  # an Opened, now on show
    closing = Signal()
    warned = Signal(object, object)  # a Message, and what to call to go on anyway

    def __init__(self, document: Document, library: Library) -> None:
        super().__init__()
        self.document, self.library, self.history = document, library, History()
        self.worker = Worker(self)
        self.worker.failed.connect(self.failed)
        self.source: Source = library.source(document.state.source)
        self.prompt: Context = self.source.encode(document.state.prompt)
        self.tokens: Context = ()  # the prompt's, then the generated ones
        self._asked: tuple[Source, Context] | None = None
        self._scores = Scores()
        self._derive(None)
        self.trials = Trials(self)

    @property
    def state(self) -> State:
        return self.document.state

    # Changing the document

    def change(self, transition: Transition, gesture: str | None = "") -> None:
        """Changes in a row with the same gesture are undone together. With None, undo skips the change."""
        self._when_loaded(transition, partial(self._commit, gesture=gesture))

    def edit(self, transition: Callable[[State], State], gesture: str | None = "") -> None:
        self.change(lambda document: replace(document, state=transition(document.state)), gesture)

    def restart(self, transition: Callable[[State], State], gesture: str = "") -> None:
        """An edit that replaces the text."""
        self.interrupted.emit()
        self.edit(transition, gesture)

    def go(self, transition: Transition) -> None:
        """A change of scene, which takes the place of any that is still loading."""
        self.worker.cancel("load")
        self._when_loaded(transition, self._arrive, forgiving=True)

    def open(self, read: Callable[[Progress], Opened], name: str, then: Transition = lambda d: d) -> None:
        """Read and index off the window's thread. Until that succeeds, what is on screen stays."""
        spare, before = self.library.spare(), self.document

        def work(progress: Progress) -> Opened:
            opened = read(part(progress, 0, 0.4))
            spare.add(opened.corpora)
            document = then(adopted(before, opened))
            spare.fill(document, part(progress, 0.4, 0.95), forgiving=isinstance(opened.content, Document))
            spare.look_ahead(document.state, part(progress, 0.95, 1))
            return opened

        def done(opened: Opened) -> None:
            self.library.absorb(spare)
            self.go(lambda document: then(adopted(document, opened)))
            self.opened.emit(opened)

        self._load(name, work, done, lambda: self.open(read, name, then))

    def present(self, opened: Opened) -> None:
        """Show what needs no reading, such as an example."""
        self.library.add(opened.corpora)
        self.go(lambda document: adopted(document, opened))
        self.opened.emit(opened)

    def switch_kind(self, kind: type[Recipe], example: Opened) -> None:
        """Go back to the work on this kind of source, or else to its example. The sliders stay."""

        def switched(document: Document) -> Document:
            states = (document.state, *document.shelf, adopted(document, example).state)
            state = next(state for state in states if isinstance(state.source, kind))
            return editing.arrived(document, editing.carried_over(document.state, state))

        if not isinstance(self.state.source, kind):
            self.library.add(example.corpora)
            self.go(switched)

    def close(self) -> None:
        self.closing.emit()
        self.worker.close()

    def undo(self) -> None:
        self._travel(backwards=True)

    def redo(self) -> None:
        self._travel(backwards=False)

    def _travel(self, backwards: bool) -> None:
        line = self.history.past if backwards else self.history.future

        def commit(_: Document) -> None:
            self.interrupted.emit()
            self._commit(self.history.travel(self.document, backwards) if line else self.document, None)

        self.worker.cancel("load")
        self._when_loaded(lambda document: line[-1] if line else document, commit, forgiving=True)

    def _when_loaded(
        self, transition: Transition, commit: Callable[[Document], None], forgiving: bool = False
    ) -> None:
        try:
            document = transition(self.document)
            if self.library.has(document):
                self.library.source(document.state.source)  # refuses a text without words
                return commit(document)
        except LabError as error:
            return self.failed.emit(error.message)

        def retry() -> None:  # on the document as it is by then
            self._when_loaded(transition, commit, forgiving)

        def done(spare: Library) -> None:
            self.library.absorb(spare)
            retry()

        work = partial(self.library.spare().fill, document, forgiving=forgiving)
        return self._load(document.state.source.name, work, done, retry)

    def _load(
        self, name: str, work: Callable[[Progress], T], done: Callable[[T], None], retry: Callable[[], None]
    ) -> None:
        def insist() -> None:
            self.library.mind_memory = False
            retry()

        def refused(error: Exception) -> None:
            if isinstance(error, LowMemory):
                self.warned.emit(error.message, insist)
            else:
                self.worker.report(error)

        self.worker.run("load", work, done, Message("Loading {name}…", name=name), refused)

    def _arrive(self, document: Document) -> None:
        self.interrupted.emit()
        self._commit(document, "")

    def _commit(self, document: Document, gesture: str | None) -> None:
        before, self.document = self.document, document
        if gesture is not None and document != before:
            self.history.record(before, gesture)
        if document.state.source is not before.state.source:
            self.library.retain(document, self.history)
        self._derive(before.state)

    # The step on show

    def _derive(self, before: State | None) -> None:
        state, source = self.state, self.library.source(self.state.source)
        if before is None or source is not self.source or state.prompt != before.prompt:
            self.source, self.prompt, before = source, source.encode(state.prompt), None
        if before is None or state.steps is not before.steps:
            self.tokens = self.prompt + tuple([step.token for step in state.steps])
        index = min(state.selected, len(state.steps))
        step = state.steps[index] if index < len(state.steps) else None
        drawn_from: Recipe = next((old.source for old in state.earlier if old.until > index), state.source)
        recipe, settings = (
            (drawn_from, step.settings) if step and not state.preview else (state.source, state.settings)
        )
        context = self.tokens[: len(self.prompt) + index]
        if recipe is not state.source:
            source = self.library.source(recipe)
            context = source.encode(state.prompt) + context[len(self.prompt) :]
        self.shown_recipe, self.shown_source = recipe, source
        self._ask(source, context)
        what_if = step is not None and (settings != step.settings or recipe is not drawn_from)
        self.moment = Moment(index, context, self._scores, settings, step, what_if)
        self.changed.emit()

    def _ask(self, source: Source, context: Context) -> None:
        """A slider never gets past the first line, so it never reruns a model."""
        if self._asked == (source, context):
            return

        def done(scores: list[Scores]) -> None:
            self._scores = scores[0]
            self._derive(self.state)

        def failed(error: Exception) -> None:
            done([Scores(note=Message("The model could not score this text."))])
            self.worker.report(error)

        ready = source.ready(context)
        self._asked, self._scores = (source, context), ready or Scores()
        self.worker.cancel("scores")
        if ready is None:
            self.worker.run("scores", partial(source.scores, [context]), done, failed=failed)

    # What the controls ask for

    def set(self, **fields: object) -> None:
        self.edit(lambda state: replace(state, **fields), " ".join(fields))

    def show(self, **fields: object) -> None:
        self.edit(lambda state: replace(state, display=replace(state.display, **fields)), None)

    def adjust(self, **fields: float | str) -> None:
        """Change some sampling settings. With no fields, reset them all."""

        def adjusted(state: State) -> State:
            settings = replace(state.settings, **fields) if fields else Settings()
            return replace(state, settings=settings, preview=True)

        self.edit(adjusted, " ".join(fields))

    def set_prompt(self, prompt: str) -> None:
        self.restart(partial(generation.with_prompt, prompt=prompt), "prompt")

    def set_seed(self, seed: int) -> None:
        self.restart(partial(generation.with_seed, seed=seed))

    def set_corpus(self, corpus: Corpus) -> None:
        self.library.add([corpus])
        self.restart(partial(editing.with_corpus, corpus=corpus.id), "corpus")

    def select(self, index: int) -> None:
        self.edit(
            lambda state: replace(state, selected=max(0, min(index, len(state.steps))), preview=False), None
        )

    def change_row(self, change: Change) -> None:
        """Edit the table on show. A past step that shows an older source turns into its what-if first."""
        self.edit(lambda state: replace(state, preview=True), None)
        if self.moment.scores.tokens:
            self.edit(lambda state: editing.with_row(state, self.moment.scores, change))

    def force(self, token: str) -> None:
        """Put this token at the step on show, in place of the text from there on."""
        moment = self.moment
        if (row := moment.scores.tokens.rows.get(token)) is None:
            return
        step = generation.step_for(self.source, moment.context, moment.scores, row, moment.settings, None)
        # A step shown as it was drawn keeps the source that it was drawn from.
        kept = moment.index + (moment.step is not None and not self.state.preview)

        def forced(state: State) -> State:
            shorter = generation.truncated(state, kept)
            return generation.appended(replace(shorter, steps=state.steps[: moment.index]), step)

        self.restart(forced)
