"""A model's folder. Every option and tensor in it is either used or refused by name."""

import json
import math
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches numpy bfloat16)
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from model.messages import LabError
from model.progress import Progress

Array = NDArray[np.float32]

_BLOCK = 1 << 20  # numbers copied at a time, so that the window keeps painting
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


class Checkpoint:
    def __init__(self, folder: Path, progress: Progress) -> None:
        self.config = read_json(folder / "config.json")
        self._progress = progress
        self._unread_options = {name for name, value in self.config.items() if value is not None}
        self._unread: dict[str, tuple[Path, str]] = {}
        self.size = self._done = 0  # in numbers
        for file in weight_files(folder):
            with safe_open(file, "numpy") as tensors:
                for name in tensors.keys():  # noqa: SIM118  (not a dict)
                    if not name.endswith(_DERIVED_TENSORS):
                        self._unread[name.removeprefix("transformer.").removeprefix("model.")] = file, name
                        self.size += math.prod(tensors.get_slice(name).get_shape())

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
        if name not in self._unread:
            raise LabError("The model's weights lack {name}.", name=name)
        file, key = self._unread.pop(name)
        # Opened for each tensor, so that the mapped pages do not add up to a second copy of the model.
        with safe_open(file, "numpy") as tensors:
            stored = tensors.get_slice(key)
            if stored.get_dtype() not in ("F32", "F16", "BF16"):
                raise unsupported(name, stored.get_dtype())
            if tuple(stored.get_shape()) != (shape[::-1] if transposed else shape):
                raise LabError("The shape of {name} does not match the model's config.json.", name=name)
            result = np.empty(shape, np.float32)
            target = result.T if transposed else result
            rows = 64 if transposed else max(1, _BLOCK // math.prod(shape[1:]))
            for start in range(0, len(target), rows):
                self._progress(self._done / self.size)
                target[start : start + rows] = stored[start : min(start + rows, len(target))]
        self._done += result.size
        return result


def unsupported(option: str, value: object) -> LabError:
    return LabError(
        "This app cannot run a model with {option} = {value}.", option=option, value=str(value)[:80]
    )
