"""The command line (docs/command-line.md)."""

import argparse
import os
import sys
from pathlib import Path
from typing import NoReturn

from msgspec.structs import replace

import resources
from model import __version__
from model.analysis.moment import Moment
from model.files import bundled, export, writing
from model.sampling import Settings
from model.sources.library import Library
from model.sources.ngram.recipe import Ngrams
from model.sources.ngram.source import MAX_N
from model.state import editing, generation
from model.state.arrival import Opened, adopted
from model.state.document import Document, checked_prompt, checked_seed
from model.support import numbers
from model.support.messages import LabError
from model.support.progress import Progress, unwatched

Arguments = argparse.Namespace
_PICTURES = (".png", ".svg")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise LabError("{reason}. See --help.", reason=message)


def parse(argv: list[str] | None) -> Arguments:
    def number(text: str) -> float:
        return numbers.typed_number(text)

    def name(text: str) -> str:
        if not text:
            raise ValueError(text)
        return text

    def file(text: str) -> Path:
        return Path(name(text))

    parser = _Parser(prog="next-word-lab", description="See how a language model picks its next word.")
    add = parser.add_argument
    add("files", metavar="FILE", nargs="*", type=file, help="texts, a folder, a table or a .nextword file")
    add("--prompt", metavar="TEXT", help="the text to continue")
    add("--temperature", metavar="T", type=number, help="0 is greedy (default: 1)")
    add("--top-k", metavar="K", type=int, help="keep the K best tokens (default: 0, off)")
    add("--top-p", metavar="P", type=number, help="keep the fewest that add up to P (default: 1, off)")
    add("--seed", metavar="S", type=int, help="repeat a run exactly")
    add("--n", metavar="N", type=int, help=f"the n-gram size, 1 to {MAX_N} (default: 2)")
    add("--split", choices=("words", "characters"), help="how a text is cut into tokens (default: words)")
    add(
        "--model",
        metavar="NAME_OR_FOLDER",
        type=name,
        help="a language model on this computer; never downloads",
    )
    add("--language", choices=resources.languages(), help="of the window and the messages")
    add("--export", metavar="FILE", type=name, help="write a .csv, .png or .svg and exit; - prints the CSV")
    add("--version", action="version", version=f"Next Word Lab {__version__}")
    return parser.parse_intermixed_args(argv)


def check(arguments: Arguments) -> None:
    """Refuse at once what can be refused without reading anything."""
    Settings(**_sampling(arguments))  # type: ignore[arg-type]
    checked_seed(arguments.seed or 0)
    checked_prompt(arguments.prompt or "")
    if arguments.n is not None and not 1 <= arguments.n <= MAX_N:
        raise LabError("--n must be from 1 to {most}.", most=MAX_N)
    if arguments.files and arguments.model:
        raise LabError("Give either files or --model, not both.")
    for file in arguments.files:
        file.stat()
    if arguments.export not in (None, "-"):
        target = Path(arguments.export)
        if target.suffix.lower() not in (".csv", *_PICTURES):
            raise LabError("--export needs a name that ends in .csv, .png or .svg, or - to print.")
        if target.exists() and any(map(target.samefile, arguments.files)):
            raise LabError("--export would overwrite {name}, which is being read.", name=target.name)


def _sampling(arguments: Arguments) -> dict[str, float]:
    given = {name: getattr(arguments, name) for name in ("temperature", "top_k", "top_p")}
    return {name: value for name, value in given.items() if value is not None}


def wants_picture(arguments: Arguments) -> bool:
    return Path(arguments.export).suffix.lower() in _PICTURES


def asks_for_a_state(arguments: Arguments) -> bool:
    return any(value not in (None, []) for name, value in vars(arguments).items() if name != "language")


def read(arguments: Arguments, language: str, progress: Progress = unwatched) -> Opened:
    if not (arguments.model or arguments.files):
        return bundled.example("toy", language)
    from model.files.importing import open_model, open_paths

    if arguments.model:
        return open_model(arguments.model)
    return open_paths(arguments.files, progress, prose=bool(arguments.n or arguments.split))


def overridden(arguments: Arguments, document: Document) -> Document:
    """The document with the options laid over it."""
    state = document.state
    if arguments.n is not None or arguments.split:
        source = state.source
        if not isinstance(source, Ngrams):
            raise LabError("--n and --split are for a text, not for a table or a language model.")
        splitting = replace(source.splitting, split=arguments.split or source.splitting.split)
        state = editing.with_corpus(state, n=arguments.n or source.n, splitting=splitting)
    if arguments.prompt is not None:
        state = generation.with_prompt(state, arguments.prompt)
    if arguments.seed is not None:
        state = generation.with_seed(state, arguments.seed)
    if sampling := _sampling(arguments):
        settings = replace(state.settings, **sampling)
        state = replace(state, settings=settings, preview=True)
    return replace(document, state=state)


def loaded(arguments: Arguments) -> tuple[Document, Library]:
    """The state that the arguments describe, with all that it needs."""
    language = arguments.language or "en"
    opened = read(arguments, language)
    if opened.note:
        complain(str(opened.note))
    document = overridden(arguments, adopted(bundled.first_screen(language)[0], opened))
    document, library = replace(document, shelf=()), Library(opened.corpora)
    library.mind_memory = False
    return document, library.fill(document.corpora(), document.state.recipes())


def export_table(arguments: Arguments) -> int:
    """The table of the token that comes after the whole text."""
    document, library = loaded(arguments)
    state, source = document.state, library.source(document.state.source)
    context = source.encode(state.prompt) + tuple(step.token for step in state.steps)
    text = export.table_csv(Moment(len(state.steps), context, source.scores([context])[0], state.settings))
    if arguments.export != "-":
        writing.write(Path(arguments.export), export.for_excel(text))
    elif not sys.stdout:
        return 1
    else:
        try:
            sys.stdout.buffer.write(text.encode())
            sys.stdout.buffer.flush()
        except BrokenPipeError:  # as after `| head`; Python would complain again on its way out
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def complain(text: str) -> int:
    if sys.stderr:
        print("next-word-lab:", *text.splitlines(), file=sys.stderr)
    return 1
