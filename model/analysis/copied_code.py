"""The current settings, as code for other engines. Every sampler is set, since engines turn some on."""

import shlex

from model.analysis.moment import Moment
from model.analysis.opening import messages
from model.analysis.snapshot import Snapshot
from model.analysis.stages import FILTERS, STAGES
from model.sampling import ORDERS
from model.state.document import Chat


def _conversation(now: Snapshot, chat: Chat) -> str:
    said = messages(now.loaded, now.state.prompt, chat)
    turns = [("assistant" if number % 2 else "user", text) for number, text in enumerate(said)]
    if chat.system is not None:
        turns.insert(0, ("system", chat.system))
    lines = "".join(f"    { {'role': role, 'content': text}!r},\n" for role, text in turns)
    options = 'add_generation_prompt=True, return_dict=True, return_tensors="pt"'
    return f"messages = [\n{lines}]\ninputs = tokenizer.apply_chat_template(\n    messages, {options}\n)\n"


def transformers(now: Snapshot) -> str:
    state, settings = now.state, now.state.settings
    arguments: dict[str, object] = {"do_sample": not settings.greedy}
    if not settings.greedy:
        arguments |= {name: getattr(settings, name) for name in ("temperature", *FILTERS)}
        for name, neutral in (("typical_p", 1.0), ("epsilon_cutoff", 0.0), ("eta_cutoff", 0.0)):
            arguments.setdefault(name, neutral)
    arguments |= {
        "repetition_penalty": settings.repetition_penalty,
        "no_repeat_ngram_size": 0,
        "num_beams": 1,
    }
    lines = "".join(f"    {name}={value!r},\n" for name, value in arguments.items())
    note = "# Transformers applies the temperature before the filters, not after them.\n"
    call = f"model.generate(\n    **inputs,\n{lines}    max_new_tokens={state.length},\n)\n"
    if state.chat:
        call = _conversation(now, state.chat) + call
    return call if settings.order == "transformers" else note + call


def llama_cpp(now: Snapshot) -> str:
    """A conversation goes as the text that the model is given, wrapper and all."""
    state, settings = now.state, now.state.settings
    text = "".join(now.source.decode(now.prompt)) if state.chat else state.prompt
    prompt = f" --no-conversation --no-escape --prompt {shlex.quote(text)}" if state.chat else ""
    order = ";".join(["penalties", *(stage.__name__ for stage in ORDERS[settings.order])])
    flags = " ".join(f"{about.flag} {getattr(settings, name)}" for name, about in STAGES.items())
    # The penalty must reach over the whole text: at most a token for each byte, and one to start.
    reach = len(text.encode()) + 1 + state.length
    return (
        f'--samplers "{order}" {flags} --repeat-last-n {reach} --presence-penalty 0 --frequency-penalty 0 '
        f"--seed {state.seed} --n-predict {state.length}{prompt}"
    )


def numpy_script(moment: Moment) -> str:
    scores, settings = moment.scores, moment.settings
    logits = repr(scores.logits.tolist()).replace("inf", "np.inf")
    stages = "\n".join(STAGES[stage.__name__].numpy for stage in ORDERS[settings.order])
    values = "\n".join(f"{name} = {getattr(settings, name)!r}" for name in STAGES)
    return f"""import numpy as np

tokens = {list(scores.tokens)!r}
z = np.array({logits})
used = {sorted(scores.used(moment.context))}  # rows that are already in the text
{values}


def softmax(z):
    weights = np.exp(z - z.max())
    return weights / weights.sum()


z[used] = np.where(z[used] > 0, z[used] / repetition_penalty, z[used] * repetition_penalty)
rows = np.argsort(-z, kind="stable")[: np.isfinite(z).sum()]
z = z[rows]
{stages}

for row, probability in zip(rows, softmax(z)):
    print(repr(tokens[row]), probability)
"""
