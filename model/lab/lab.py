"""The one object that holds the document: slots in, signals out."""

import dataclasses
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from model.analysis import goals
from model.analysis.moment import Moment
from model.analysis.questions import Answers
from model.analysis.snapshot import Attention, Snapshot, snapshot
from model.lab.history import Gesture, History, Policy, Undo
from model.lab.loader import Loader
from model.lab.runner import Runner
from model.lab.worker import Worker
from model.sampling import Settings
from model.sources.base import Absent, Context, Occurrence, Scores, Source
from model.sources.corpus import Corpus
from model.sources.library import Library
from model.sources.what_if import Change
from model.state import arrival, conversation, editing, generation, lessons
from model.state.arrival import Opened
from model.state.document import MAX_DRAWS, Document, Lesson, Recipe, State
from model.support.messages import Message
from model.support.progress import Progress

Transition = Callable[[Document], Document]
_TYPING = Gesture("corpus")


class Replacement(NamedTuple):
    """A change after which some of the user's work may no longer be in the window."""

    before: Document
    after: Document
    retraced: bool  # by undo or redo


class Lab(QObject):
    """Widgets call its slots, and on `changed` they read `now` and `answers`."""

    changed = Signal()
    interrupted = Signal()  # the text was replaced or is being looked at, so streaming stops
    refused = Signal(object)  # a Message about what the user has just done
    failed = Signal(object)  # a Message about work that went on by itself
    noticed = Signal(object)  # a Message
    opened = Signal(object)  # an Opened, now on show
    replacing = Signal(object)  # a Replacement, while its corpora are still in the library
    closing = Signal()

    def __init__(self, document: Document, library: Library) -> None:
        super().__init__()
        self.library, self.history, self.worker = library, History(), Worker(self)
        self.worker.failed.connect(self.failed)
        self.loader = Loader(library, self.worker)
        self.loader.refused.connect(self.refused)
        self.speed = 2.5  # tokens a second, which also paces the learning
        self._asked: tuple[Source, Context] | None = None
        self._scores = Scores()
        self.now: Snapshot = snapshot(document, library, self._look_up)
        self.experiments = Runner(self.worker, self.now)
        self.experiments.answered.connect(self.changed)

    @property
    def document(self) -> Document:
        return self.now.document

    @property
    def state(self) -> State:
        return self.now.state

    @property
    def moment(self) -> Moment:
        return self.now.moment

    @property
    def answers(self) -> Answers:
        return self.experiments.answers

    def corpus(self, id_: str) -> Corpus:
        return self.library.corpora[id_]

    # The three kinds of change

    def edit_document(self, transition: Transition, undo: Policy = Undo.OWN_STEP) -> None:
        self.loader.when_ready(lambda: transition(self.document), partial(self._commit, undo=undo))

    def edit_state(self, transition: Callable[[State], State], undo: Policy = Undo.OWN_STEP) -> None:
        def edited(document: Document) -> Document:
            return replace(
                document, state=editing.without_old_draws(document.state, transition(document.state))
            )

        self.edit_document(edited, undo)

    def rewrite_text(self, transition: Callable[[State], State], undo: Policy = Undo.OWN_STEP) -> None:
        """An edit that replaces the generated text, and so stops it streaming."""
        self.interrupt()
        self.edit_state(transition, undo)

    def change_scene(self, transition: Transition) -> None:
        """Show something else, in the place of anything that is still loading."""
        self.loader.cancel()
        self.loader.when_ready(lambda: transition(self.document), self._arrive, forgiving=True)

    def undo(self) -> None:
        self._travel(backwards=True)

    def redo(self) -> None:
        self._travel(backwards=False)

    def end_gesture(self) -> None:
        self.history.end_gesture()

    def _travel(self, backwards: bool) -> None:
        line = self.history.past if backwards else self.history.future

        def commit(_: Document) -> None:
            if line:
                self.interrupt()
                document, policy = self.history.travel(self.document, backwards)
                if policy is Undo.SCENE:
                    self.replacing.emit(Replacement(self.document, document, retraced=True))
                self._commit(document, Undo.SKIPPED)

        self.loader.cancel()
        self.loader.when_ready(lambda: line[-1].document if line else self.document, commit, forgiving=True)

    def _arrive(self, document: Document) -> None:
        self.interrupt()
        self._commit(document, Undo.SCENE, new_scene=document.state is not self.state)

    def _commit(self, document: Document, undo: Policy, new_scene: bool = False) -> None:
        before = self.document
        if document != before:
            self.history.record(before, undo)
            if undo is Undo.SCENE:
                self.replacing.emit(Replacement(before, document, retraced=False))
        if document.state.source is not before.state.source:
            self.library.retain(document.recipes(), (one for old in self.history for one in old.corpora()))
        attention = Attention() if new_scene else self.now.attention
        if document.state.steps is not before.state.steps:
            attention = Attention(attention.unfolded)  # an old question would hide the news of this step
        self._publish(document, attention)

    def _publish(self, document: Document, attention: Attention) -> None:
        self.now = snapshot(document, self.library, self._look_up, self.now, attention)
        if goals.newly_met(self.now):
            self.now = dataclasses.replace(self.now, document=lessons.with_goal_met(document))
        self.experiments.follow(self.now)
        self.changed.emit()

    def _look_up(self, source: Source, context: Context) -> Scores:
        """The scores if they are at hand, and else none until a job has found them."""
        if self._asked == (source, context):  # as after a move of a slider, which must not rerun a model
            return self._scores

        def done(scores: list[Scores]) -> None:
            self._scores = scores[0]
            self._publish(self.document, self.now.attention)

        def failed(error: Exception) -> None:
            done([Scores(note=Message("The model could not score this text."))])
            self.worker.report(error)

        ready = source.ready(context)
        self._asked, self._scores = (source, context), ready or Scores()
        self.worker.cancel("scores")
        if ready is None:
            self.worker.run("scores", partial(source.scores, [context]), done, failed=failed)
        return self._scores

    # Opening

    def read_and_open(
        self, read: Callable[[Progress], Opened], name: str, then: Transition = lambda document: document
    ) -> None:
        before = self.document
        self.loader.read(
            name, read, lambda opened: then(arrival.adopted(before, opened)), partial(self.open, then=then)
        )

    def open(self, opened: Opened, then: Transition = lambda document: document) -> None:
        """Show what needs no more reading, such as an example."""

        def arrive(document: Document) -> None:
            self._arrive(document)
            self.opened.emit(opened)

        def make() -> Document:
            self.library.add(opened.corpora)
            return then(arrival.adopted(self.document, opened))

        self.loader.cancel()
        self.loader.when_ready(make, arrive, forgiving=True)

    def switch_source(self, kind: type[Recipe], example: Opened) -> None:
        if type(self.state.source) is not kind:
            self.library.add(example.corpora)
            self.change_scene(partial(arrival.switched, kind=kind, example=example))

    def translate_lesson(self, lesson: Lesson, corpora: tuple[Corpus, ...]) -> None:
        self.library.add(corpora)
        self.edit_document(partial(lessons.translated, lesson=lesson), Undo.SKIPPED)

    def look_again_for_absent_sources(self) -> None:
        self.library.forget(lambda _, loaded: isinstance(loaded, Absent))

    def load_again(self, name: str) -> None:
        """The files of the source with this name have changed."""
        keys = {recipe.key for recipe in self.document.recipes() if recipe.name == name}
        self.library.forget(lambda key, loaded: key in keys or isinstance(loaded, Absent))
        if not self.loader.busy:
            self.change_scene(lambda document: document)

    def go_to_state(self, state: State) -> None:
        if state.source.name == self.state.source.name:
            self.rewrite_text(lambda _: state)
        else:
            self.open(Opened(state))

    def start_afresh(self, document: Document, corpora: tuple[Corpus, ...]) -> None:
        """Show this, and leave no trace of what was here, not even in undo."""
        self.loader.cancel()
        self.interrupt()
        self.history = History()
        self.library.add(corpora)
        self._commit(document, Undo.SKIPPED, new_scene=True)

    def close(self) -> None:
        self.closing.emit()
        self.experiments.close()
        self.worker.close()

    # Telling

    def interrupt(self) -> None:
        self.interrupted.emit()

    def refuse(self, message: Message) -> None:
        self.refused.emit(message)

    def complain(self, message: Message) -> None:
        self.failed.emit(message)

    def notify(self, message: Message) -> None:
        self.noticed.emit(message)

    # What the controls ask for

    def set_sampling(self, **fields: float | str) -> None:
        def adjusted(state: State) -> State:
            return replace(state, settings=replace(state.settings, **fields), preview=True)

        self.edit_state(adjusted, Gesture(" ".join(fields)))

    def reset_sampling(self) -> None:
        self.edit_state(lambda state: replace(state, settings=Settings(), preview=True))

    def unfold(self, stage: str) -> None:
        """Give a stage its chart for the rest of the scene."""
        self._attend(self.now.attention._replace(unfolded=self.now.attention.unfolded | {stage}))

    def ask_why_not(self, word: str) -> None:
        self._attend(self.now.attention._replace(word=word))

    def point_at(self, token: str) -> None:
        if self.now.shown_source.is_partial(self.moment.context, token):
            self._attend(self.now.attention._replace(pointed=token))

    def _attend(self, attention: Attention) -> None:
        if attention != self.now.attention:
            self._publish(self.document, attention)

    def set_display(self, **fields: object) -> None:
        self.edit_state(lambda state: replace(state, display=replace(state.display, **fields)), Undo.SKIPPED)

    def draw_more(self, count: int) -> None:
        if self.moment.size:
            self.set_display(draws=min(self.state.display.draws + count, MAX_DRAWS))

    def set_length(self, length: int) -> None:
        self.edit_state(partial(replace, length=length))

    def set_stop_at_sentence_end(self, stop: bool) -> None:
        self.edit_state(partial(replace, stop_at_sentence_end=stop))

    def set_prompt(self, prompt: str) -> None:
        self.rewrite_text(partial(generation.with_prompt, prompt=prompt), Gesture("prompt"))

    def set_answering(self, on: bool) -> None:
        self.rewrite_text(partial(conversation.answering, on=on))

    def ask(self, question: str) -> None:
        self.rewrite_text(partial(conversation.asked, question=question))

    def set_system(self, system: str | None) -> None:
        self.rewrite_text(partial(conversation.with_system, system=system), Gesture("system"))

    def set_seed(self, seed: int) -> None:
        self.rewrite_text(partial(generation.with_seed, seed=seed))

    def lock_seed(self, locked: bool) -> None:
        self.edit_state(partial(replace, seed_locked=locked))

    def pin(self) -> None:
        self.edit_state(lambda state: replace(state, pinned=state.setup), Undo.SCENE)

    def unpin(self) -> None:
        self.edit_state(partial(replace, pinned=None), Undo.SCENE)

    def set_corpus(self, corpus: Corpus, undo: Policy = _TYPING) -> None:
        def edited(state: State) -> State:
            self.library.add([corpus])
            return editing.with_corpus(state, corpus=corpus.id) if state.source.corpora else state

        self.rewrite_text(edited, undo)

    def reread_corpus(self, name: str, read: Callable[[Progress], Corpus]) -> None:
        self.loader.run(name, read, partial(self.set_corpus, undo=Undo.SCENE), lambda: None)

    def remake_source(self, make: Callable[[Progress], Recipe]) -> None:
        """An edit of the source that takes a while. It is dropped if the source has changed by then."""
        old = self.state.source

        def done(new: Recipe) -> None:
            if self.state.source is old and new is not old:
                self.edit_state(partial(editing.with_source, source=new))

        self.loader.run(old.name, make, done, lambda: None)

    def select_step(self, index: int, turn: int | None = None) -> None:
        self.edit_state(partial(conversation.with_selection, turn=turn, index=index), Undo.SKIPPED)

    def change_row(self, change: Change) -> None:
        """Edit the table on show. A past step that shows an older source turns into its what-if first."""
        self.edit_state(partial(replace, preview=True), Undo.SKIPPED)
        if self.moment.scores.tokens:
            self.edit_state(lambda state: editing.with_row(state, self.moment.scores, change))

    def force(self, token: str) -> None:
        """Put this token at the step on show, in place of the text from there on."""
        moment = self.moment
        if (row := moment.scores.tokens.rows.get(token)) is not None:
            step = generation.step_for(
                self.now.source, moment.context, moment.scores, row, moment.settings, None
            )
            self.rewrite_text(lambda state: generation.forced(conversation.on_show(state), step))

    def find_occurrences(self, token: str, found: Callable[[list[Occurrence]], object]) -> None:
        search = partial(self.now.shown_source.occurrences, self.moment.context, token)
        self.worker.run("occurrences", search, found, Message("Searching…"))
