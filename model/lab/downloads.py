"""Brings a language model to this computer, or copies it to another, at the user's request."""

from functools import partial
from pathlib import Path

from model.lab.lab import Lab
from model.sources.transformer import catalog
from model.sources.transformer.recipe import LanguageModel
from model.state.arrival import Opened
from model.support.messages import Message
from model.support.progress import Progress


def download(lab: Lab, offer: catalog.Offer) -> None:
    def work(progress: Progress) -> Path:
        from model.sources.transformer.download import download

        return download(offer, progress)

    def done(_: Path) -> None:
        lab.look_again_for_absent_sources()
        if not isinstance(lab.state.source, LanguageModel):  # the user has gone on to something else
            lab.notify(Message("{name} is downloaded.", name=offer.name))
        elif lab.state.source.name == offer.name:
            lab.change_scene(lambda document: document)
        else:
            lab.open(Opened(LanguageModel(offer.name)))

    label = Message("Downloading {name} ({size:,} MB)…", name=offer.name, size=offer.megabytes)
    if (channel := f"download {offer.name}") not in lab.worker.jobs:
        lab.worker.run(channel, work, done, label)


def choose(lab: Lab, folder: Path) -> None:
    from model.files.importing import open_model

    lab.read_and_open(lambda _: open_model(str(folder)), folder.name)


def copy(lab: Lab, destination: Path) -> None:
    recipe = lab.state.source
    if (
        not isinstance(recipe, LanguageModel)
        or (folder := catalog.locate(recipe.name, recipe.folder)) is None
    ):
        return lab.complain(Message("{name} was not found.", name=recipe.name))
    return lab.worker.run(
        "copy",
        partial(catalog.copy, folder, Path(recipe.name).name, destination),
        lambda path: lab.notify(Message("Copied to {folder}.", folder=path)),
        Message("Copying {name}…", name=recipe.name),
    )
