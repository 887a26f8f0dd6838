"""The corpus itself: edit a small text, or read the opening of a large one and change its encoding."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gui.dialogs.base import Dialog
from gui.layouts import column, row
from gui.widgets.controls import chooser, named, offer
from gui.widgets.note import Note
from gui.widgets.panel import Panel
from model.files import importing
from model.files.readers.decoding import ENCODINGS
from model.lab.lab import Lab
from model.sources.corpus import Corpus, Text, chunked
from model.sources.ngram.recipe import Ngrams
from model.support.messages import Message

_EDITABLE = 100_000  # characters
_OPENING = 3000


class CorpusEditor(Panel):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.files = chooser(Message("File"), self._choose_file)
        self._file = 0
        self.encoding = chooser(Message("Encoding"), self._reread)
        self.editor, self.note = (
            named(QPlainTextEdit(tabChangesFocus=True), Message("Text")),
            Note("small", 1, 2),
        )
        self._rest = QTimer(self, singleShot=True, interval=250)
        self._rest.timeout.connect(self.commit)
        self.editor.textChanged.connect(self._rest.start)
        self._typed: Text | None = None
        self.setLayout(column(row((self.files, 2), (self.encoding, 1)), self.editor, self.note))

    def _corpus(self) -> Corpus | None:
        return (
            self.lab.library.corpora[recipe.corpus]
            if isinstance(recipe := self.lab.state.source, Ngrams)
            else None
        )

    def _choose_file(self, index: int) -> None:
        self.commit()
        self._file = index
        self.refresh()

    def refresh(self) -> None:
        corpus = self._corpus()
        self.setEnabled(corpus is not None)
        if corpus is None or not self.differs(corpus, self._file):
            return
        self._file = min(self._file, len(corpus.texts) - 1)
        offer(self.files, [text.name for text in corpus.texts], self._file)
        text, small = corpus.texts[self._file], corpus.size <= _EDITABLE
        self.encoding.setVisible(text.path is not None)
        offer(
            self.encoding,
            list(ENCODINGS.values()),
            list(ENCODINGS).index(text.encoding) if text.encoding in ENCODINGS else -1,
        )
        self.editor.setReadOnly(not small)
        if text is not self._typed:
            self._typed = None
            self.editor.setPlainText("".join(text.chunks) if small else text.chunks[0][:_OPENING] + "…")
            self._rest.stop()
        self.note.say(
            Message("Type here, and the counts follow. The file itself is not changed.")
            if small
            else Message(
                "These are the opening lines. A text of up to {most:,} characters can be edited here.",
                most=_EDITABLE,
            )
        )

    def commit(self) -> None:
        self._rest.stop()
        corpus, typed = self._corpus(), self.editor.toPlainText()
        if corpus and self.editor.document().isModified() and typed.strip():
            self.editor.document().setModified(False)
            self._typed = Text(corpus.texts[self._file].name, chunked([typed]))
            self.lab.set_corpus(corpus.with_text(self._file, self._typed))

    def _reread(self, choice: int) -> None:
        if corpus := self._corpus():
            read = partial(importing.reread, corpus, self._file, list(ENCODINGS)[choice])
            self._shown = None
            self.lab.worker.run(
                "load", read, self.lab.set_corpus, Message("Loading {name}…", name=self.files.currentText())
            )


class CorpusDialog(Dialog):
    def __init__(self, parent: QWidget, lab: Lab) -> None:
        super().__init__(parent, Message("Text"), 40, 26)
        self.panel = CorpusEditor(lab)
        self.finished.connect(self.panel.commit)
        self.setLayout(column(self.panel, margins=(12, 10)))
