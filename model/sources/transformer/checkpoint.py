"""A model's folder. Every option and tensor in it is either used or refused by name."""

import json
import math
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import ml_dtypes
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from model.support.messages import LabError
from model.support.progress import Progress

Array = NDArray[np.float32]

_BLOCK = 1 << 18  # numbers read at a time: few enough to stay in the processor's cache while converted
_TYPES: dict[str, type[np.generic]] = {"F32": np.float32, "F16": np.float16, "BF16": ml_dtypes.bfloat16}
# Options for training, bookkeeping or other heads. None of them changes the next-token scores.
_HARMLESS = frozenset(
    "architectures attention_dropout bos_token_id dtype eos_token_id gradient_checkpointing id2label "
    "initializer_range is_llama_config label2id max_window_layers n_ctx pad_token_id pretraining_tp "
    "reorder_and_upcast_attn sliding_window task_specific_params torch_dtype transformers.js_config "
    "transformers_version use_cache".split()
)
_DERIVED_TENSORS = (".attn.bias", ".attn.masked_bias", ".rotary_emb.inv_freq")


def read_json(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise LabError("The model's folder has no {file}.", file=path.name)
    return dict(json.loads(path.read_bytes()))


def weight_files(folder: Path) -> list[Path]:
    index = folder / "model.safetensors.index.json"
    names = set(read_json(index)["weight_map"].values()) if index.is_file() else {"model.safetensors"}
    files = [folder / Path(name).name for name in sorted(names)]
    for file in files:
        if not file.is_file():
            raise LabError(
                "The model's folder has no {file}. Only safetensors weights are read, never pickles.",
                file=file.name,
            )
    return files


class _Stored(NamedTuple):
    file: Path
    start: int
    dtype: str
    shape: tuple[int, ...]


def _contents(file: Path) -> Iterator[tuple[str, _Stored]]:
    """safetensors checks the file, but does not say where a tensor starts. Its own reading takes five times
    as long as ours, and holds the interpreter."""
    with safe_open(file, "numpy", backend="pread") as tensors, file.open("rb") as raw:
        header = json.loads(raw.read(int.from_bytes(raw.read(8), "little")))
        for name in tensors.keys():  # noqa: SIM118  (not a dict)
            entry = header[name]
            yield (
                name,
                _Stored(file, raw.tell() + entry["data_offsets"][0], entry["dtype"], tuple(entry["shape"])),
            )


def _fill(rows: Array, raw: BinaryIO, dtype: type[np.generic]) -> None:
    stored = rows if dtype is np.float32 and rows.flags.c_contiguous else np.empty(rows.shape, dtype)
    if raw.readinto(stored.view(np.uint8)) < stored.nbytes:  # type: ignore[attr-defined]
        raise ValueError(f"{Path(raw.name).name} is cut short")
    if stored is not rows:
        rows[...] = stored


class Checkpoint:
    def __init__(self, folder: Path, progress: Progress) -> None:
        self.config = read_json(folder / "config.json")
        self._progress = progress
        self._unread_options = {name for name, value in self.config.items() if value is not None}
        self._unread = {
            name.removeprefix("transformer.").removeprefix("model."): stored
            for file in weight_files(folder)
            for name, stored in _contents(file)
            if not name.endswith(_DERIVED_TENSORS)
        }
        self.size = sum(math.prod(stored.shape) for stored in self._unread.values())  # in numbers
        self._done = 0

    def option(self, name: str, default: object = None) -> Any:
        self._unread_options.discard(name)
        value = default if self.config.get(name) is None else self.config[name]
        if value is None:
            raise LabError("The model's config.json does not give {option}.", option=name)
        return value

    def require(self, name: str, *allowed: object) -> None:
        """The first allowed value is the default."""
        if (value := self.option(name, allowed[0])) not in allowed:
            raise unsupported(name, value)

    def refuse_other_options(self) -> None:
        for name in sorted(self._unread_options - _HARMLESS):
            if not (name.startswith(("_", "summary_")) or name.endswith("_pdrop")):
                raise unsupported(name, self.config[name])

    def refuse_other_tensors(self) -> None:
        if self._unread:
            raise LabError("The model has weights that this app cannot use: {name}.", name=min(self._unread))

    def skip(self, name: str) -> None:
        self._unread.pop(name, None)

    def tensor(self, name: str, *shape: int, transposed: bool = False) -> Array:
        """As float32. `transposed` says that the file holds it with its axes swapped."""
        stored = self._claim(name, shape[::-1] if transposed else shape)
        result = np.empty(shape, np.float32)
        self._read(stored, result.T if transposed else result)
        return result

    def stacked(self, rows: dict[str, int], *shape: int) -> Array:
        """The named tensors, each with so many rows, one below the other."""
        parts = [self._claim(name, (count, *shape)) for name, count in rows.items()]
        result = np.empty((sum(rows.values()), *shape), np.float32)
        for stored, end in zip(parts, accumulate(rows.values()), strict=True):
            self._read(stored, result[end - stored.shape[0] : end])
        return result

    def _claim(self, name: str, shape: tuple[int, ...]) -> _Stored:
        if name not in self._unread:
            raise LabError("The model's weights lack {name}.", name=name)
        stored = self._unread.pop(name)
        if stored.dtype not in _TYPES:
            raise unsupported(name, stored.dtype)
        if stored.shape != shape:
            raise LabError("The shape of {name} does not match the model's config.json.", name=name)
        return stored

    def _read(self, stored: _Stored, target: Array) -> None:
        rows = max(1, _BLOCK // math.prod(stored.shape[1:])) if target.flags.c_contiguous else 64
        with stored.file.open("rb") as raw:
            raw.seek(stored.start)
            for start in range(0, len(target), rows):
                self._progress(self._done / self.size)
                _fill(target[start : start + rows], raw, _TYPES[stored.dtype])
        self._done += target.size


def unsupported(option: str, value: object) -> LabError:
    return LabError(
        "This app cannot run a model with {option} = {value}.", option=option, value=str(value)[:80]
    )
