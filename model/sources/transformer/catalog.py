"""The models on offer, and where models are on this computer. Nothing here uses the network."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from model.support import paths
from model.support.messages import LabError, Message
from model.support.progress import Progress

NEEDED = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")


@dataclass(frozen=True)
class Offer:
    name: str
    repository: str
    megabytes: int
    languages: Message


OFFERS = (
    Offer("GPT-2", "openai-community/gpt2", 550, Message("English")),
    Offer("DistilGPT-2", "distilbert/distilgpt2", 355, Message("English")),
    Offer("SmolLM2-135M-Instruct", "HuggingFaceTB/SmolLM2-135M-Instruct", 272, Message("English")),
    Offer("Qwen2.5-0.5B", "Qwen/Qwen2.5-0.5B", 995, Message("Chinese and English")),
)


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.rpartition("/")[2].casefold()))


def offer_for(name: str) -> Offer | None:
    return next((offer for offer in OFFERS if _plain(offer.name) == _plain(name)), None)


def is_model(folder: Path) -> bool:
    """Whether the folder is meant as a model, even as one that cannot be run."""
    weights = (
        file
        for pattern in ("*.safetensors", "pytorch_model*", "tokenizer.json")
        for file in folder.glob(pattern)
    )
    return (folder / "config.json").is_file() and any(weights)


def installed() -> dict[str, Path]:
    """By name. A model beside the app wins over a downloaded one."""
    found = {}
    for offer in OFFERS:
        snapshots = (
            paths.hugging_face_cache() / f"models--{offer.repository.replace('/', '--')}" / "snapshots"
        )
        for folder in snapshots.glob("*"):
            if all((folder / name).is_file() for name in NEEDED):
                found[offer.name] = folder
    for shelf in (paths.downloaded_models(), paths.beside_app() / "models"):
        for folder in sorted(shelf.glob("[!.]*")):
            with suppress(PermissionError):
                if is_model(folder):
                    found[known_name(folder.name)] = folder
    return found


def known_name(name: str) -> str:
    return offer.name if (offer := offer_for(name)) else name


def locate(name: str, chosen: str = "") -> Path | None:
    if chosen and Path(chosen).is_dir():
        return Path(chosen)
    return next((folder for other, folder in installed().items() if _plain(other) == _plain(name)), None)


@contextmanager
def arriving(target: Path) -> Iterator[Path]:
    """A hidden folder to fill, which takes the target's name only once it is whole."""
    target.parent.mkdir(parents=True, exist_ok=True)
    prefix = f".partial-{_plain(target.name)}-"
    for leftover in target.parent.glob(f"{prefix}*"):
        if not paths.recently_written(leftover):
            shutil.rmtree(leftover, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=prefix, dir=target.parent, ignore_cleanup_errors=True) as holder:
        folder = Path(holder, "model")
        folder.mkdir()
        yield folder
        folder.rename(target)


def copy(source: Path, name: str, destination: Path, progress: Progress) -> Path:
    """Copy a model into the `models` folder of the destination."""
    shelf = destination if destination.name == "models" else destination / "models"
    files = [file for pattern in ("*.json", "*.safetensors", "LICENSE*") for file in source.glob(pattern)]
    if (shelf / name).exists():
        raise LabError("{name} is already in {folder}.", name=name, folder=shelf)
    total, done = sum(file.stat().st_size for file in files), 0
    with arriving(shelf / name) as folder:
        for file in files:
            with file.open("rb") as reader, (folder / file.name).open("wb") as writer:
                while block := reader.read(1 << 22):
                    done += writer.write(block)
                    progress(done / total)
    return shelf / name
