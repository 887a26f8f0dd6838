"""A transformer as a source of scores."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Lock

import numpy as np
from safetensors import SafetensorError

from model.sources.base import Context, Scores, Source
from model.sources.transformer import gpt2, llama
from model.sources.transformer.cache import Cache
from model.sources.transformer.checkpoint import Checkpoint, read_json, unsupported
from model.sources.transformer.tokenizer import Tokenizer
from model.support.messages import LabError, Message
from model.support.progress import Progress, part, unwatched
from model.support.recent import Recent

FAMILIES = {"gpt2": gpt2.build, "llama": llama.build, "qwen2": llama.build, "qwen3": llama.build}
MAX_WINDOW = 8192
_DAMAGE = (SafetensorError, ValueError, TypeError, LookupError, ArithmeticError, AttributeError)


def load(folder: Path, progress: Progress = unwatched) -> "TransformerSource":
    try:
        return TransformerSource(folder, progress)
    except LabError:
        raise
    except _DAMAGE as error:
        raise LabError("The model's files are damaged: {reason}", reason=str(error)[:200]) from error


def memory_needed(folder: Path) -> int:
    """In bytes. A damaged model needs none: loading it says what is wrong."""
    try:
        return 5 * Checkpoint(folder, unwatched).size  # float32, and a quarter more for the work
    except _DAMAGE:
        return 0


class TransformerSource(Source):
    slow = True

    def __init__(self, folder: Path, progress: Progress) -> None:
        checkpoint = Checkpoint(folder, part(progress, 0.1, 1))
        if (family := checkpoint.option("model_type")) not in FAMILIES:
            raise unsupported("model_type", family)
        with ThreadPoolExecutor(1) as pool:  # the tokenizer takes as long as the weights
            tokenizer = pool.submit(Tokenizer, folder / "tokenizer.json", checkpoint.option("vocab_size"))
            network = FAMILIES[family](checkpoint)
            checkpoint.refuse_other_tensors()
        self.tokenizer = tokenizer.result()
        self.cache = Cache(network)
        self._head, self._size, self._window = network.head, checkpoint.size, min(network.window, MAX_WINDOW)
        self._recent = Recent[Context, Scores](12)
        self._lock = Lock()
        generation = folder / "generation_config.json"
        configs = [checkpoint.config, read_json(generation) if generation.is_file() else {}]
        ends = [
            i
            for config in configs
            for i in np.ravel(config.get("eos_token_id", [])).tolist()
            if i is not None
        ]
        self._ends = {"<|endoftext|>", *(self.tokenizer.vocabulary[i] for i in ends)}
        self._start = checkpoint.option("bos_token_id", ends[0] if ends else 0)

    def encode(self, text: str) -> Context:
        return tuple(self.tokenizer.vocabulary[i] for i in self.tokenizer.encode(text))

    def decode(self, tokens: Context, start: int = 0) -> list[str]:
        return self.tokenizer.decode(tokens, start)

    def ready(self, context: Context) -> Scores | None:
        return self._recent.get(context)

    def scores(self, contexts: Sequence[Context], progress: Progress = unwatched) -> list[Scores]:
        with self._lock:
            found = {context: self._recent.get(context) for context in contexts}
            new = [context for context, scores in found.items() if scores is None]
            if new:
                texts = [self._in_sight(context) for context in new]
                logits = self._head(self.cache.states(texts, progress))
                for context, text, row in zip(new, texts, logits, strict=True):
                    seen, note = min(len(text), len(context)), None
                    if seen < len(context):
                        note = Message("The first {count:,} tokens no longer fit.", count=len(context) - seen)
                    scores = Scores(self.tokenizer.vocabulary, row.astype(float), None, seen, context, note)
                    _ = scores.ranked  # sorted here, off the window's thread
                    found[context] = self._recent.put(context, scores)
        return [found[context] or Scores() for context in contexts]

    def _in_sight(self, context: Context) -> list[int]:
        """Too long a text loses a quarter of the window at a time, so that the cache serves in between."""
        ids = self.tokenizer.ids(context) or [self._start]
        excess = max(0, len(ids) - self._window)
        return ids[excess + -excess % max(1, self._window // 4) :]

    def ends_text(self, token: str) -> bool:
        return token in self._ends

    def summary(self) -> Message:
        return Message(
            "{weights:,} weights · {tokens:,} tokens",
            weights=self._size,
            tokens=len(self.tokenizer.vocabulary),
        )
