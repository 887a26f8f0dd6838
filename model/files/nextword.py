"""The .nextword format: one JSON object with a document and the corpora that it uses (docs/files.md)."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import BinaryIO

import msgspec
from msgspec.structs import replace

from model.files.writing import replacing
from model.sources.corpus import Corpus, Text, chunked
from model.sources.ngram.recipe import Ngrams
from model.sources.table import Tables, squeezed
from model.sources.transformer.recipe import LanguageModel
from model.state.document import Document, Recipe, State, with_recipes
from model.support.messages import LabError
from model.support.progress import Progress, unwatched

FORMAT, VERSION = "next-word-lab", 1


class _Heading(msgspec.Struct):
    format: str
    version: int


class _Text(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    parts: list[msgspec.Raw]  # strings, decoded one at a time so that the window keeps painting


class _File(_Heading, forbid_unknown_fields=True):
    document: Document
    corpora: dict[str, list[_Text]] = {}


def encode(document: Document) -> bytes:
    """Without its corpora."""
    return msgspec.json.encode(_File(FORMAT, VERSION, document))


def decode(data: bytes, progress: Progress = unwatched) -> tuple[Document, dict[str, Corpus]]:
    data = data.removeprefix(b"\xef\xbb\xbf")
    try:
        if b'"version":%d,' % VERSION not in data[:64]:  # as the app writes it; saves reading it all twice
            _check_heading(msgspec.json.decode(data, type=_Heading))
        file = msgspec.json.decode(data, type=_File)
        _check_heading(file)
        corpora = {name: _corpus(texts, progress) for name, texts in file.corpora.items()}
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise _damaged(str(error)) from error
    document = file.document
    for state in document.states():
        _check(state)
    if document.slide is not None and document.slide >= len(document.lesson.slides):
        raise _damaged("slide")
    return document, corpora


def save(
    path: Path, document: Document, corpora: Mapping[str, Corpus], progress: Progress = unwatched
) -> None:
    document = _portable(document, {})
    with replacing(path) as file:
        file.write(encode(document).removesuffix(b"}}"))
        for number, name in enumerate(sorted(document.corpora())):
            file.write(b"," * bool(number) + msgspec.json.encode(name) + b":")
            write_corpus(file, corpora[name], progress)
        file.write(b"}}\n")


def load(data: bytes, progress: Progress = unwatched) -> tuple[Document, tuple[Corpus, ...]]:
    document, corpora = decode(data, progress)
    if missing := replace(document, shelf=()).corpora() - corpora.keys():
        raise _damaged(f"corpora: {min(missing)}")
    return _portable(document, {name: corpus.id for name, corpus in corpora.items()}), tuple(corpora.values())


def write_corpus(file: BinaryIO, corpus: Corpus, progress: Progress) -> None:
    done = 0
    for number, text in enumerate(corpus.texts):
        file.write((b"," if number else b"[") + b'{"name":' + msgspec.json.encode(text.name) + b',"parts":')
        for place, chunk in enumerate(text.chunks):
            progress(done / (corpus.size + 1))
            file.write((b",\n" if place else b"[") + msgspec.json.encode(chunk))
            done += len(chunk)
        file.write(b"]}")
    file.write(b"]")


def read_corpus(data: bytes) -> Corpus:
    return _corpus(msgspec.json.decode(data, type=list[_Text]), unwatched)


def _corpus(texts: list[_Text], progress: Progress) -> Corpus:
    def string(part: msgspec.Raw) -> str:
        progress(0.5)
        return msgspec.json.decode(part, type=str)

    if not texts:
        raise _damaged("corpora")
    return Corpus(tuple(Text(text.name, chunked(map(string, text.parts))) for text in texts))


def _portable(document: Document, ids: Mapping[str, str]) -> Document:
    """Without what belongs to one computer, and with its corpora renamed."""

    def portable(recipe: Recipe) -> Recipe:
        if isinstance(recipe, Ngrams):
            return replace(recipe, corpus=ids.get(recipe.corpus, recipe.corpus))
        return replace(recipe, folder="") if isinstance(recipe, LanguageModel) else recipe

    return _with_states(
        replace(document, shelf=(), set_aside=()), lambda state: with_recipes(state, portable)
    )


def _with_states(document: Document, change: Callable[[State], State]) -> Document:
    slides = tuple(replace(slide, state=change(slide.state)) for slide in document.lesson.slides)
    return replace(document, state=change(document.state), lesson=replace(document.lesson, slides=slides))


def _check_heading(heading: _Heading) -> None:
    if heading.format != FORMAT or heading.version < 1:
        raise _damaged("format")
    if heading.version > VERSION:
        raise LabError(
            "This file is from a newer Next Word Lab (format {version}). Please update the app.",
            version=heading.version,
        )


def _check(state: State) -> None:
    """What the types alone cannot say."""
    if state.selected > len(state.steps) or any(old.until > len(state.steps) for old in state.earlier):
        raise _damaged("steps")
    for recipe in state.recipes():
        tables = recipe.tables if isinstance(recipe, Tables) else ()
        if len({squeezed(table.context) for table in tables}) < len(tables):
            raise _damaged("context")
        for table in tables:
            if (
                not len(set(table.tokens))
                == len(table.tokens)
                == len(table.logits)
                > table.logits.count(None)
            ):
                raise _damaged("tokens, logits")


def _damaged(detail: str) -> LabError:
    return LabError("This is not a whole .nextword file ({detail}).", detail=detail[:200])
